/** What a player brings (W2), and what a match starts from. */
import { fold } from '../../engine/names.ts';
import type { Side } from './parts.ts';
import type { Card } from './vocabulary/card.ts';

export const MAIN_SIZE = { least: 40, most: 60 };
export const STONES_SIZE = { least: 10, most: 20 };
export const MOST_COPIES = 4;

/** A card is listed once for each copy. */
export interface Deck {
  ruler: Card;
  main: readonly Card[];
  stones: readonly Card[];
}

export const FIRST_DRAWS = ['draw', 'skip'] as const;
export const RESPONSES = ['fast', 'discreet'] as const;

export interface Setup {
  decks: Record<Side, Deck>;
  /** Cards that everyone knows to exist, each once. `guess` draws the opponent's unseen cards from them. */
  pool: readonly Card[];
  /** W8. */
  firstDraw: (typeof FIRST_DRAWS)[number];
  /** W21. */
  responses: (typeof RESPONSES)[number];
}

export type DeckProblem =
  | { problem: 'no-ruler' }
  | { problem: 'main-size' | 'stones-size'; count: number; least: number; most: number }
  | { problem: 'too-many-copies'; card: Card; count: number; most: number }
  | { problem: 'misplaced'; card: Card; part: keyof Deck };

/** All that keeps a deck from being legal. */
export function deckProblems({ ruler, main, stones }: Omit<Deck, 'ruler'> & { ruler?: Card }): DeckProblem[] {
  const problems: DeckProblem[] = [];
  if (!ruler) problems.push({ problem: 'no-ruler' });
  else if (ruler.type !== 'ruler') problems.push({ problem: 'misplaced', card: ruler, part: 'ruler' });

  for (const [problem, count, size] of [
    ['main-size', main.length, MAIN_SIZE],
    ['stones-size', stones.length, STONES_SIZE],
  ] as const) {
    if (count < size.least || count > size.most) problems.push({ problem, count, ...size });
  }
  for (const { card } of byName(main)) {
    if (['stone', 'ruler', 'j-ruler'].includes(card.type)) problems.push({ problem: 'misplaced', card, part: 'main' });
  }
  for (const { card } of byName(stones)) {
    if (card.type !== 'stone') problems.push({ problem: 'misplaced', card, part: 'stones' });
  }
  for (const { card, count } of byName([...main, ...stones])) {
    const isLimited = card.type !== 'stone' || card.special;
    if (isLimited && count > MOST_COPIES) problems.push({ problem: 'too-many-copies', card, count, most: MOST_COPIES });
  }
  return problems;
}

/** Reprints share a name, and count together. */
function byName(cards: readonly Card[]): { card: Card; count: number }[] {
  const groups = new Map<string, { card: Card; count: number }>();
  for (const card of cards) {
    const name = fold(card.names.en);
    groups.set(name, { card, count: (groups.get(name)?.count ?? 0) + 1 });
  }
  return [...groups.values()];
}
