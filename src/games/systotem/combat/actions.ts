/** What can be asked of a fight. Any text or figure will do here: the rules refuse what is wrong, and say why. */
import { z } from 'zod';
import { changeSchema, figureSchema } from '../adjust.ts';
import { boostSchema } from '../roll.ts';
import { sheetSchema, stanceSchema } from '../sheet.ts';
import { CHARACTERISTICS } from '../terms.ts';

export const COMBAT_LIMITS = { fighters: 24, text: 1000, modifier: 99, damage: 9999, keptResults: 40 } as const;

/** The first is the default. */
export const ORDERS = ['declared', 'turns'] as const;
export type Order = (typeof ORDERS)[number];

export const SIDES = ['party', 'foes'] as const;
export type Side = (typeof SIDES)[number];

const seat = z.string();
/** A post in character, told when the deed is done. */
const text = z.string().optional();
/** For a deed that rolls no skill: the one to roll initiative with, in place of Athlete (Y9). */
const plannedSkill = z.string().optional();

export const entrantSchema = z.object({ seat, side: z.enum(SIDES), sheet: sheetSchema });
export type Entrant = z.infer<typeof entrantSchema>;

/** `weapon` is an id from `weaponsOf`. The fallback is attacked if the target is out of the fight by then. */
export const aimSchema = z.object({ weapon: z.string(), target: seat, fallback: seat.optional() });
export type Aim = z.infer<typeof aimSchema>;

export const deedSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack'),
    ...aimSchema.shape,
    ...boostSchema.shape,
    /** Needed to attack one's own side, or someone who is knocked out or down. */
    deliberate: z.boolean().optional(),
    text,
  }),
  z.object({
    type: z.literal('test'),
    /** Coyote, unless it is given (Y14). */
    characteristic: z.enum(CHARACTERISTICS).optional(),
    skill: z.string().optional(),
    difficulty: z.int().optional(),
    ...boostSchema.shape,
    /** Needed to roll as 0 a skill whose name is close to one on the sheet (Y2). */
    deliberate: z.boolean().optional(),
    text,
  }),
  z.object({ type: z.literal('tell'), skill: plannedSkill, text }),
  z.object({ type: z.literal('hold'), skill: plannedSkill, text }),
  z.object({ type: z.literal('concentrate'), text }),
  z.object({ type: z.literal('pass'), text }),
]);
/** What a fighter does with its one action of a round (Y11). */
export type Deed = z.infer<typeof deedSchema>;

/** The answer to an attack (Y15, Y16). The speciality and Spirit go to an active defence. */
const defendSchema = z.object({
  type: z.literal('defend'),
  defence: z.enum(['passive', 'active']),
  counter: z.boolean(),
  ...boostSchema.shape,
  /** By default, a counter-attack is made with the weapon in hand. */
  counterWith: boostSchema.extend({ weapon: z.string().optional() }).optional(),
  text,
});
export type Defend = z.infer<typeof defendSchema>;

const answerSchema = z.discriminatedUnion('type', [
  defendSchema,
  // Whether to spend 1 Spirit against a knock-out (Y23).
  z.object({ type: z.literal('resist'), spend: z.boolean(), text }),
]);
export type Answer = z.infer<typeof answerSchema>;

const preparationSchema = z.discriminatedUnion('type', [
  // In place of an earlier declaration, a standing attack, or a concentration that would go on.
  z.object({ type: z.literal('redeclare'), deed: deedSchema }),
  z.object({ type: z.literal('stance'), stance: stanceSchema.partial() }),
  z.object({ type: z.literal('standing'), attack: aimSchema.nullable() }),
  // Under `turns`, the skill to roll initiative with from the next round on. Null goes back to the last one used.
  z.object({ type: z.literal('plan'), skill: z.string().nullable() }),
  // What to add to the next soak, which is rolled unasked (Y19).
  z.object({ type: z.literal('brace'), ...boostSchema.shape }),
]);
/** What a seat may do without being awaited. */
export type Preparation = z.infer<typeof preparationSchema>;

const correctionSchema = z.object({
  type: z.literal('correct'),
  result: z.int(),
  /** In place of the GM's modifier that the attack or test was rolled with. */
  modifier: z.int().optional(),
  target: seat.optional(),
  /** In place of the weapon's, so before armour. */
  damage: z.int().optional(),
  /** False brings back a voided result. */
  voided: z.boolean().optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

/** `damage` is the running total that a soak must exceed (Y19). */
const fightFigureSchema = z.union([figureSchema, z.object({ kind: z.literal('damage') })]);
export type FightFigure = z.infer<typeof fightFigureSchema>;

const rulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), fighters: z.array(entrantSchema).min(1) }),
  z.object({ type: z.literal('remove'), seat }),
  z.object({ type: z.literal('adjust'), seat, figure: fightFigureSchema, change: changeSchema }),
  // Spirit for a test that is no part of the fight (Y6), or back from a void one if negative. That test tells of it.
  z.object({ type: z.literal('charge'), seat, points: z.int() }),
  z.object({ type: z.literal('wake'), seat }),
  z.object({ type: z.literal('knock-out'), seat }),
  z.object({ type: z.literal('condition'), seat, name: z.string(), on: z.boolean() }),
  // For its next attack, test or active defence, in place of any earlier one.
  z.object({ type: z.literal('modify'), seat, modifier: z.int() }),
  z.object({ type: z.literal('skip'), seat }),
  z.object({ type: z.literal('next') }),
  z.object({ type: z.literal('end') }),
  correctionSchema,
]);
/** What the GM alone may do, at any time. */
export type Ruling = z.infer<typeof rulingSchema>;

export const actionSchema = z.discriminatedUnion('type', [deedSchema, answerSchema, preparationSchema, rulingSchema]);
export type Action = z.infer<typeof actionSchema>;

const RULINGS = new Set<string>(rulingSchema.options.map(({ shape }) => shape.type.value));

export function isRuling(action: Action): action is Ruling {
  return RULINGS.has(action.type);
}

const ORDINARY_FIELDS: Partial<Record<Action['type'], string[]>> = {
  attack: ['type', 'weapon', 'target'],
  hold: ['type'],
  concentrate: ['type'],
  pass: ['type'],
  defend: ['type', 'defence', 'counter'],
  resist: ['type', 'spend'],
};

/** Any other action is ordinary: it applies if, and only if, `legalActions` lists it. */
export function isFreeForm(action: Action): boolean {
  const fields = ORDINARY_FIELDS[action.type];
  return !fields || Object.entries(action).some(([field, value]) => value !== undefined && !fields.includes(field));
}
