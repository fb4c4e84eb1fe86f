/** What everyone knows of a duel. The state adds secrets to it, and a view those of them that its viewer may know. */
import { z } from 'zod';
import { languageSchema } from '../../engine/names.ts';
import { openWeaponSchema, powerSchema, ratingsSchema, servantSchema } from './content.ts';

export const SIDES = ['challenger', 'defender'] as const;
export const sideSchema = z.enum(SIDES);
export type Side = z.infer<typeof sideSchema>;

export const DEEDS = ['attack', 'special', 'cut', 'tire', 'wound'] as const;
export type Deed = (typeof DEEDS)[number];

export const ATTACK_OPTIONS = ['contested', 'sure'] as const;
/** Steps on each of the tracks of fatigue and wounds (P16). */
export const TRACK_STEPS = 5;

/** A character's name, or a user's, is the same in every language. */
const textsSchema = z.record(languageSchema, z.string());

const termsSchema = z.object({
  /** Which of the story's duels it is, from 1 to 4 (P6). */
  duel: z.int().min(1).max(4),
  attacks: z.enum(ATTACK_OPTIONS),
  successOn: z.int().min(2).max(6),
  servant: servantSchema,
  hasStoryteller: z.boolean(),
});
export type Terms = z.infer<typeof termsSchema>;

const fighterSchema = z.object({
  names: textsSchema,
  npc: z.boolean(),
  ratings: ratingsSchema,
  weapon: openWeaponSchema,
  /** The hidden power, once it is hidden no longer. */
  revealed: powerSchema.nullable(),
  /** Segments, in all. */
  spent: z.int(),
  boxes: z.int(),
  fatigue: z.int(),
  wounds: z.int(),
  /** Gained or lost, for the next skill test and for the rest of the duel. */
  dice: z.int(),
  lastingDice: z.int(),
  specialsTried: z.int(),
  cutsTried: z.int(),
  /** Of the rolls that the duellist chose to make (P3). */
  failuresRunning: z.int(),
});
export type Fighter = z.infer<typeof fighterSchema>;

const rollSchema = z.object({
  number: z.int(),
  side: sideSchema,
  deed: z.enum(DEEDS),
  dice: z.array(z.int()),
  /** The defender's dice, if it was contested. */
  against: z.array(z.int()).nullable(),
  successes: z.int(),
  needed: z.int(),
});
export type Roll = z.infer<typeof rollSchema>;

const bystanderSchema = z.object({
  seat: z.string(),
  name: z.string(),
  /** Passing until further notice. */
  resting: z.boolean(),
});
export type Bystander = z.infer<typeof bystanderSchema>;

const questionSchema = z.object({ number: z.int(), from: textsSchema, text: textsSchema });
/** Words that wait for the Storyteller's ruling. */
export type Question = z.infer<typeof questionSchema>;

const standingSchema = z.object({ spent: z.int(), boxes: z.int() });

export const boardSchema = z.object({
  terms: termsSchema,
  fighters: z.record(sideSchema, fighterSchema),
  /** Who moved last on the ribbon, and so waits in a tie (P5). */
  lastMoved: sideSchema,
  /** How many markers have fired, over all laps. */
  fired: z.int(),
  bystanders: z.array(bystanderSchema),
  /** The bystanders' turn (P8). `opened` is the count of firings that it began with. */
  window: z.object({ opened: z.int(), segments: z.int(), passed: z.array(z.string()) }).nullable(),
  reachedOut: z.boolean(),
  questions: z.array(questionSchema),
  questionsAsked: z.int(),
  deedsDone: z.int(),
  lastRoll: rollSchema.nullable(),
  /** Where things stood before they last changed, for the picture. */
  before: z.record(sideSchema, standingSchema),
  result: z.object({ winners: z.array(sideSchema), reason: z.enum(['cut', 'killed', 'ended']) }).nullable(),
});
export type Board = z.infer<typeof boardSchema>;
export type Ending = NonNullable<Board['result']>;

export function foeOf(side: Side): Side {
  return side === 'challenger' ? 'defender' : 'challenger';
}

export function isSide(seat: string | undefined): seat is Side {
  return seat === 'challenger' || seat === 'defender';
}

export function bySide<Value>(make: (side: Side) => Value): Record<Side, Value> {
  return { challenger: make('challenger'), defender: make('defender') };
}

export function inEveryLanguage(text: string): Fighter['names'] {
  return { en: text, fr: text, es: text, ru: text };
}
