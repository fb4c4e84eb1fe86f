/** `/sheet delete`, which always asks first. */
import { isGm } from '../../src/campaign/campaign.ts';
import { deleteCharacter } from '../../src/campaign/characters.ts';
import { requireGm } from '../campaign/access.ts';
import { playableCharacters, requireControl, requireOutOfFight } from '../campaign/characters.ts';
import { tellGms } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Button, Reply } from '../kit/message.ts';
import { type Choosing, choosingCommand } from './choose.ts';
import { DELETE } from './controls.ts';
import { forgetChoicesOf } from './playing.ts';
import { told } from './report.ts';
import { requireNotBorrowed, requireOwn, requireUnlocked, type Subject } from './rights.ts';

export const deleting: Choosing = { purpose: 'delete', among: playableCharacters, open: askFirst };

export const deleteCommand = choosingCommand(deleting);

export const pressDelete = onPress(DELETE, async (context, [id, answer]) => {
  const { user, words, transaction } = context;
  const subject = await requireOwn(context, id);
  const { campaign, character } = subject;
  const { name } = character.sheet;
  if (answer === 'no') return { to: 'panel', message: { lines: [words.markup('sheet-kept', { name })] } };

  await requireDeletable(context, subject);
  deleteCharacter(transaction, campaign, id);
  forgetChoicesOf(context, campaign, id);
  if (!isGm(campaign, user.userId)) {
    await tellGms(context, campaign, [told(context, campaign, 'deleted', { name })], { elseHere: true });
  }
  return { to: 'panel', message: { lines: [words.markup('sheet-deleted', { name })] } };
});

/** An NPC is only lent to a player. A locked sheet stays, or its wounds could be shed by making it anew. */
async function requireDeletable(context: Context, { campaign, character }: Subject): Promise<void> {
  requireControl(context, campaign, character);
  requireNotBorrowed(context, { campaign, character });
  if (character.sheet.npc) await requireGm(context, campaign.id);
  if (character.sheet.characteristics) requireUnlocked(context, campaign);
  requireOutOfFight(context, character);
}

async function askFirst(context: Context, subject: Subject): Promise<Reply> {
  const { words } = context;
  const { id, sheet } = subject.character;
  await requireDeletable(context, subject);
  const buttons: Button[] = [
    { id: DELETE.id(id, 'yes'), label: words.text('sheet-button-delete'), style: 'danger' },
    { id: DELETE.id(id, 'no'), label: words.text('sheet-button-keep') },
  ];
  return {
    to: 'panel',
    message: { lines: [words.markup('sheet-delete-question', { name: sheet.name })], rows: [buttons] },
  };
}
