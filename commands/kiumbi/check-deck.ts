/** `longtable check deck --game kiumbi`. */
import { deckFrom, lexiconOf } from '../../src/files/kiumbi/deck.ts';
import { readListFile } from '../../src/files/kiumbi/list.ts';
import { listedFor, type Problem, problemText } from '../../src/files/problem.ts';
import { type Deck, deckSize } from '../../src/games/kiumbi/deck.ts';
import { cardOf } from '../../src/games/kiumbi/pool.ts';
import type { Shelf } from '../../src/packs/section.ts';
import type { Words } from '../../src/text/words.ts';
import type { Checked } from '../match/game-module.ts';
import { DECK_FILE, listOf } from './heroes/deck-text.ts';
import { poolOn } from './sections.ts';

export async function checkDeck(
  file: { name: string; bytes: Uint8Array },
  shelf: Shelf,
  words: Words,
): Promise<Checked> {
  const pool = await poolOn(shelf);
  const list = readListFile(file.bytes, lexiconOf(pool, words.language));
  const { deck, problems } = deckFrom(list, pool);
  const worded = (some: Problem[]): Checked['problems'] =>
    listedFor(file.name, some).map((one) => problemText(one, words, DECK_FILE));
  if (problems.length > 0) return { problems: worded(problems), value: null, summary: [] };

  const part = (ofPortals: boolean): Deck =>
    Object.fromEntries(Object.entries(deck).filter(([id]) => (cardOf(pool, id).type === 'portal') === ofPortals));
  return {
    problems: [],
    value: { cards: part(false), portals: part(true) },
    summary: [
      words.text('kiumbi-deck-size', deckSize(pool, deck)),
      ...listOf(pool, deck, words),
      ...worded(list.notes).map(({ where, message }) => `${where}: ${message}`),
    ],
  };
}
