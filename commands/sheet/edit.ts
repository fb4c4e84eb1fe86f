/** `/sheet edit`, and those of its panel's controls that need no form. */
import { adjust, withinLimits } from '../../src/games/systotem/adjust.ts';
import { requireGm, requireMember, rulebookOf } from '../campaign/access.ts';
import { characterNamed, playableCharacters, requireControl, usualCharacter } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import { onPress } from '../kit/control.ts';
import { Refused } from '../kit/message.ts';
import { explainSheetRefusal } from '../systotem/figure-text.ts';
import { type Choosing, chooser, NAME_OPTION, suggesting } from './choose.ts';
import { COUNT, EDIT, PICK_COUNTER, SET_NPC, stampOf } from './controls.ts';
import { editPanel } from './panel.ts';
import { disown } from './playing.ts';
import { changePortrait, PORTRAIT_OPTION } from './portrait.ts';
import { changeSheet } from './report.ts';
import { requireOwn, requireUnlocked } from './rights.ts';

export const editing: Choosing = {
  purpose: 'edit',
  among: playableCharacters,
  open: (context, subject) => editPanel(context, subject),
};

export const editCommand: Command = {
  name: 'edit',
  text: 'command-sheet-edit',
  options: [NAME_OPTION, PORTRAIT_OPTION],
  async run(context, given) {
    const campaign = await requireMember(context);
    const [name, upload] = [given.text('name'), given.upload('portrait')];
    const character = await (name ? characterNamed(context, campaign, name) : usualCharacter(context, campaign));
    if (!character && upload) throw new Refused(context.words.markup('character-name-one'));
    if (!character) return chooser(context, campaign, editing);
    const subject = { campaign, character: requireControl(context, campaign, character) };
    return upload ? changePortrait(context, subject, upload) : editPanel(context, subject);
  },
  suggest: suggesting(playableCharacters),
};

export const pressEdit = onPress(EDIT, async (context, [id]) => editPanel(context, await requireOwn(context, id)));

export const pressSetNpc = onPress(SET_NPC, async (context, [id, answer]) => {
  const subject = await requireOwn(context, id);
  await requireGm(context, subject.campaign.id);
  const changed = await changeSheet(
    context,
    subject,
    withinLimits({ ...subject.character.sheet, npc: answer === 'yes' }),
  );
  if (answer === 'yes' && changed.character.ownerId === context.user.userId) disown(context, changed);
  return editPanel(context, changed, { status: context.words.text('sheet-saved') });
});

export const pressPickCounter = onPress(PICK_COUNTER, async (context, [id], { picked }) =>
  editPanel(context, await requireOwn(context, id), { counter: picked }),
);

/** It shifts the counter as it stands now, so two presses at once both count. */
export const pressCount = onPress(COUNT, async (context, [id, counter, by]) => {
  const { words } = context;
  const subject = await requireOwn(context, id);
  const { campaign, character } = subject;
  requireUnlocked(context, campaign);
  const name = character.sheet.counters.find((each) => stampOf(each.name) === counter)?.name;
  if (name === undefined) throw new Refused(words.markup('sheet-changed-since'));
  const adjusted = adjust(character.sheet, rulebookOf(campaign), { kind: 'counter', name }, { by });
  if (!adjusted.ok) throw new Refused(explainSheetRefusal(adjusted, words));
  const status = `${name} ${adjusted.before} → ${adjusted.after}`;
  return editPanel(context, await changeSheet(context, subject, adjusted.sheet), { status, counter });
});
