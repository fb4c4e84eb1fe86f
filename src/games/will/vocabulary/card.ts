/** A card, as it is written in YAML or compiled from printed text. What the schema has read, it reads again unchanged. */
import { z } from 'zod';
import { abilitySchema } from './abilities.ts';
import { branchesOf, cardNamesSchema, costSchema, type Effect, effectsSchema } from './effects.ts';
import { amountSchema, conditionSchema, filterSchema } from './subjects.ts';
import {
  attributesSchema,
  CARD_TYPES,
  counterSchema,
  figureSchema,
  flag,
  listOf,
  qualitiesSchema,
  racesSchema,
  willCostSchema,
  willKindsSchema,
} from './terms.ts';

/** A card's lists and mappings: how deep they may nest, and how many values they may hold in all. */
export const DEEPEST_CARD = 16;
export const LARGEST_CARD = 600;

const faceFields = {
  names: cardNamesSchema,
  /** The name of an icon of game-icons.net. */
  icon: z.string().min(1).max(60).optional(),
  type: z.enum(CARD_TYPES),
  attributes: attributesSchema.optional(),
  races: racesSchema.optional(),
  /** Free, unless given. */
  cost: willCostSchema.optional(),
  /** 0, unless given (W57). */
  atk: figureSchema.min(0).optional(),
  def: figureSchema.min(0).optional(),
  keywords: qualitiesSchema.optional(),
  /** Barrier with a qualifier (W45). */
  barrierFrom: filterSchema.optional(),
  /** Counters that it enters the field with, or a Ruler starts with. One, unless `count` is given. */
  entersWith: z.strictObject({ counter: counterSchema, count: amountSchema.optional() }).optional(),
  abilities: listOf(abilitySchema).optional(),
  /** The text as its publisher printed it. It is shown, and never read by the rules. */
  printed: z.string().max(3000).optional(),
  /** Its player carries out its text. Its effects, if it has any, are `manual` cues, or produce will. */
  manual: flag,
};

/** A card that is being played can be neither rested nor given up to pay for itself. */
const surchargeSchema = costSchema.omit({ rest: true, self: true });

const plainCardSchema = z.strictObject({
  id: z.string().regex(/^[\p{L}\p{N}][^\s/]{0,39}$/u, 'pack-problem-will-id'),
  ...faceFields,

  /** What a chant does. */
  effects: effectsSchema.optional(),
  /** What an addition is added to (W18). */
  addTo: filterSchema.optional(),
  /** Paid on top of its cost. */
  extraCost: surchargeSchema.optional(),
  /** It can be played only if this holds. */
  playIf: conditionSchema.optional(),
  /** The surcharge (W49). The text that it grants is under the condition `awakened`. */
  awakening: surchargeSchema.optional(),

  /** A Special stone, of which a deck has four at most (W2). Any other, without text, rests for will (W57). */
  special: flag,

  /** A Ruler's Judgment, and the face that it turns up (W25). */
  judgment: z.strictObject({ cost: costSchema, if: conditionSchema.optional() }).optional(),
  jRuler: z.strictObject({ ...faceFields, type: z.literal('j-ruler') }).optional(),
  /** The token yields one will, of one of these kinds (W52). */
  energize: willKindsSchema.optional(),
});
export type Card = z.infer<typeof plainCardSchema>;
/** One side of a card. Only a Ruler has two. */
export type Face = Pick<Card, keyof typeof faceFields>;

const ONLY_FOR = {
  effects: 'chant',
  addTo: 'addition',
  special: 'stone',
  judgment: 'ruler',
  jRuler: 'ruler',
  energize: 'ruler',
} as const;

/** `message` is the end of a Fluent id. */
type Problem = { path: (string | number)[]; message: string; params?: Record<string, string> };

function problemsOf(card: Card): Problem[] {
  const problems: Problem[] = Object.entries(ONLY_FOR)
    .filter(([field, type]) => card[field as keyof Card] !== undefined && card.type !== type)
    .map(([field, type]) => ({ path: [field], message: 'only-for', params: { field, type } }));
  if (card.type === 'j-ruler') problems.push({ path: ['type'], message: 'j-ruler' });
  if (card.judgment && !card.jRuler) problems.push({ path: ['judgment'], message: 'no-j-ruler' });
  if (card.awakening?.cards && card.extraCost?.cards) {
    problems.push({ path: ['awakening'], message: 'two-card-costs' });
  }
  problems.push(...textProblems(card, card.effects, ['effects']), ...abilityProblems(card, []));
  return card.jRuler ? [...problems, ...abilityProblems(card.jRuler, ['jRuler'])] : problems;
}

function abilityProblems(face: Face, path: string[]): Problem[] {
  return (face.abilities ?? []).flatMap((ability, index) => {
    const place = [...path, 'abilities', index];
    if ('effects' in ability) return textProblems(face, ability.effects, [...place, 'effects']);
    return face.manual ? [{ path: place, message: 'half-manual' }] : [];
  });
}

function textProblems(face: Face, effects: Effect[] | undefined, path: Problem['path']): Problem[] {
  if (!effects) return [];
  const inside = (effect: Effect): Effect[] => branchesOf(effect).flatMap((list) => list.flatMap(withInside));
  const withInside = (effect: Effect): Effect[] => [effect, ...inside(effect)];
  const isModes = (effect: Effect): boolean => effect.do === 'modes';
  const kinds = effects.flatMap(withInside).map((effect) => effect.do);
  if (effects.filter(isModes).length > 1 || effects.flatMap(inside).some(isModes)) {
    return [{ path, message: 'modes' }];
  }
  if (face.manual ? kinds.some((kind) => kind !== 'manual' && kind !== 'produce') : kinds.includes('manual')) {
    return [{ path, message: 'half-manual' }];
  }
  return [];
}

/** It stops at the limits, so a value that is huge, or that holds itself, costs no more than one that is allowed. */
function isWithinLimits(card: unknown): boolean {
  let values = 0;
  const fits = (value: unknown, depth: number): boolean =>
    ++values <= LARGEST_CARD &&
    (typeof value !== 'object' ||
      value === null ||
      (depth <= DEEPEST_CARD && Object.values(value).every((part) => fits(part, depth + 1))));
  return fits(card, 1);
}

export const cardSchema: z.ZodType<Card> = z.preprocess(
  (card, context) => {
    if (!isWithinLimits(card)) {
      const params = { values: LARGEST_CARD, depth: DEEPEST_CARD };
      context.addIssue({ code: 'custom', message: 'pack-problem-will-too-large', params });
    }
    return card;
  },
  plainCardSchema.superRefine((card, context) => {
    for (const problem of problemsOf(card)) {
      context.addIssue({ code: 'custom', ...problem, message: `pack-problem-will-${problem.message}` });
    }
  }),
);

/** Whether either face is left to its player. */
export function isManual(card: Card): boolean {
  return card.manual === true || card.jRuler?.manual === true;
}
