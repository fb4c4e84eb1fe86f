/** The edit panel: the sheet's picture, and a button for each of its forms. */

import { counterFigure } from '../../renderers/systotem/sheet/card.ts';
import { isGm } from '../../src/campaign/campaign.ts';
import { type Character, portraitOf } from '../../src/campaign/characters.ts';
import { channelMention, md } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Button, Reply, Row } from '../kit/message.ts';
import {
  COUNT,
  OPEN_FORM,
  PICK_COUNTER,
  PORTRAIT,
  SECTIONS,
  SET_NPC,
  type Section,
  START_STEPS,
  stampOf,
} from './controls.ts';
import { isPlayersOwn } from './fields.ts';
import { pictureOf } from './picture.ts';
import { isLockedOut, type Subject } from './rights.ts';

const COUNTER_STEPS = [-5, -1, 1, 5];

/** `counter` is the stamp of the name of the counter that has − and +. */
export async function editPanel(
  context: Context,
  subject: Subject,
  { status, counter }: { status?: string; counter?: string } = {},
): Promise<Reply> {
  const { user, words, transaction } = context;
  const { campaign, character } = subject;
  const { id, sheet, fightIn } = character;
  const isLocked = isLockedOut(context, campaign);
  const form = (section: Section): Button => ({
    // Menus are the quicker way to a speaker's first totems.
    id: section === 'totems' && !sheet.characteristics ? START_STEPS.id(id) : OPEN_FORM.id(id, section, undefined),
    label: words.text(`sheet-section-${section}`),
  });
  const others: Button[] = [{ id: PORTRAIT.id(id, undefined), label: words.text('sheet-field-portrait') }];
  if (await portraitOf(transaction, id)) {
    others.push({ id: PORTRAIT.id(id, 'remove'), label: words.text('sheet-button-remove-portrait') });
  }
  if (isGm(campaign, user.userId)) {
    const label = words.text(sheet.npc ? 'sheet-button-make-pc' : 'sheet-button-make-npc');
    others.push({ id: SET_NPC.id(id, sheet.npc ? 'no' : 'yes'), label });
  }

  const lines = [status ? md`**${sheet.name}** · ${status}` : md`**${sheet.name}**`];
  if (isLocked) lines.push(md`-# ${words.markup('sheet-locked')}`);
  if (fightIn) lines.push(md`-# ${words.markup('sheet-in-fight', { channel: channelMention(fightIn) })}`);
  const own = SECTIONS.filter(isPlayersOwn).map(form);
  const figures = SECTIONS.filter((section) => !isPlayersOwn(section)).map(form);
  const rows = isLocked ? [own, others] : [figures, own, others, ...counterRows(character, counter, words)];
  return { to: 'panel', message: { lines, rows, picture: await pictureOf(context, subject) } };
}

function counterRows({ id, sheet: { counters } }: Character, stamp: string | undefined, words: Words): Row[] {
  const chosen = counters.find(({ name }) => stampOf(name) === stamp) ?? counters[0];
  if (!chosen) return [];
  const options = counters.map((counter) => ({
    value: stampOf(counter.name),
    label: `${counter.name} ${counterFigure(counter)}`,
    selected: counter === chosen,
  }));
  return [
    { id: PICK_COUNTER.id(id), placeholder: words.text('systotem-picture-counters'), options },
    COUNTER_STEPS.map((by) => ({ id: COUNT.id(id, stampOf(chosen.name), by), label: signed(by) })),
  ];
}
