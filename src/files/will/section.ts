import { willContent } from '../../content/will.ts';
import { type Card, cardSchema } from '../../games/will/vocabulary/card.ts';
import type { Section, Shelf } from '../../packs/section.ts';
import { CARD_FILE } from './card-file/format.ts';
import { flawsOf, racesIn } from './vet.ts';

/** Every card of a pack is vetted against the same shelf, which is read once. */
const races = new WeakMap<Shelf, Promise<Map<string, string>>>();

export const CARDS: Section<Card> = {
  key: 'cards',
  schema: cardSchema,
  builtIn: () => willContent().cards,
  example: 'will/example.yaml',
  most: 12_000,
  foreign: CARD_FILE,
  async vet(card, shelf) {
    const known = races.get(shelf) ?? shelf.all(CARDS).then(racesIn);
    races.set(shelf, known);
    return flawsOf(card, await known);
  },
};
