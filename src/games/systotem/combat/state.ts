/** A fight as it is stored. */
import { z } from 'zod';
import { namesSchema } from '../../../engine/names.ts';
import { namedWeaponSchema, rulebookSchema } from '../content.ts';
import { boostSchema, formulaSchema, rollSchema } from '../roll.ts';
import { aimSchema, deedSchema, entrantSchema, ORDERS } from './actions.ts';
import type { Question } from './view.ts';

const seat = z.string();
const whoSchema = z.object({ seat, name: z.string(), npc: z.boolean() });
/** The numbers of the results that cause a state. It lasts while any does, so a correction can lift its own share. */
const causes = z.array(z.int());

const placeSchema = z.object({ total: z.int(), tieBreak: z.int() });
/** A place in the order of a round (Y9, Y10). */
export type Place = z.infer<typeof placeSchema>;

const fighterSchema = entrantSchema.extend({
  /** The running total (Y19). */
  damage: z.int(),
  knockedOutBy: causes,
  /** `since` is the number of the last result before it began. */
  concentration: z.object({ firstRound: z.int(), since: z.int(), brokenBy: causes }).nullable(),
  modifier: z.int(),

  standing: aimSchema.nullable(),
  brace: boostSchema,
  plan: z.string().nullable(),
  lastSkill: z.string().nullable(),
  lastWeapon: z.string().nullable(),

  initiative: placeSchema.extend({ round: z.int(), skill: z.string() }).nullable(),
  // The rest lasts for one round.
  declaration: deedSchema.nullable(),
  turn: z.enum(['to-come', 'holding', 'acted']),
  /** Its deed no longer made sense, and no standing attack may answer for it. */
  askedAgain: z.boolean(),
  reactionsUsed: z.int(),
  /** Actions and reactions together (Y12). */
  efforts: z.int(),
  shakenBy: causes,
});
export type Fighter = z.infer<typeof fighterSchema>;

/** One target's side of an attack, with its figures as they stood then, so that a correction is judged by them. */
const blowSchema = z.object({
  target: whoSchema,
  defence: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('passive'), total: z.int() }),
    z.object({ kind: z.literal('active'), roll: rollSchema }),
  ]),
  armour: z.int(),
  damageBefore: z.int(),
  soakFormula: formulaSchema,
  /** Rolled when the attack is first a hit. */
  soak: rollSchema.optional(),
  /** Taken when the wound applies, which may be later than the roll (Y10). */
  life: z.object({ lost: z.int(), perBox: z.int() }).optional(),
  /** Settled when the blow first threatens a knock-out. */
  resisted: z.boolean().optional(),
  /** The GM has woken the target from this blow, which will not knock it out or shake it again. */
  woken: z.boolean().optional(),
});
export type Blow = z.infer<typeof blowSchema>;

/** How far past its limits a correction would have taken each figure. Correcting back takes this into account. */
const excessSchema = z.object({ seat, life: z.int(), damage: z.int(), spirit: z.int() });
export type Excess = z.infer<typeof excessSchema>;

const numberedSchema = z.object({
  number: z.int(),
  round: z.int(),
  who: whoSchema,
  roll: rollSchema,
  plannedSkill: z.string().optional(),
  voided: z.boolean(),
  excesses: z.array(excessSchema),
});

const keptAttackSchema = numberedSchema.extend({
  kind: z.literal('attack'),
  weapon: namedWeaponSchema,
  counter: z.boolean(),
  blow: blowSchema,
  /** Against targets from which a correction has turned the attack. */
  formerBlows: z.array(blowSchema),
});
export type KeptAttack = z.infer<typeof keptAttackSchema>;

const keptTestSchema = numberedSchema.extend({ kind: z.literal('test'), difficulty: z.int().optional() });
export type KeptTest = z.infer<typeof keptTestSchema>;

export type Kept = KeptAttack | KeptTest;

const strikeSchema = z.object({
  seat,
  target: seat,
  weapon: namedWeaponSchema,
  boost: boostSchema,
  counter: z.boolean(),
});
/** An attack that has yet to be rolled. */
export type Strike = z.infer<typeof strikeSchema>;

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('deed'), seat, deed: deedSchema }),
  // A counter-attack that waits for its moment, and an attack that waits for its defence.
  z.object({ kind: z.enum(['counter', 'defence']), strike: strikeSchema }),
  z.object({ kind: z.literal('wound'), result: z.int() }),
]);
export type Task = z.infer<typeof taskSchema>;

const questionSchema: z.ZodType<Question> = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['declare', 'act', 'last-call', 'resist']) }),
  z.object({ kind: z.literal('defend'), attacker: whoSchema, weapon: namesSchema, counter: z.boolean() }),
]);

const askedSchema = z.object({ seat, question: questionSchema });
export type Asked = z.infer<typeof askedSchema>;

export const stateSchema = z.object({
  rulebook: rulebookSchema,
  order: z.enum(ORDERS),
  round: z.int(),
  phase: z.enum(['declaring', 'acting', 'paused', 'over']),
  pause: z.enum(['nobody-left', 'one-side', 'nobody-to-ask', 'ready']).nullable(),
  /** In acting order. */
  fighters: z.array(fighterSchema),
  /** How far down the order this round has come. */
  place: placeSchema.nullable(),
  /** What is left to do at that place, the next thing first. */
  agenda: z.array(taskSchema),
  /** Whether the deeds on the agenda happen at once (Y10). */
  simultaneous: z.boolean(),
  asked: z.array(askedSchema),
  /** The latest, the oldest first. */
  results: z.array(z.discriminatedUnion('kind', [keptAttackSchema, keptTestSchema])),
  lastResult: z.int(),
});
export type State = z.infer<typeof stateSchema>;
