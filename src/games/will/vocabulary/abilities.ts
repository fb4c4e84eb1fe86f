/** The kinds of ability (W53). They work from the field, and a Ruler's from the ruler area. */
import { z } from 'zod';
import { changeFields, costSchema, effectsSchema } from './effects.ts';
import { amountSchema, conditionSchema, filterSchema, sideSchema } from './subjects.ts';
import { flag, willCostSchema } from './terms.ts';

/** `dies` is being put into a graveyard from the field, destroyed or not, and `played` being put on the chase. */
export const CARD_EVENTS = [
  'enters',
  'leaves',
  'dies',
  'destroyed',
  'attacks',
  'blocks',
  'is-blocked',
  'deals-damage',
  'takes-damage',
  'rests',
  'recovers',
  'played',
] as const;

/** For the first six, the player is the one whose turn it is. */
export const PLAYER_EVENTS = [
  'game-begins',
  'turn-begins',
  'main-begins',
  'battle-begins',
  'battle-ends',
  'turn-ends',
  'draws',
  'discards',
  'gains-life',
  'is-damaged',
  'calls',
  'does-judgment',
] as const;
export type Occasion = (typeof CARD_EVENTS)[number] | (typeof PLAYER_EVENTS)[number];

/** One that produces will and has no target is a will ability (W12). */
const activatedSchema = z.strictObject({
  kind: z.literal('activated'),
  cost: costSchema,
  effects: effectsSchema,
  /** It can be played only if this holds. */
  if: conditionSchema.optional(),
  /** Once a turn, or once in a game. */
  once: z.enum(['turn', 'game']).optional(),
  /** Only at main timing (W15). */
  mainTiming: flag,
  /** It works from there, and not from the field. */
  from: z.enum(['hand', 'graveyard']).optional(),
});
export type Activated = z.infer<typeof activatedSchema>;

const triggeredSchema = z.strictObject({
  kind: z.literal('triggered'),
  when: z.enum([...CARD_EVENTS, ...PLAYER_EVENTS]),
  /** Whose card event: this card's unless given, so `when: enters` alone is Enter (W50). A filter's zone is ignored. */
  card: z.union([z.enum(['self', 'host']), filterSchema]).optional(),
  /** Whose player event: either's unless given. */
  player: sideSchema.optional(),
  /** For `deals-damage`, to what. */
  to: z.union([z.enum(['player', 'opponent']), filterSchema]).optional(),
  /** For damage, only battle damage. */
  battle: flag,
  /** It triggers only if this holds. What is tested on resolving is an `if` effect. */
  if: conditionSchema.optional(),
  once: z.literal('turn').optional(),
  effects: effectsSchema,
});
export type Triggered = z.infer<typeof triggeredSchema>;

const continuousSchema = z.strictObject({
  kind: z.literal('continuous'),
  /** This card, unless given. A filter finds cards in the field. */
  affects: z.union([z.enum(['self', 'host', 'you']), filterSchema]).optional(),
  /** "As long as". */
  if: conditionSchema.optional(),
  ...changeFields,
});
export type Continuous = z.infer<typeof continuousSchema>;

/** Lowers the free part of a cost, or with a negative amount raises it. */
const discountSchema = z.strictObject({
  kind: z.literal('discount'),
  /** Playing this card, its Judgment, or playing cards that fit: anyone's, unless the filter has a `controller`. */
  on: z.union([z.enum(['self', 'judgment']), filterSchema]),
  amount: amountSchema,
  /** What each 1 of the amount takes off in place of 1 free will, such as "RR". */
  will: willCostSchema.optional(),
  if: conditionSchema.optional(),
});

export const abilitySchema = z
  .discriminatedUnion('kind', [activatedSchema, triggeredSchema, continuousSchema, discountSchema])
  .meta({ id: 'will-ability' });
export type Ability = z.infer<typeof abilitySchema>;
