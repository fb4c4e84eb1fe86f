/** What a text speaks of: cards, players, amounts and conditions. "You" is the controller of the card or ability. */
import { z } from 'zod';
import {
  attributesSchema,
  CARD_TYPES,
  counterSchema,
  countSchema,
  deckNameSchema,
  figureSchema,
  flag,
  listOf,
  nameSchema,
  qualitiesSchema,
  racesSchema,
  ZONES,
} from './terms.ts';

const fixedLimitSchema = z.union([figureSchema, z.literal('x')]);
/** Both ends are included. */
const range = { min: fixedLimitSchema.optional(), max: fixedLimitSchema.optional() };
const fixedRangeSchema = z.strictObject(range);

export const sideSchema = z.enum(['you', 'opponent']);
const typesSchema = listOf(z.enum(CARD_TYPES));

/** `battling` is attacking or blocking, and `new` came under its controller this turn. */
export const CARD_STATES = ['rested', 'recovered', 'attacking', 'blocking', 'battling', 'damaged', 'new'] as const;

/** A card must fit every field. Within a list, one entry is enough; within a `not` list, one is too many. */
const fixedFilterSchema = z.strictObject({
  /** The field unless given. A Ruler in its area is found there only if `type` names `ruler` (W27). */
  zone: z.enum(ZONES).exclude(['deck', 'stones']).optional(),
  /** Outside the field and the chase, the owner. */
  controller: sideSchema.optional(),
  type: typesSchema.optional(),
  notType: typesSchema.optional(),
  race: racesSchema.optional(),
  notRace: racesSchema.optional(),
  attribute: attributesSchema.optional(),
  notAttribute: attributesSchema.optional(),
  keyword: qualitiesSchema.optional(),
  notKeyword: qualitiesSchema.optional(),
  /** The English name, whole or in part. */
  name: listOf(nameSchema).optional(),
  notName: listOf(nameSchema).optional(),
  nameHas: nameSchema.optional(),
  /** The total cost. */
  cost: fixedRangeSchema.optional(),
  atk: fixedRangeSchema.optional(),
  /** Before damage. */
  def: fixedRangeSchema.optional(),
  state: z.enum(CARD_STATES).optional(),
  /** It has at least one of these. */
  counter: counterSchema.optional(),
  token: z.boolean().optional(),
  /** Whether a stone is a Special one. */
  special: z.boolean().optional(),
  /** Not this card. */
  other: flag,
  /** In the chase, abilities in place of cards. The other fields then describe the ability's source. */
  ability: z.enum(['activated', 'triggered', 'any']).optional(),
});

/**
 * - `self` is this card, and `host` the one that it is added to;
 * - `that-card` is the card that a trigger's event is about, and `other-card` the second one in it: the blocker or
 *   the blocked, the attacked unit, or the other end of the damage;
 * - `it` is whatever the text last targeted, chose, found, took, made or took `all` of, and before that `that-card`.
 *   In an effect's own amounts it is still the earlier one, if there was one.
 */
export const CARD_WORDS = ['self', 'host', 'it', 'that-card', 'other-card'] as const;
const cardWordSchema = z.enum(CARD_WORDS);
export type CardWord = z.infer<typeof cardWordSchema>;

/** `that-player` is the player last targeted, and before that the one in a trigger's event. */
export const PLAYER_WORDS = [
  'you',
  'opponent',
  'each-player',
  'that-player',
  'its-controller',
  'target-player',
  'target-opponent',
] as const;
export const playerSchema = z.enum(PLAYER_WORDS);
export type PlayerWord = z.infer<typeof playerSchema>;

/** The count is multiplied by `times`, which may be negative. */
const times = figureSchema.optional();
const measures = [
  /** `that-much` is the damage or life in a trigger's event, and `it` is how many cards "it" stands for. */
  z.strictObject({ per: z.enum(['x', 'that-much', 'it']), times }),
  /** A card that has left the field counts as it last was. */
  z.strictObject({ per: z.enum(['atk', 'def', 'cost']), of: cardWordSchema, times }),
  z.strictObject({ per: z.literal('counter'), counter: counterSchema, of: z.enum([...CARD_WORDS, 'ruler']), times }),
  /** `played` is the number of cards played this turn. */
  z.strictObject({ per: z.enum(['life', 'played']), of: sideSchema, times }),
] as const;

