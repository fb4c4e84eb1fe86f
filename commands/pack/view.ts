/** A pack, one item at a time: before it is saved, and afterwards. */
import { type Library, libraryOf } from '../../src/packs/library.ts';
import type { Item, Section } from '../../src/packs/section.ts';
import { type StoredPack, storedContent } from '../../src/packs/stored-pack.ts';
import { dotted, Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Message, Refused } from '../kit/message.ts';
import { pageAskedBy, pageOf, pageWith } from '../kit/paging.ts';
import { CANCEL_PACK, REMOVE_PACK, SAVE_PACK, VIEW_PACK } from './controls.ts';
import { contentsText, packNamed } from './describe.ts';
import { SECTIONS } from './sections.ts';

/** The most items of one kind that are named in the message. The menu has them all. */
const MOST_NAMES = 8;

interface Browsing {
  campaignId: number;
  packId: number;
  /** The position of the item that is shown. */
  at?: number;
  /** Of the menu, if not the one that holds that item. */
  page?: number | undefined;
}

export const pressView = onPress(VIEW_PACK, async (context, [campaignId, packId, at], { picked }) => {
  await requireGm(context, campaignId);
  const page = pageAskedBy(picked);
  const position = picked && page === undefined ? Number(picked) || 0 : at;
  return { to: 'panel', message: await packView(context, { campaignId, packId, at: position, page }) };
});

export async function packView({ transaction, words }: Context, browsing: Browsing): Promise<Message> {
  const { campaignId, packId, at = 0 } = browsing;
  const library = await libraryOf(transaction, campaignId);
  const isPending = library.pending?.pack.id === packId;
  const pack = isPending ? library.pending?.pack : library.packs.find(({ id }) => id === packId);
  if (!pack) throw new Refused(words.markup('pack-gone'));

  const content = storedContent(transaction, pack);
  const lists = await Promise.all(SECTIONS.map(async (section) => ({ section, items: await content.index(section) })));
  const entries = lists.flatMap(({ section, items }) => items.map((item) => ({ section, item })));
  const shown = entries[at];
  const [item] = shown ? await content.withIds(shown.section, [shown.item.id]) : [];
  if (!shown || !item) throw new Refused(words.markup('pack-gone'));

  const step = (text: string, by: number): Button => ({
    id: VIEW_PACK.id(campaignId, packId, (at + by + entries.length) % entries.length),
    label: words.text(text),
  });
  const choices = entries.map(({ item }, position) => ({ value: String(position), label: words.name(item.names) }));
  const menu = {
    id: VIEW_PACK.id(campaignId, packId),
    placeholder: words.text('pack-menu-item'),
    options: entries.length > 2 ? pageOf(choices, browsing.page ?? pageWith(at), words) : [],
  };
  const steps = [step('pack-button-previous', -1), step('pack-button-next', 1)];
  return {
    lines: [
      md`### ${pack.name}`,
      ...lists.filter(({ items }) => items.length > 0).map(({ section, items }) => sectionLine(section, items, words)),
      ...(isPending ? pendingLines(library, pack, words) : []),
      md``,
      md`**${words.name(item.names)}** · ${dotted([`${at + 1}/${entries.length}`, shown.section.describe?.(item, words)])}`,
    ],
    picture: shown.section.preview?.(item, words),
    // With two items, both steps would lead to the same place.
    rows: [menu, steps.slice(Math.max(0, 3 - entries.length)), decisions(browsing, isPending, words)],
  };
}

function sectionLine({ key }: Section, items: Item[], words: Words): Markup {
  const count = contentsText({ [key]: items.length }, words);
  const names = items.slice(0, MOST_NAMES).map(({ names }) => words.name(names));
  return md`- ${count} · ${[...names, ...(items.length > MOST_NAMES ? ['…'] : [])].join(', ')}`;
}

function pendingLines({ packs, pending }: Library, { name }: StoredPack, words: Words): Markup[] {
  const old = packNamed(packs, name);
  return [
    ...(pending?.notes ?? []).map((source) => md`-# ${new Markup(source)}`),
    old
      ? words.markup('pack-will-replace', { contents: contentsText(old.counts, words) })
      : words.markup('pack-unsaved'),
  ];
}

function decisions({ campaignId, packId }: Browsing, isPending: boolean, words: Words): Button[] {
  if (!isPending) return [{ id: REMOVE_PACK.id(campaignId, packId, 'ask'), label: words.text('pack-button-remove') }];
  return [
    { id: SAVE_PACK.id(campaignId, packId), label: words.text('pack-button-save'), style: 'success' },
    { id: CANCEL_PACK.id(campaignId, packId), label: words.text('button-cancel') },
  ];
}
