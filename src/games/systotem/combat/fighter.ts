/** How one fighter stands. */
import type { Seat } from '../../../engine/game.ts';
import { withinLimits } from '../adjust.ts';
import type { NamedWeapon } from '../content.ts';
import { isDown, KICK, ratingOf, weaponsOf } from '../figures.ts';
import type { Entrant } from './actions.ts';
import type { Fighter, State } from './state.ts';
import type { Footing, Question, Status, Who } from './view.ts';

const PENALTY_PER_EFFORT = 2;

/** What the end of a round puts back (Y11, Y12, Y23). */
export const FRESH_FOR_A_ROUND = {
  declaration: null,
  turn: 'to-come',
  askedAgain: false,
  reactionsUsed: 0,
  efforts: 0,
  shakenBy: [],
} satisfies Partial<Fighter>;

export function newFighter({ seat, side, sheet }: Entrant): Fighter {
  return {
    seat,
    side,
    sheet: withinLimits(sheet),
    damage: 0,
    knockedOutBy: [],
    concentration: null,
    modifier: 0,
    standing: null,
    brace: {},
    plan: null,
    lastSkill: null,
    lastWeapon: null,
    initiative: null,
    ...FRESH_FOR_A_ROUND,
  };
}

export function fighterAt({ fighters }: State, seat: Seat | undefined): Fighter | undefined {
  return fighters.find((fighter) => fighter.seat === seat);
}

export function whoIs({ seat, sheet }: Fighter): Who {
  return { seat, name: sheet.name, npc: sheet.npc };
}

export function statusOf({ sheet, knockedOutBy, shakenBy }: Fighter): Status {
  if (isDown(sheet)) return 'down';
  if (knockedOutBy.length > 0) return 'knocked-out';
  return shakenBy.length > 0 ? 'shaken' : 'fit';
}

export function isHelpless(status: Status): boolean {
  return status === 'down' || status === 'knocked-out';
}

/** Still in the fight, though perhaps shaken. */
export function isAble(fighter: Fighter): boolean {
  return !isHelpless(statusOf(fighter));
}

export function canAct(fighter: Fighter): boolean {
  return statusOf(fighter) === 'fit';
}

export function ableEnemies({ fighters }: State, { side }: Fighter): Fighter[] {
  return fighters.filter((other) => other.side !== side && isAble(other));
}

export function isConcentrating(fighter: Fighter): boolean {
  return fighter.concentration?.brokenBy.length === 0 && canAct(fighter);
}

export function questionFor({ asked }: State, { seat }: Fighter): Question | undefined {
  return asked.find((each) => each.seat === seat)?.question;
}

/** Y11. */
export function reactionsPerRound({ rulebook }: State, { sheet }: Fighter): number {
  return ratingOf(sheet, rulebook, 'spider');
}

export function footingOf(state: State, fighter: Fighter): Footing {
  return {
    sheet: fighter.sheet,
    status: statusOf(fighter),
    concentrating: isConcentrating(fighter),
    reactionsLeft: canAct(fighter) ? Math.max(0, reactionsPerRound(state, fighter) - fighter.reactionsUsed) : 0,
    penalty: 0 - PENALTY_PER_EFFORT * fighter.efforts,
    modifier: fighter.modifier,
  };
}

export function weaponOf({ rulebook }: State, { sheet }: Fighter, id: string | undefined): NamedWeapon | undefined {
  return weaponsOf(sheet, rulebook).find((weapon) => weapon.id === id);
}

/** The last that it took up; before that, the first on its sheet, or else a kick. */
export function weaponInHand(state: State, fighter: Fighter): NamedWeapon {
  return weaponOf(state, fighter, fighter.lastWeapon ?? fighter.sheet.weapons[0]?.name ?? KICK.id) ?? KICK;
}
