/** Decks, collections and their problems in words. */
import { type Problem, problemText, shortlist } from '../../../src/files/problem.ts';
import type { CardCounts } from '../../../src/games/kiumbi/content.ts';
import { allCards, type Card, findCard, type Pool } from '../../../src/games/kiumbi/pool.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';

/** The family of a list's problems. */
export const DECK_FILE = 'kiumbi-file';
export const CARD_TYPES = ['kiumbi', 'spell', 'portal'] as const;

/** In the pool's order. Those of a pack that has been removed are left out. */
export function cardsAmong(pool: Pool, counts: CardCounts): Card[] {
  return allCards(pool).filter(({ id }) => counts[id]);
}

/** A list that reads back as the same deck. */
export function listOf(pool: Pool, deck: CardCounts, words: Words): string[] {
  return [
    ...cardsAmong(pool, deck).map(({ id, names }) => `${deck[id]} ${words.name(names)}`),
    ...Object.entries(deck).flatMap(([id, count]) => (findCard(pool, id) ? [] : `${count} ${id}`)),
  ];
}

/** A line for each type of card that there is. */
export function linesByType(
  pool: Pool,
  counts: CardCounts,
  words: Words,
  types: readonly string[] = CARD_TYPES,
): Markup[] {
  return types.flatMap((type) => {
    const cards = cardsAmong(pool, counts).filter((card) => card.type === type);
    const list = cards.map(({ id, names }) => `${words.name(names)} ×${counts[id]}`).join(', ');
    return list ? [words.markup(`kiumbi-cards-${type}`, { list })] : [];
  });
}

export function problemLines(problems: readonly Problem[], words: Words): Markup[] {
  return shortlist(problems).map((one) => {
    const { where, message } = problemText(one, words, DECK_FILE);
    return md`- ${(one.place.line ?? one.place.row) ? words.text('kiumbi-problem-at', { where, message }) : message}`;
  });
}
