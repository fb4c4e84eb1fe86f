/** What a deed costs, rolls and stands to do, from what everyone knows. It is the same for an NPC as for a player. */
import { type Board, type Deed, type Fighter, foeOf, type Side, TRACK_STEPS } from './board.ts';
import type { Skill } from './content.ts';
import { CUT_DICE, GAUGE_BOXES, successesToCut } from './gauge.ts';
import { chanceOfAtLeast, chanceToMatch } from './odds.ts';
import { type Objection, refusal } from './refusals.ts';

/** P11, P12 and P16. */
export const COSTS = { attack: 3, cut: 4, tire: 3, wound: 3 } as const;

export type Test =
  | { kind: 'sure' }
  | { kind: 'contested'; pool: number; against: number }
  | { kind: 'fixed'; pool: number; needed: number };

export function costOf({ weapon }: Fighter, deed: Deed): number {
  return deed === 'special' ? weapon.special.cost : COSTS[deed];
}

/** P16. */
export function diceLostToInjury({ fatigue, wounds }: Fighter): number {
  return Math.floor((fatigue + wounds) / 2);
}

/** The dice of the duellist's next test of this skill (P1), or of later ones if `extra` is 0. */
export function poolOf(fighter: Fighter, skill: Skill, extra = fighter.dice): number {
  const { ratings, lastingDice } = fighter;
  return Math.max(1, ratings.virtue + ratings[skill] + lastingDice + extra - diceLostToInjury(fighter));
}

/** With `later`, the dice gained or lost for the next test are left out. */
export function testOf({ fighters, terms }: Board, side: Side, deed: Deed, later = false): Test {
  const [self, foe] = [fighters[side], fighters[foeOf(side)]];
  if (deed === 'cut') return { kind: 'fixed', pool: CUT_DICE, needed: successesToCut(foe.boxes) };
  if (deed === 'attack' && terms.attacks === 'sure') return { kind: 'sure' };
  const pool = poolOf(self, deed === 'special' ? 'special' : 'attack', later ? 0 : self.dice);
  const needed = deed === 'special' ? self.weapon.special.needs : undefined;
  if (needed !== undefined) return { kind: 'fixed', pool, needed };
  return { kind: 'contested', pool, against: poolOf(foe, 'defence', later ? 0 : foe.dice) };
}

export function chanceOf(board: Board, side: Side, deed: Deed, later = false): number {
  const test = testOf(board, side, deed, later);
  const { successOn } = board.terms;
  if (test.kind === 'sure') return 1;
  if (test.kind === 'fixed') return chanceOfAtLeast(test.needed, test.pool, successOn);
  return chanceToMatch(test.pool, test.against, successOn);
}

export function specialsLeft({ weapon, specialsTried }: Fighter): number {
  return (weapon.special.uses ?? Infinity) - specialsTried;
}

export function couldKill({ fighters }: Board, side: Side): boolean {
  return fighters[foeOf(side)].wounds === TRACK_STEPS - 1;
}

/** Why a deed could do nothing, whoever's turn it is. */
export function whyPointless({ fighters }: Board, side: Side, deed: Deed): Objection {
  const [self, foe] = [fighters[side], fighters[foeOf(side)]];
  if (deed === 'attack' && foe.boxes === GAUGE_BOXES) return refusal('gauge-full', {});
  if (deed === 'tire' && foe.fatigue === TRACK_STEPS) return refusal('already-exhausted', { side: foeOf(side) });
  if (deed === 'special' && specialsLeft(self) <= 0) return refusal('special-spent', { uses: self.specialsTried });
  return undefined;
}
