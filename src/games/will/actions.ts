/** What a player can do. Cards are named by their ids in the view. */
import { z } from 'zod';
import { STOPS, seat, skipSchema, targetSchema } from './parts.ts';
import { tokenSchema } from './vocabulary/effects.ts';
import {
  counterSchema,
  DESTINATIONS,
  deckNameSchema,
  figureSchema,
  qualitiesSchema,
  WILL_KINDS,
  willCostSchema,
} from './vocabulary/terms.ts';

/** Among the sources of will, the Energize token. */
export const ENERGIZE = 0;

const id = z.int().min(0);
const count = z.int().min(1).max(60);
const to = z.enum(DESTINATIONS);
/** The only sources that may be used, besides will already produced. It makes an action free-form. */
const payment = { with: z.array(id).max(60).optional() };

/** A card is any in a public zone, or one in the actor's hand. One that enters the field does so under the actor. */
export const manualStepSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('move'), card: id, to }),
  z.object({ do: z.enum(['destroy', 'rest', 'recover', 'cancel']), card: id }),
  /** It passes to the other player. */
  z.object({ do: z.literal('control'), card: id }),
  z.object({ do: z.literal('attach'), card: id, host: id }),
  /** Turns a Ruler into its J-Ruler, or back, at no cost. */
  z.object({ do: z.literal('flip'), card: id }),
  z.object({ do: z.enum(['draw', 'discard-random']), seat, count }),
  z.object({ do: z.literal('top'), seat, deck: deckNameSchema, count, to }),
  /** At the top of the actor's own deck. */
  z.object({ do: z.literal('look'), deck: deckNameSchema, count, reveal: z.boolean() }),
  /** Takes the highest copy of a card, by its key, from one of the actor's decks. */
  z.object({ do: z.literal('search'), card: z.string().max(80), to, reveal: z.boolean(), shuffle: z.boolean() }),
  z.object({ do: z.literal('shuffle'), deck: deckNameSchema }),
  /** One card of the actor's hand, or all of it. */
  z.object({ do: z.literal('reveal'), card: id.optional() }),
  /** A negative amount takes damage off a unit. */
  z.object({ do: z.literal('damage'), to: targetSchema, amount: figureSchema }),
  z.object({ do: z.literal('life'), seat, amount: figureSchema }),
  z.object({
    do: z.literal('figures'),
    card: id,
    atk: figureSchema,
    def: figureSchema,
    gain: qualitiesSchema.optional(),
    lose: qualitiesSchema.optional(),
    until: z.enum(['turn', 'always']),
  }),
  z.object({ do: z.literal('counters'), card: id, counter: counterSchema, count: z.int().min(-999).max(999) }),
  z.object({ do: z.literal('token'), token: tokenSchema, count }),
  z.object({ do: z.literal('produce'), will: z.enum(WILL_KINDS), count }),
  z.object({ do: z.literal('pay'), will: willCostSchema }),
  /** With priority, puts an ability of one's manual card on the chase, so that it can be answered. */
  z.object({ do: z.literal('announce'), card: id }),
]);
export type ManualStep = z.infer<typeof manualStepSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  /** These three may be followed by decisions: Awakening, X, modes, targets and cards to pay with. */
  z.object({ type: z.literal('play'), card: id, ...payment }),
  /** A will ability is never listed. */
  z.object({ type: z.literal('activate'), card: id, ability: z.int().min(0), ...payment }),
  z.object({ type: z.literal('judgment'), ...payment }),
  z.object({ type: z.literal('call') }),
  /** At main timing it starts a battle too. */
  z.object({ type: z.literal('attack'), attacker: id, target: targetSchema }),
  z.object({ type: z.literal('block'), blocker: id }),
  /** Passes priority, or declines to attack or to block. At main timing it is `end`. */
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('end') }),
  /** One option of a decision, by its index. */
  z.object({ type: z.literal('choose'), option: z.int().min(0) }),
  /** Closes a decision that has its `min`. */
  z.object({ type: z.literal('done') }),

  // The rest are free-form.
  /** A whole answer at once, in place of what was picked so far. */
  z.object({ type: z.literal('choose-all'), options: z.array(z.int().min(0)).max(200) }),
  /** Takes back a play whose choices are still being made. */
  z.object({ type: z.literal('withdraw') }),
  /** Gives a decision its plainest sensible answer. */
  z.object({ type: z.literal('default') }),
  /** Starts a battle without naming an attacker yet. */
  z.object({ type: z.literal('battle') }),
  /** These three can be taken by a player who is not awaited. A skip by one who is asked to respond also passes. */
  z.object({ type: z.literal('stops'), stops: z.array(z.enum(STOPS)).max(STOPS.length) }),
  z.object({ type: z.literal('skip'), skip: skipSchema.nullable() }),
  z.object({ type: z.literal('manual'), step: manualStepSchema }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
