/** What a text does. Effects are carried out in order, each as far as it can be (W6). */
import { z } from 'zod';
import { languageSchema } from '../../../engine/names.ts';
import {
  amountSchema,
  type Condition,
  cardsSchema,
  conditionSchema,
  filterSchema,
  howMany,
  type PlayerWord,
  playerSchema,
  subjectSchema,
} from './subjects.ts';
import {
  attributesSchema,
  counterSchema,
  countSchema,
  DESTINATIONS,
  deckNameSchema,
  figureSchema,
  flag,
  listOf,
  nameSchema,
  qualitiesSchema,
  racesSchema,
  willCostSchema,
  willKindsSchema,
} from './terms.ts';

export const cardNamesSchema = z.record(languageSchema, nameSchema);

/** All of it is paid, or none (W12). */
export const costSchema = z
  .strictObject({
    will: willCostSchema.optional(),
    /** This card's own rest symbol (W30). */
    rest: flag,
    life: figureSchema.min(1).optional(),
    /** What becomes of this card. `remove` is from the game, and `return` is to its owner's hand. */
    self: z.enum(['banish', 'discard', 'remove', 'return']).optional(),
    /** Your own cards, which you choose: in hand for `discard`, and otherwise in the filter's zone. They become "it". */
    cards: z
      .strictObject({
        how: z.enum(['banish', 'discard', 'remove', 'return', 'rest']),
        filter: filterSchema.optional(),
        count: countSchema.optional(),
      })
      .optional(),
    /** Taken from this card, or from your Ruler or J-Ruler. */
    counters: z
      .strictObject({ counter: counterSchema, count: countSchema.optional(), from: z.literal('ruler').optional() })
      .optional(),
  })
  .meta({ id: 'will-cost' });
export type Cost = z.infer<typeof costSchema>;

export function takesFromHand({ cards }: Cost = {}): boolean {
  return cards?.how === 'discard' || cards?.filter?.zone === 'hand';
}

/** A continuous change to cards (W55). A player can gain `barrier`, and have `barrierFrom` and `prevent`. */
export const changeFields = {
  addRaces: racesSchema.optional(),
  addAttributes: attributesSchema.optional(),
  loseAbilities: flag,
  lose: qualitiesSchema.optional(),
  gain: qualitiesSchema.optional(),
  /** Barrier against the spells and abilities of such cards only (W45). */
  barrierFrom: filterSchema.optional(),
  /** Prevents all such damage. `from` describes the source of damage that is taken. */
  prevent: z
    .strictObject({
      damage: z.enum(['taken', 'dealt', 'both']),
      battle: z.boolean().optional(),
      from: filterSchema.optional(),
    })
    .optional(),
  setAtk: amountSchema.optional(),
  setDef: amountSchema.optional(),
  /** These two are added. */
  atk: amountSchema.optional(),
  def: amountSchema.optional(),
};
export const changeSchema = z.strictObject(changeFields);
export type Change = z.infer<typeof changeSchema>;

/** A resonator. */
export const tokenSchema = z.strictObject({
  names: cardNamesSchema,
  icon: z.string().min(1).max(60).optional(),
  attributes: attributesSchema.optional(),
  races: racesSchema.optional(),
  atk: figureSchema.min(0),
  def: figureSchema.min(0),
  keywords: qualitiesSchema.optional(),
});
export type Token = z.infer<typeof tokenSchema>;

/** You, unless given. */
const player = playerSchema.optional();
/** One, unless given. */
const count = amountSchema.optional();
/** A card enters the field under your control, or with `owners` under its owner's. */
const placing = { to: z.enum(DESTINATIONS), rested: flag, owners: flag };
/** The end of this turn, unless given. `always` lasts as long as the card stays in the field. */
export const DURATIONS = ['battle', 'turn', 'your-next-turn', 'always'] as const;

