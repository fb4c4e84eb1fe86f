/** One roll (Y5, Y6, Y22): its formula, and then its dice. */
import { z } from 'zod';
import type { Random } from '../../engine/random.ts';
import type { Rulebook } from './content.ts';
import { hasSkill, initiativeOf, type OpenSheet, ratingOf, skillLevel, woundPenalty } from './figures.ts';
import { CHARACTERISTICS, canonicalSkill } from './terms.ts';

const SPECIALITY_BONUS = 2;
export const FLAT_WOUND_PENALTY = 2;

const modifierSchema = z.object({
  /** `trait` is the characteristic or Initiative; `skill` and `wounds` are for `flat` alone; `effort` is Y12. */
  cause: z.enum(['trait', 'skill', 'wounds', 'speciality', 'spirit', 'effort', 'gm']),
  value: z.int(),
});
export type Modifier = z.infer<typeof modifierSchema>;

export const formulaSchema = z.object({
  trait: z.enum([...CHARACTERISTICS, 'initiative']),
  /** `lacking`: the sheet does not have it, so it counts as 0 (Y2). */
  skill: z.object({ name: z.string(), level: z.int(), lacking: z.boolean() }).optional(),
  speciality: z.string().optional(),
  /** How many dice are rolled, once wounds have taken `diceLost` from a pool. */
  count: z.int(),
  diceLost: z.int(),
  faces: z.int(),
  /** Whether a 10 is rolled once more, and added. */
  tensAgain: z.boolean(),
  /** All that is added to the dice. The trait is always there, and the others unless they are 0. */
  modifiers: z.array(modifierSchema),
});
export type Formula = z.infer<typeof formulaSchema>;

export const rollSchema = formulaSchema.extend({
  dice: z.array(z.object({ face: z.int(), extra: z.int().optional() })),
  total: z.int(),
  /** A test that was made by someone in no state to act. Whether it counts is for the GM to say. */
  helpless: z.enum(['knocked-out', 'down']).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** What a character adds to a roll of its own accord (Y6). */
export const boostSchema = z.object({ speciality: z.string().optional(), spirit: z.int().min(0).optional() });
export type Boost = z.infer<typeof boostSchema>;

export interface RollRequest extends Boost {
  trait: Formula['trait'];
  skill?: string;
  /** The GM's, for circumstances. */
  modifier?: number;
  /** In combat, what this round's earlier efforts cost: 0 or less (Y12). */
  penalty?: number;
}

export function formulaFor(sheet: OpenSheet, rulebook: Rulebook, request: RollRequest): Formula {
  const { trait, skill } = request;
  const level = skill === undefined ? 0 : skillLevel(sheet, skill);
  const wounds = woundPenalty(sheet);
  const pool = rulebook.dice === 'pool';
  const diceLost = pool ? Math.min(wounds, level) : 0;
  return {
    trait,
    ...(skill !== undefined && { skill: { name: canonicalSkill(skill), level, lacking: !hasSkill(sheet, skill) } }),
    ...(request.speciality !== undefined && { speciality: request.speciality }),
    count: pool ? level + 1 - diceLost : 1,
    diceLost,
    faces: pool ? 10 : 20,
    tensAgain: pool,
    modifiers: worthShowing([
      { cause: 'trait', value: trait === 'initiative' ? initiativeOf(sheet) : ratingOf(sheet, rulebook, trait) },
      { cause: 'skill', value: pool ? 0 : level },
      { cause: 'wounds', value: pool ? 0 : -FLAT_WOUND_PENALTY * wounds },
      ...modifiersOf(request),
      { cause: 'effort', value: request.penalty ?? 0 },
      { cause: 'gm', value: request.modifier ?? 0 },
    ]),
  };
}

/** One plain d10 and Turtle under both options, whatever the wounds (Y19, Y22). */
export function soakFormula(sheet: OpenSheet, rulebook: Rulebook, boost: Boost): Formula {
  return {
    trait: 'turtle',
    ...(boost.speciality !== undefined && { speciality: boost.speciality }),
    count: 1,
    diceLost: 0,
    faces: 10,
    tensAgain: false,
    modifiers: worthShowing([{ cause: 'trait', value: ratingOf(sheet, rulebook, 'turtle') }, ...modifiersOf(boost)]),
  };
}

function modifiersOf({ speciality, spirit = 0 }: Boost): Modifier[] {
  return [
    { cause: 'speciality', value: speciality === undefined ? 0 : SPECIALITY_BONUS },
    { cause: 'spirit', value: spirit },
  ];
}

function worthShowing(modifiers: Modifier[]): Modifier[] {
  return modifiers.filter(({ cause, value }) => cause === 'trait' || value !== 0);
}

export function rollFormula(formula: Formula, random: Random): Roll {
  const die = (): number => 1 + random.below(formula.faces);
  const dice = Array.from({ length: formula.count }, (): Roll['dice'][number] => {
    const face = die();
    return formula.tensAgain && face === formula.faces ? { face, extra: die() } : { face };
  });
  return totalled(formula, dice);
}

function totalled(formula: Formula, dice: Roll['dice']): Roll {
  return { ...formula, dice, total: dice.reduce((sum, { face, extra = 0 }) => sum + face + extra, bonusOf(formula)) };
}

/** The sum of its modifiers. */
export function bonusOf({ modifiers }: Formula): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function modifierFor({ modifiers }: Formula, cause: Modifier['cause']): number {
  return modifiers.find((modifier) => modifier.cause === cause)?.value ?? 0;
}

/** The same dice, with this in place of the GM's modifier. */
export function withGmModifier(roll: Roll, value: number): Roll {
  const others = roll.modifiers.filter(({ cause }) => cause !== 'gm');
  return totalled({ ...roll, modifiers: worthShowing([...others, { cause: 'gm', value }]) }, roll.dice);
}
