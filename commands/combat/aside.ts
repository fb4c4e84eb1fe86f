/** What a test needs of a character who may be in a fight, which then holds its sheet and its state. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, saveCharacter } from '../../src/campaign/characters.ts';
import { GM_SEAT, occupantOf, SPECTATOR } from '../../src/engine/game.ts';
import type { View } from '../../src/games/systotem/combat/view.ts';
import { isDown } from '../../src/games/systotem/figures.ts';
import type { Roll } from '../../src/games/systotem/roll.ts';
import { spendSpirit } from '../../src/games/systotem/spirit.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { explainSheetRefusal } from '../systotem/figure-text.ts';
import { fighterAt } from './fight.ts';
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

/** Y21, Y23. Nobody stays knocked out once a fight is over. */
export async function helplessnessOf(context: Context, { id, sheet, fightIn }: Character): Promise<Roll['helpless']> {
  if (isDown(sheet)) return 'down';
  const fight = fightIn ? await runningFight(context, fightIn) : undefined;
  const status = fight && fighterAt(fight.match.view(SPECTATOR) as View, String(id))?.status;
  return status === 'knocked-out' ? status : undefined;
}
