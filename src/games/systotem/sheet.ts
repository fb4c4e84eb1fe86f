/** A character's sheet (Y1 to Y4). Who plays the character, and its portrait, are the campaign's business. */
import { z } from 'zod';
import { CHARACTERISTICS } from './terms.ts';

export const HIGHEST_RATING = 6;
export const HEALTH_BOXES = 4;

export const SHEET_LIMITS = {
  name: 100,
  /** The name of a skill, speciality, weapon, condition or counter. */
  term: 40,
  notes: 2000,
  skills: 60,
  /** Of each of specialities, weapons, conditions and counters. */
  listed: 20,
  figure: 99,
  counter: 999_999,
} as const;

const term = z.string().min(1).max(SHEET_LIMITS.term);
const rating = z.int().min(0).max(HIGHEST_RATING);
const figure = z.int().min(0).max(SHEET_LIMITS.figure);
const count = z.int().min(-SHEET_LIMITS.counter).max(SHEET_LIMITS.counter);

export const weaponSchema = z.object({
  name: term,
  skill: term,
  damage: figure,
  /** The skill that it is defended against with, in place of the defender's usual one (Y15). */
  defence: term.optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

/** The first of each is the default (Y15). */
export const STANCES = {
  defence: ['best-odds', 'passive', 'active', 'ask'],
  counter: ['when-able', 'never', 'ask'],
  spirit: ['always', 'never', 'ask'],
} as const;

export const stanceSchema = z.object({
  defence: z.enum(STANCES.defence),
  counter: z.enum(STANCES.counter),
  spirit: z.enum(STANCES.spirit),
});
export type Stance = z.infer<typeof stanceSchema>;

export const sheetSchema = z.object({
  name: z.string().min(1).max(SHEET_LIMITS.name),
  npc: z.boolean(),
  /** Absent for a speaker, who has a voice and no totems. */
  characteristics: z.record(z.enum(CHARACTERISTICS), rating).optional(),
  /** Each under its `canonicalSkill` name. */
  skills: z.array(z.object({ name: term, level: rating })).max(SHEET_LIMITS.skills),
  specialities: z.array(term).max(SHEET_LIMITS.listed),

  /** These three are derived unless they are given (Y3). */
  initiative: figure.optional(),
  spirit: figure.optional(),
  lifePerBox: figure.min(1).optional(),

  lifeLost: z
    .int()
    .min(0)
    .max(SHEET_LIMITS.figure * HEALTH_BOXES),
  spiritSpent: figure,
  /** How many of the campaign's stages of mutation it has reached (Y25). */
  mutation: figure,

  weapons: z.array(weaponSchema).max(SHEET_LIMITS.listed),
  armour: figure,
  /** By default, the better of Dodge and Athlete (Y15). */
  defenceSkill: term.optional(),
  stance: stanceSchema,

  conditions: z.array(term).max(SHEET_LIMITS.listed),
  /** Such as ammunition or money. They may go below zero, and dice expressions can name them. */
  counters: z.array(z.object({ name: term, value: count, max: count.optional() })).max(SHEET_LIMITS.listed),
  /** For its player and the GMs alone. */
  notes: z.string().max(SHEET_LIMITS.notes),
});
export type Sheet = z.infer<typeof sheetSchema>;

/** A speaker: a name, and nothing else yet. */
export function blankSheet(name: string, npc: boolean): Sheet {
  return {
    name,
    npc,
    skills: [],
    specialities: [],
    lifeLost: 0,
    spiritSpent: 0,
    mutation: 0,
    weapons: [],
    armour: 0,
    stance: { defence: STANCES.defence[0], counter: STANCES.counter[0], spirit: STANCES.spirit[0] },
    conditions: [],
    counters: [],
    notes: '',
  };
}
