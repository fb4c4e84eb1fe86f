/** Spirit that goes on a test which is no part of a fight. A fight holds its characters' sheets, so it does the paying. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, saveCharacter } from '../../src/campaign/characters.ts';
import { GM_SEAT, occupantOf } from '../../src/engine/game.ts';
import { spendSpirit } from '../../src/games/systotem/spirit.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { explainSheetRefusal } from '../systotem/figure-text.ts';
import { runningFight } from './sitting.ts';

/** Negative points are given back. The caller has checked that this user may do it. */
export async function chargeSpirit(
  context: Context,
  campaign: Campaign,
  character: Character,
  points: number,
): Promise<void> {
  const paid = spendSpirit(character.sheet, points);
  if (!paid.ok) throw new Refused(explainSheetRefusal(paid, context.words));
  const fight = character.fightIn ? await runningFight(context, character.fightIn) : undefined;
  if (!fight) return saveCharacter(context.transaction, campaign, { ...character, sheet: paid.sheet });

  const { table, match, module } = fight;
  const refusal = await match.act(occupantOf(GM_SEAT), { type: 'charge', seat: String(character.id), points });
  if (refusal) throw new Error(`A fight disagrees with a sheet that it holds: ${refusal.reason}`);
  // An earlier state would give the Spirit back while the test stands. Voiding the test is the way to do that.
  match.forbidUndo();
  await module.referee?.afterChange(context, table, match);
}
