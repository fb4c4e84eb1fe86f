import { z } from 'zod';
import { type Names, namesSchema } from '../engine/names.ts';
import type { Deck } from '../games/will/decks.ts';
import { type Card, cardSchema } from '../games/will/vocabulary/card.ts';
import { ATTRIBUTES, type Attribute } from '../games/will/vocabulary/terms.ts';
import { readBuiltIn } from './built-in.ts';

export interface StarterDeck extends Deck {
  id: string;
  names: Names;
  attribute: Attribute;
}

export interface WillContent {
  cards: Card[];
  /** One for each attribute. */
  decks: StarterDeck[];
}

const countsSchema = z.record(z.string(), z.int().min(1));
const fileSchema = z.strictObject({
  deck: z.strictObject({
    id: z.string(),
    names: namesSchema,
    attribute: z.enum(ATTRIBUTES),
    ruler: z.string(),
    main: countsSchema,
    stones: countsSchema,
  }),
  cards: z.array(cardSchema),
});

let content: WillContent | undefined;

/** The cards and starter decks that come with the bot, read once. */
export function willContent(): WillContent {
  if (!content) {
    const files = ATTRIBUTES.map((attribute) => readBuiltIn(`will/${attribute}.yaml`, fileSchema));
    content = { cards: files.flatMap(({ cards }) => cards), decks: files.map(deckOf) };
  }
  return content;
}

function deckOf({ deck, cards }: z.infer<typeof fileSchema>): StarterDeck {
  const cardOf = (id: string): Card => {
    const card = cards.find((one) => one.id === id);
    if (!card) throw new Error(`content/will/${deck.attribute}.yaml has no card "${id}"`);
    return card;
  };
  const copies = (counts: Record<string, number>): Card[] =>
    Object.entries(counts).flatMap(([id, count]) => Array<Card>(count).fill(cardOf(id)));
  return { ...deck, ruler: cardOf(deck.ruler), main: copies(deck.main), stones: copies(deck.stones) };
}
