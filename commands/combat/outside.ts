/** Stances and regeneration for a character who is in no fight. They act on its sheet. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, saveCharacter } from '../../src/campaign/characters.ts';
import { respelt } from '../../src/engine/loose-names.ts';
import { fold } from '../../src/engine/names.ts';
import { refusal } from '../../src/games/systotem/combat/refusals.ts';
import { fullLife, lifeLeft, spiritLeft } from '../../src/games/systotem/figures.ts';
import type { Stance } from '../../src/games/systotem/sheet.ts';
import { regenerate } from '../../src/games/systotem/spirit.ts';
import { joined } from '../../src/text/markup.ts';
import { publicWords, requireMember } from '../campaign/access.ts';
import { actingCharacter, requireCharacter, requireControl, requireOutOfFight } from '../campaign/characters.ts';
import { logNotice } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import { postIn } from '../rolls/terms.ts';
import { STANCE } from './controls.ts';
import { nameOf } from './crowds.ts';
import { quotation } from './describe.ts';
import { explain, requireNo } from './explain.ts';
import { savedLines, stanceMenus, stancesIn } from './panel/stances.ts';
import { fightIn } from './referee.ts';
import { fightDeskOf } from './sitting.ts';

/** Whether a command is for a character that is not fighting in this channel. */
export async function isOutsideFight(context: Context, given: Given): Promise<boolean> {
  const sitting = await fightIn(context);
  const typed = given.text('as');
  if (!sitting || !typed) return !sitting;
  const { roster } = await requireMember(context);
  const exact = roster.find(({ name }) => fold(name) === fold(typed));
  if (exact) return !sitting.match.seats.includes(String(exact.id));
  const { fighters } = fightDeskOf(sitting).view;
  return matching(fighters, ({ name }) => [name], respelt(fighters, typed)).length === 0;
}

/** Y24: out of combat it is immediate. */
export async function regenerateAtOnce(context: Context, given: Given): Promise<Reply> {
  const campaign = await requireMember(context);
  const character = await actingCharacter(context, campaign, given.text('as'));
  requireOutOfFight(context, character);
  const text = postIn(given, context.words);
  const outcome = regenerate(character.sheet);
  if (!outcome.ok) throw new Refused(explain(outcome, context.words));

  const { sheet, regained } = outcome;
  saveCharacter(context.transaction, campaign, { ...character, sheet });
  const figures = { regained, life: lifeLeft(sheet), full: fullLife(sheet), spirit: spiritLeft(sheet) };
  const lines = [
    publicWords(context, campaign).markup('combat-regenerated-at-once', { name: nameOf(sheet), ...figures }),
    ...(text ? [quotation(text)] : []),
  ];
  await logNotice(context, joined(lines, '\n'));
  return { to: 'channel', message: { lines } };
}

export async function setStancesOnSheet(context: Context, given: Given, stances: Partial<Stance>): Promise<Reply> {
  const campaign = await requireMember(context);
  return setStances(context, campaign, await actingCharacter(context, campaign, given.text('as')), stances);
}

export const pressStance = onPress(STANCE, async (context, [characterId, kind], { picked }) => {
  const character = await requireCharacter(context, characterId);
  const campaign = await requireMember(context, character.campaignId);
  return setStances(context, campaign, requireControl(context, campaign, character), stancesIn({ [kind]: picked }));
});

function setStances(context: Context, campaign: Campaign, character: Character, stances: Partial<Stance>): Reply {
  const { transaction, words } = context;
  const { id, sheet } = character;
  requireOutOfFight(context, character);
  requireNo(sheet.characteristics ? undefined : refusal('no-totems', { name: sheet.name }), words);
  const stance = { ...sheet.stance, ...stances };
  saveCharacter(transaction, campaign, { ...character, sheet: { ...sheet, stance } });
  const rows = stanceMenus(stance, words).map(({ kind, ...menu }) => ({ ...menu, id: STANCE.id(id, kind) }));
  const lines = [...savedLines(stances, words), words.markup('combat-prompt-stances', { name: nameOf(sheet) })];
  return { to: 'panel', message: { lines, rows } };
}