const simpleEffects = [
  /** This card deals it, unless `by` is given. */
  z.strictObject({
    do: z.literal('damage'),
    to: subjectSchema,
    amount: amountSchema,
    by: z.enum(['host', 'it', 'that-card']).optional(),
  }),
  /** Each deals damage equal to its ATK to the other. */
  z.strictObject({ do: z.literal('fight'), card: cardsSchema, with: cardsSchema }),
  /** Prevents the next `amount` of damage this turn. */
  z.strictObject({ do: z.literal('shield'), to: subjectSchema, amount: amountSchema }),
  /** Its amounts are fixed as it resolves. */
  z.strictObject({
    do: z.literal('modify'),
    card: subjectSchema,
    ...changeFields,
    until: z.enum(DURATIONS).optional(),
  }),
  /**
   * `heal` erases damage. `freeze` keeps a card from recovering in its controller's next Recovery phase. `aim` only
   * targets or chooses, so that the effects after it can speak of "it".
   */
  z.strictObject({
    do: z.enum(['destroy', 'banish', 'rest', 'recover', 'freeze', 'heal', 'cancel', 'reveal', 'aim']),
    card: cardsSchema,
  }),
  /** Also mills, with `{ top: 3 }`. */
  z.strictObject({ do: z.literal('move'), card: cardsSchema, ...placing }),
  /** You gain control. */
  z.strictObject({ do: z.literal('control'), card: cardsSchema, until: z.enum(['turn', 'always']) }),
  z.strictObject({ do: z.enum(['add-counters', 'remove-counters']), card: cardsSchema, counter: counterSchema, count }),
  z.strictObject({ do: z.literal('token'), token: tokenSchema, count, player }),
  z.strictObject({ do: z.literal('draw'), count, player }),
  /** The player chooses, unless it is `random`, or `youChoose` from their revealed hand. `all` is the whole hand. */
  z.strictObject({
    do: z.literal('discard'),
    count: z.union([amountSchema, z.literal('all')]).optional(),
    player,
    filter: filterSchema.optional(),
    random: flag,
    youChoose: flag,
  }),
  z.strictObject({ do: z.enum(['gain-life', 'lose-life']), amount: amountSchema, player }),
  /** `count` will of one of these kinds, as you choose. Two different kinds at once are two effects. */
  z.strictObject({ do: z.literal('produce'), will: willKindsSchema, count }),
  /** In your own deck, which is then shuffled. A search with a filter may find nothing. */
  z.strictObject({
    do: z.literal('search'),
    deck: deckNameSchema.optional(),
    filter: filterSchema.optional(),
    ...howMany,
    ...placing,
    reveal: flag,
  }),
  /** You look at (or `reveal`) the top of a deck, `take` some, and put the `others` somewhere, in the order you like. */
  z.strictObject({
    do: z.literal('look'),
    count: amountSchema,
    of: player,
    deck: deckNameSchema.optional(),
    reveal: flag,
    take: z.strictObject({ filter: filterSchema.optional(), ...howMany, ...placing, reveal: flag }).optional(),
    others: z.enum([...DESTINATIONS, 'bottom-random']),
  }),
  z.strictObject({ do: z.literal('shuffle'), deck: deckNameSchema.optional(), player }),
  z.strictObject({ do: z.literal('reveal-hand'), player }),
  /** The match waits while the player carries out the printed text. With `aims`, they point at its targets first. */
  z.strictObject({
    do: z.literal('manual'),
    aims: flag,
    /** The printed line that it stands for. It is shown, and never read by the rules. */
    text: z.string().max(3000).optional(),
  }),
] as const;
export type SimpleEffect = z.infer<(typeof simpleEffects)[number]>;

export type Effect =
  | SimpleEffect
  | { do: 'if'; if: Condition; effects: Effect[]; otherwise?: Effect[] }
  /** "You may", "you may pay; if you do", and with `otherwise` "unless that player pays". */
  | { do: 'may'; player?: PlayerWord; cost?: Cost; effects?: Effect[]; otherwise?: Effect[] }
  /** Chosen on playing (W16). A text has one such choice at most, and not inside another effect. */
  | { do: 'modes'; count?: number; upTo?: true; modes: Effect[][] }
  /** At the next end of turn, through the chase. It remembers "it". */
  | { do: 'later'; effects: Effect[] };

export const effectsSchema: z.ZodType<Effect[]> = z.lazy(() => listOf(effectSchema, 12));

const effectSchema: z.ZodType<Effect> = z.discriminatedUnion('do', [
  ...simpleEffects,
  z.strictObject({
    do: z.literal('if'),
    if: conditionSchema,
    effects: effectsSchema,
    otherwise: effectsSchema.optional(),
  }),
  z.strictObject({
    do: z.literal('may'),
    player,
    cost: costSchema.optional(),
    effects: effectsSchema.optional(),
    otherwise: effectsSchema.optional(),
  }),
  z.strictObject({
    do: z.literal('modes'),
    count: countSchema.optional(),
    upTo: flag,
    modes: listOf(effectsSchema).min(2),
  }),
  z.strictObject({ do: z.literal('later'), effects: effectsSchema }),
]);

/** The lists of effects directly inside an effect. */
export function branchesOf(effect: Effect): Effect[][] {
  if (effect.do === 'modes') return effect.modes;
  if (effect.do === 'later') return [effect.effects];
  return effect.do === 'if' || effect.do === 'may' ? [effect.effects ?? [], effect.otherwise ?? []] : [];
}
