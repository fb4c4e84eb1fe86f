import { willContent } from '../../content/will.ts';
import { type Card, cardSchema } from '../../games/will/vocabulary/card.ts';
import type { Section } from '../../packs/section.ts';

export const CARDS: Section<Card> = {
  key: 'cards',
  schema: cardSchema,
  builtIn: () => willContent().cards,
  example: 'will/example.yaml',
  most: 12_000,
};
