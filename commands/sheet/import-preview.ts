/** What was read from a file, in pages, with the button that saves it. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import type { PendingImport } from '../../src/campaign/imports.ts';
import { formatSkills, formatTotems } from '../../src/files/sheets/cells.ts';
import { joined, Markup, md, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Button, Message } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { changesBetween } from './changes.ts';
import { CANCEL_IMPORT, PREVIEW_IMPORT, SAVE_IMPORT } from './controls.ts';
import type { Plan } from './import-plan.ts';

const PAGE_LENGTH = 3500;
const LONGEST_SUMMARY = 400;

export function preview(
  { user, words }: Context,
  campaign: Campaign,
  pending: PendingImport,
  plan: Plan,
  page = 0,
): Message {
  const pages = paged([
    ...plan.items.map((item) => itemLines(item, plan, words)),
    ...pending.notes.map((note) => md`⚠️ ${new Markup(note)}`),
  ]);
  const shown = Math.min(page, pages.length - 1);
  const asNpcs = plan.asNpcs ? 'yes' : 'no';
  const turnTo = (target: number, text: string): Button[] =>
    pages[target]
      ? [
          {
            id: PREVIEW_IMPORT.id(pending.id, asNpcs, target),
            label: words.text(text, { page: target + 1, pages: pages.length }),
          },
        ]
      : [];
  const toggle = {
    id: PREVIEW_IMPORT.id(pending.id, plan.asNpcs ? 'no' : 'yes', shown),
    label: words.text(plan.asNpcs ? 'sheet-button-as-in-file' : 'sheet-button-as-npcs'),
  };
  const buttons: Button[] = [
    { id: SAVE_IMPORT.id(pending.id, asNpcs, plan.stamp), label: words.text('sheet-button-save'), style: 'success' },
    ...(isGm(campaign, user.userId) ? [toggle] : []),
    { id: CANCEL_IMPORT.id(pending.id), label: words.text('button-cancel') },
  ];
  return {
    lines: [
      words.markup('sheet-import-read', { count: plan.items.length, replaced: plan.items.length - plan.added.length }),
      ...(pending.notes.length > 0 && shown < pages.length - 1 ? [words.markup('sheet-import-notes-follow')] : []),
      ...(pages[shown] ?? []),
    ],
    rows: [[...turnTo(shown - 1, 'menu-previous-page'), ...turnTo(shown + 1, 'menu-next-page')], buttons],
  };
}

function itemLines({ sheet, replaces }: Plan['items'][number], { isOwn }: Plan, words: Words): Markup {
  const owner = isOwn ? 'own' : 'free';
  const arrival = sheet.npc ? 'new' : owner;
  const fate = replaces ? 'replaces' : arrival;
  const tags = [...(sheet.npc ? [words.text('systotem-npc')] : []), words.text(`sheet-import-fate.${fate}`)];
  const player = replaces?.ownerId ? md` · ${userMention(replaces.ownerId)}` : '';
  const totems = formatTotems(sheet.characteristics, words.language) || words.text('systotem-picture-speaker');
  const changes = replaces && changesBetween(replaces.sheet, sheet, words);
  const figures = [totems, formatSkills(sheet.skills, words.language), changes ? `✏️ ${changes}` : '']
    .filter(Boolean)
    .map((line) => md`-# ${quoted(line, LONGEST_SUMMARY)}`);
  return joined([md`**${sheet.name}** · ${tags.join(' · ')}${player}`, ...figures], '\n');
}

function paged(blocks: Markup[]): Markup[][] {
  const pages: Markup[][] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    if (last && joined([...last, block], '\n').source.length <= PAGE_LENGTH) last.push(block);
    else pages.push([block]);
  }
  return pages;
}
