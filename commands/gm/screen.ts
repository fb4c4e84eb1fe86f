/** `/gm screen` and `/gm note`: the secrets, and all that is waiting, across the campaign's channels. */
import { z } from 'zod';
import { type Campaign, newId } from '../../src/campaign/campaign.ts';
import { DESK_LIMITS, deskOfGms, saveDesk } from '../../src/campaign/desk.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { requireGm } from '../campaign/access.ts';
import { gmChannelWarnings } from '../campaign/channels.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Control, onPress, wholeNumber } from '../kit/control.ts';
import { type Menu, Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { quoted } from '../kit/suggest.ts';
import { PARTS, type Part } from './screen-parts.ts';

const ROOM = 3600;
const PART_NAMES = Object.keys(PARTS) as Part[];

/** The campaign; then, for the button that turns a page, the part and the first item to show. */
const SCREEN = new Control('screen', z.tuple([wholeNumber, z.enum(PART_NAMES).optional(), wholeNumber.optional()]));
const DELETE_NOTE = new Control('delete-note', z.tuple([wholeNumber]));

export const screenCommand: Command = {
  name: 'screen',
  text: 'command-gm-screen',
  options: [],
  run: async (context) => overview(context, await requireGm(context)),
};

export const pressScreen = onPress(SCREEN, async (context, [id, turned, first], { picked }) => {
  const campaign = await requireGm(context, id);
  const part = turned ?? PART_NAMES.find((name) => name === picked);
  return part ? onePart(context, campaign, part, { first }) : overview(context, campaign);
});

export const noteCommand: Command = {
  name: 'note',
  text: 'command-gm-note',
  options: [{ name: 'text', text: 'option-gm-text', type: 'text' }],
  async run(context, given) {
    const { transaction, words, now } = context;
    const campaign = await requireGm(context);
    const desk = await deskOfGms(transaction, campaign.id);
    const text = given.text('text');
    if (text !== undefined) {
      const refused = (reason: string, most: number): Refused => new Refused(words.markup(reason, { most }));
      if (text.length > DESK_LIMITS.note) throw refused('gm-note-too-long', DESK_LIMITS.note);
      if (desk.notes.length >= DESK_LIMITS.notes) throw refused('gm-too-many-notes', DESK_LIMITS.notes);
      saveDesk(transaction, campaign.id, {
        ...desk,
        notes: [...desk.notes, { id: await newId(transaction), at: now, text }],
      });
    }
    return onePart(context, campaign, 'notes');
  },
};

export const pressDeleteNote = onPress(DELETE_NOTE, async (context, [id], { picked }) => {
  const campaign = await requireGm(context, id);
  const desk = await deskOfGms(context.transaction, id);
  const page = pageAskedBy(picked);
  if (page === undefined)
    saveDesk(context.transaction, id, { ...desk, notes: desk.notes.filter((note) => String(note.id) !== picked) });
  return onePart(context, campaign, 'notes', { page });
});

async function overview(context: Context, campaign: Campaign): Promise<Reply> {
  const { words } = context;
  const lines = [md`### ${campaign.name}`, ...(await gmChannelWarnings(context, campaign))];
  for (const part of PART_NAMES) {
    const items = await PARTS[part](context, campaign);
    const shown = fitting(items, ROOM / PART_NAMES.length);
    const more =
      items.length > shown.length
        ? [md`-# ${words.text('gm-screen-more', { count: items.length - shown.length })}`]
        : [];
    lines.push(...titled(context, part, [...shown, ...more]));
  }
  return { to: 'panel', message: { lines, rows: [partMenu(context, campaign)] } };
}

async function onePart(context: Context, campaign: Campaign, part: Part, { first = 0, page = 0 } = {}): Promise<Reply> {
  const { words, transaction } = context;
  const items = (await PARTS[part](context, campaign)).slice(first);
  const shown = items.slice(0, Math.max(1, fitting(items, ROOM).length));
  const more = { id: SCREEN.id(campaign.id, part, first + shown.length), label: words.text('gm-button-more') };
  const notes = part === 'notes' ? (await deskOfGms(transaction, campaign.id)).notes : [];
  const deletable = notes.map(({ id, text }) => ({ value: String(id), label: quoted(text) })).reverse();
  const rows = [
    items.length > shown.length ? [more] : [],
    {
      id: DELETE_NOTE.id(campaign.id),
      placeholder: words.text('gm-menu-delete-note'),
      options: pageOf(deletable, page, words),
    },
    partMenu(context, campaign),
  ];
  return { to: 'panel', message: { lines: titled(context, part, shown), rows } };
}

function titled({ words }: Context, part: Part, items: Markup[]): Markup[] {
  return [
    md`**${words.text(`gm-screen-${part}`)}**`,
    ...(items.length > 0 ? items : [words.markup(`gm-screen-${part}.none`)]),
  ];
}

function partMenu({ words }: Context, { id }: Campaign): Menu {
  const options = ['overview', ...PART_NAMES].map((value) => ({ value, label: words.text(`gm-screen-${value}`) }));
  return { id: SCREEN.id(id), placeholder: words.text('gm-screen-menu'), options };
}

function fitting(items: readonly Markup[], room: number): Markup[] {
  let used = 0;
  return items.filter(({ source }) => {
    used += source.length + 1;
    return used <= room;
  });
}
