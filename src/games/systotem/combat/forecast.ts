/** What a panel can work out from a view. */
import type { Seat } from '../../../engine/game.ts';
import { chanceToBeat } from '../chances.ts';
import { weaponsOf } from '../figures.ts';
import type { Boost } from '../roll.ts';
import type { Aim } from './actions.ts';
import { activeFormula, answerByStance, attackFormula, passiveTotal } from './stances.ts';
import type { View } from './view.ts';

/**
 * The chance that an attack would hit as things stand, or nothing if the viewer may not know both fighters' figures.
 * A defender who would be asked is taken to choose the better odds.
 */
export function chanceToHit({ rulebook, fighters }: View, seat: Seat, attack: Aim & Boost): number | undefined {
  const [attacker, defender] = [seat, attack.target].map((at) => fighters.find((each) => each.seat === at)?.figures);
  const weapon = attacker && weaponsOf(attacker.sheet, rulebook).find(({ id }) => id === attack.weapon);
  if (!attacker || !defender || !weapon) return undefined;
  const threat = { rulebook, attacker, defender, weapon, counter: false };
  const defence = answerByStance(threat).defence === 'active' ? activeFormula(threat) : passiveTotal(threat);
  return chanceToBeat(attackFormula(threat, attack), defence);
}
