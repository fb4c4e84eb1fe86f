/** The smallest words of a card: types, attributes, keywords and costs in will. */
import { z } from 'zod';

export const CARD_TYPES = ['resonator', 'chant', 'addition', 'regalia', 'stone', 'ruler', 'j-ruler'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const ATTRIBUTES = ['light', 'fire', 'water', 'wind', 'darkness'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** `void` will pays only the free part of a cost. */
export const WILL_KINDS = [...ATTRIBUTES, 'moon', 'time', 'void'] as const;
export type WillKind = (typeof WILL_KINDS)[number];

/** W38 to W51. Enter is a trigger, and Awakening and Energize are fields of a card. */
export const KEYWORDS = [
  'flying',
  'swiftness',
  'first-strike',
  'precision',
  'pierce',
  'explode',
  'drain',
  'barrier',
  'imperishable',
  'quickcast',
  'remnant',
  'eternal',
  'bane',
] as const;
export type Keyword = (typeof KEYWORDS)[number];

/** Sentences that work like keywords, and are printed, gained and lost like them. */
export const TRAITS = [
  'cannot-attack',
  'cannot-block',
  'cannot-be-blocked',
  'cannot-be-attacked',
  /** By either player, unlike Barrier. */
  'cannot-be-targeted',
  'cannot-be-cancelled',
  /** In its controller's Recovery phase. */
  'does-not-recover',
  'enters-rested',
] as const;
export type Trait = (typeof TRAITS)[number];
export type Quality = Keyword | Trait;

/** `deck` is the main deck (W54), and `stones` the magic stone deck. */
export const ZONES = ['field', 'hand', 'graveyard', 'removed', 'chase', 'deck', 'stones'] as const;

/** `top`, `bottom` and `shuffle` are in the owner's deck: the stone deck for a stone, and otherwise the main deck. */
export const DESTINATIONS = ['hand', 'field', 'graveyard', 'removed', 'top', 'bottom', 'shuffle'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const MOST_FIGURE = 99_900;

export function listOf<Item extends z.ZodType>(item: Item, most = 8): z.ZodArray<Item> {
  return z.array(item).min(1).max(most);
}

export const flag = z.literal(true).optional();
export const countSchema = z.int().min(1).max(20);
export const figureSchema = z.int().min(-MOST_FIGURE).max(MOST_FIGURE);
export const attributesSchema = listOf(z.enum(ATTRIBUTES));
export const willKindsSchema = listOf(z.enum(WILL_KINDS));
export const qualitiesSchema = listOf(z.enum([...KEYWORDS, ...TRAITS]), 21);
export const nameSchema = z.string().trim().min(1).max(100);
/** Races are compared exactly, so a pack spells each in one way. */
export const racesSchema = listOf(z.string().trim().min(1).max(60));
export const deckNameSchema = z.enum(['deck', 'stones']);
export type DeckName = z.infer<typeof deckNameSchema>;

/** One that is named by figures changes ATK and DEF by them. */
export const counterSchema = z
  .string()
  .regex(/^([+-]\d{1,4}\/[+-]\d{1,4}|\p{Ll}[\p{Ll}\d' -]{0,29})$/u, 'pack-problem-will-counter');

const COST_HELP = 'pack-problem-will-cost';
/** W light, R fire, U water, G wind, B darkness, M moon, T time, X as chosen, and last the free number (W10). */
export const willCostSchema = z.union(
  [z.int().min(0).max(99), z.string().regex(/^(?=.)[WRUGBMTX]{0,16}\d{0,2}$/, COST_HELP)],
  COST_HELP,
);
export type WillCost = z.infer<typeof willCostSchema>;

export interface Price {
  symbols: WillKind[];
  free: number;
  /** How many times X is paid. */
  xs: number;
}

const LETTERS = 'WRUGBMT';

export function priceOf(cost: WillCost = 0): Price {
  if (typeof cost === 'number') return { symbols: [], free: cost, xs: 0 };
  const price: Price = { symbols: [], free: 0, xs: 0 };
  for (const letter of cost) {
    const kind = WILL_KINDS[LETTERS.indexOf(letter)];
    if (kind) price.symbols.push(kind);
    else if (letter === 'X') price.xs++;
    else price.free = price.free * 10 + Number(letter);
  }
  return price;
}

/** X counts as 0. */
export function totalCost(cost: WillCost | undefined): number {
  const { symbols, free } = priceOf(cost);
  return symbols.length + free;
}

/** As on a card, such as "WW1". */
export function writtenCost({ symbols, free }: { symbols: readonly WillKind[]; free: number }): string {
  const letters = symbols.map((kind) => LETTERS[WILL_KINDS.indexOf(kind)]).join('');
  return free > 0 || letters === '' ? `${letters}${free}` : letters;
}
