/** What a block would come to (K20, K21), by the figures on show. Portals, powers and pendants may yet change it. */
import { blow, lifeOf } from '../../../src/games/kiumbi/units.ts';
import type { Unit } from '../../../src/games/kiumbi/view.ts';

export type Outlook = 'kills' | 'trade' | 'dies' | 'holds' | 'needless';

/** For the last of the blockers. */
export function outlookOf(attacker: Unit, blockers: readonly Unit[]): Outlook {
  let wounded = attacker;
  let [kills, dies] = [false, false];
  for (const [order, blocker] of blockers.entries()) {
    if (kills) return 'needless';
    [kills, dies] = [isFatal(blocker, wounded), order === 0 && isFatal(attacker, blocker)];
    const wounds = Math.max(0, wounded.wounds + blow(blocker, attacker) - wounded.heal);
    wounded = { ...wounded, wounds, heal: 0 };
  }
  if (kills) return dies ? 'trade' : 'kills';
  return dies ? 'dies' : 'holds';
}

function isFatal(from: Unit, to: Unit): boolean {
  const amount = blow(from, to);
  return amount > 0 && (amount >= lifeOf(to, true) || from.traits.includes('venomous'));
}
