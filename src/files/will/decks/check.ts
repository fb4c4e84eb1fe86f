/** What is said of a deck list, to a player or by `longtable check deck`. */
import type { Deck } from '../../../games/will/decks.ts';
import { type Card, isManual } from '../../../games/will/vocabulary/card.ts';
import type { Shelf } from '../../../packs/section.ts';
import type { Words } from '../../../text/words.ts';
import { type Problem, problemText } from '../../problem.ts';
import { readDeck } from './read.ts';

interface Remark {
  where: string;
  message: string;
}

interface Counted {
  id: string;
  name: string;
  count: number;
  manual: boolean;
}

/** Plain text that quotes the list, so a message must escape it. */
export function deckProblemText(problem: Problem, words: Words): Remark {
  return problemText(problem, words, 'will-deck-file');
}

export async function checkDeck(
  file: { name: string; bytes: Uint8Array },
  shelf: Shelf,
  words: Words,
): Promise<{ problems: Remark[]; value: object | null; summary: string[] }> {
  const read = await readDeck(file, shelf, words.language);
  if (!read.ok) return { problems: read.problems.map((one) => deckProblemText(one, words)), value: null, summary: [] };
  const { ruler, main, stones } = read.deck;
  const notes = read.notes.map((one) => deckProblemText(one, words));
  return {
    problems: [],
    value: { ruler: counted([ruler])[0], main: counted(main), stones: counted(stones) },
    summary: [summaryOf(read.deck, words), ...notes.map(({ where, message }) => `${where}: ${message}`)],
  };
}

function counted(cards: readonly Card[]): Counted[] {
  return [...new Set(cards)].map((card) => ({
    id: card.id,
    name: card.names.en,
    count: cards.filter((one) => one === card).length,
    manual: isManual(card),
  }));
}

function summaryOf({ ruler, main, stones }: Deck, words: Words): string {
  const manual = [ruler, ...main, ...stones].filter(isManual).length;
  const values = { ruler: words.name(ruler.names), main: main.length, stones: stones.length, manual };
  return words.text('will-deck-file-summary', values);
}