/** A filter's limit may count cards, but only by a filter whose own limits are fixed: counts never nest further. */
const limitSchema = z.union([
  fixedLimitSchema,
  z.discriminatedUnion('per', [
    ...measures,
    z.strictObject({ per: z.literal('card'), filter: fixedFilterSchema, times }),
  ]),
]);
const rangeSchema = z
  .strictObject({ min: limitSchema.optional(), max: limitSchema.optional() })
  .meta({ id: 'will-range' });
export type Range = z.infer<typeof rangeSchema>;

export const filterSchema = fixedFilterSchema
  .extend({
    cost: rangeSchema.optional(),
    atk: rangeSchema.optional(),
    def: rangeSchema.optional(),
  })
  .meta({ id: 'will-filter' });
export type Filter = z.infer<typeof filterSchema>;

export const amountSchema = z
  .union([
    figureSchema,
    z.discriminatedUnion('per', [...measures, z.strictObject({ per: z.literal('card'), filter: filterSchema, times })]),
  ])
  .meta({ id: 'will-amount' });
export type Amount = z.infer<typeof amountSchema>;

/** One unless `count` is given. With `upTo`, fewer or none will do. */
export const howMany = { count: z.union([countSchema, z.literal('x')]).optional(), upTo: flag };

const cardForms = [
  /** Chosen on playing (W16). `or` lets a player be the target instead. */
  z.strictObject({ target: filterSchema, ...howMany, or: z.enum(['player', 'opponent']).optional() }),
  z.strictObject({ all: filterSchema }),
  /** Chosen on resolving, by you unless `by` is given. The filter's "you" is the chooser. */
  z.strictObject({ choose: filterSchema, ...howMany, by: playerSchema.optional(), random: flag }),
  /** The top cards of a deck: your main deck, unless `of` or `deck` is given. They are "it" only once moved. */
  z.strictObject({ top: amountSchema, of: playerSchema.optional(), deck: deckNameSchema.optional() }),
] as const;

/** `ruler` is your Ruler or J-Ruler. */
export const cardsSchema = z.union([z.enum([...CARD_WORDS, 'ruler']), ...cardForms]).meta({ id: 'will-cards' });
export type Cards = z.infer<typeof cardsSchema>;

export const subjectSchema = z
  .union([z.enum([...CARD_WORDS, 'ruler', ...PLAYER_WORDS]), ...cardForms])
  .meta({ id: 'will-subject' });
export type Subject = z.infer<typeof subjectSchema>;

const simpleConditions = [
  /** How many cards fit. With neither `min` nor `max`, at least one. */
  z.strictObject({ test: z.literal('count'), filter: filterSchema, ...range }),
  z.strictObject({ test: z.literal('amount'), amount: amountSchema, ...range }),
  /** The card fits the filter, wherever it is. */
  z.strictObject({ test: z.literal('fits'), card: cardWordSchema, filter: filterSchema }),
  z.strictObject({ test: z.literal('turn'), of: sideSchema }),
  /** This card was played with its Awakening (W49). */
  z.strictObject({ test: z.literal('awakened') }),
  /** "If you do": the last effect on cards had at least one to act on. */
  z.strictObject({ test: z.literal('done') }),
] as const;

export type Condition =
  | z.infer<(typeof simpleConditions)[number]>
  | { test: 'all' | 'any'; of: Condition[] }
  | { test: 'not'; of: Condition };

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.discriminatedUnion('test', [
    ...simpleConditions,
    z.strictObject({ test: z.enum(['all', 'any']), of: listOf(conditionSchema) }),
    z.strictObject({ test: z.literal('not'), of: conditionSchema }),
  ]),
);
