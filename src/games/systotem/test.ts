/** Tests, plain and opposed (Y2, Y6, Y7). */
import { nearNamed } from '../../engine/near-names.ts';
import type { Random } from '../../engine/random.ts';
import type { Rulebook } from './content.ts';
import { hasSkill, type OpenSheet, skillNames } from './figures.ts';
import type { SheetRefusal } from './refusals.ts';
import { formulaFor, type Roll, type RollRequest, rollFormula } from './roll.ts';
import type { Sheet } from './sheet.ts';
import { boostOf, spendSpirit, whyNotBoost } from './spirit.ts';
import { ATHLETE, COMMON_SKILLS, canonicalSkill, isSameSkill } from './terms.ts';

export const LADDER = { easy: 6, ordinary: 10, hard: 15, 'very-hard': 20, heroic: 25 } as const;

export interface Outcome {
  success: boolean;
  /** The total less the difficulty. At 0 the test has failed. */
  margin: number;
}

export function outcomeOf(total: number, difficulty: number): Outcome {
  return { success: total > difficulty, margin: total - difficulty };
}

export interface OpposedOutcome {
  /** On a tie, nothing changes. */
  winner: 'first' | 'second' | 'tie';
  margin: number;
}

export function opposedOutcome(first: number, second: number): OpposedOutcome {
  return { winner: first === second ? 'tie' : first > second ? 'first' : 'second', margin: Math.abs(first - second) };
}

export type FoundSkill =
  | { kind: 'known' | 'lacking'; name: string }
  /** To be asked back, never rolled as 0. The nearest comes first. */
  | { kind: 'close'; candidates: string[] };

/** Y2. A common skill that is spelt right is no slip, however like another it looks. */
export function findSkill(sheet: OpenSheet, typed: string): FoundSkill {
  const skills = [...new Set([...sheet.skills.map(({ name }) => name), ATHLETE])];
  const name = skills.find((skill) => isSameSkill(skill, typed)) ?? canonicalSkill(typed);
  if (hasSkill(sheet, name)) return { kind: 'known', name };
  if (COMMON_SKILLS.some(({ en }) => en === name)) return { kind: 'lacking', name };
  const candidates = nearNamed(skills, (skill) => Object.values(skillNames(skill)), typed);
  return candidates.length > 0 ? { kind: 'close', candidates } : { kind: 'lacking', name };
}

/** Rolls, and gives the sheet with its Spirit spent. The skill is taken as it is: ask `findSkill` first. */
export function rollTest(
  sheet: Sheet,
  rulebook: Rulebook,
  request: RollRequest,
  random: Random,
): { ok: true; roll: Roll; sheet: Sheet } | SheetRefusal {
  const paid = whyNotBoost(sheet, request) ?? spendSpirit(sheet, request.spirit ?? 0);
  if (!paid.ok) return paid;
  const formula = formulaFor(sheet, rulebook, { ...request, ...boostOf(sheet, request) });
  return { ok: true, roll: rollFormula(formula, random), sheet: paid.sheet };
}
