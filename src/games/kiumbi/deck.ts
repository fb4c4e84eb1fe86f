/** Which battle decks a hero may declare (K2 to K4). */
import type { CardCounts } from './content.ts';
import type { Hero } from './hero.ts';
import { findCard, mayUse, type Pool } from './pool.ts';

export const DECK_LIMITS = { least: 5, most: 15, copies: 3, portals: 3 } as const;
/** However many artifacts a hero has. */
const LARGEST_DECK = 40;

/** How many of each card, portal cards included. */
export type Deck = CardCounts;

export type DeckProblem =
  | { problem: 'too-few-cards'; count: number; least: number }
  | { problem: 'too-many-cards' | 'too-many-portals'; count: number; most: number }
  | { problem: 'unknown-card'; card: string }
  | { problem: 'too-many-copies'; card: string; count: number; most: number }
  /** `faction` is the spell's. */
  | { problem: 'other-faction'; card: string; faction: string }
  | { problem: 'not-owned'; card: string; count: number; owned: number };

/** Without a collection, every card is lent, as in an `open` battle. */
export type DeckOwner = Pick<Hero, 'faction' | 'artifacts'> & Partial<Pick<Hero, 'collection'>>;

export function deckLimit(pool: Pool, artifacts: readonly string[]): number {
  const owned = pool.artifacts.filter(({ id }) => artifacts.includes(id));
  return Math.min(
    LARGEST_DECK,
    owned.reduce<number>((most, { extraCards }) => most + extraCards, DECK_LIMITS.most),
  );
}

/** Portal cards are counted apart. A card that the pool lacks counts among the others. */
export function deckSize(pool: Pool, deck: Deck): { cards: number; portals: number } {
  const size = { cards: 0, portals: 0 };
  for (const [id, count] of Object.entries(deck)) {
    size[findCard(pool, id)?.type === 'portal' ? 'portals' : 'cards'] += count;
  }
  return size;
}

/** Every problem at once; none if the deck is legal. */
export function deckProblems(pool: Pool, deck: Deck, owner: DeckOwner): DeckProblem[] {
  const { cards, portals } = deckSize(pool, deck);
  const most = deckLimit(pool, owner.artifacts);
  const problems: DeckProblem[] = [];
  if (cards < DECK_LIMITS.least) problems.push({ problem: 'too-few-cards', count: cards, least: DECK_LIMITS.least });
  if (cards > most) problems.push({ problem: 'too-many-cards', count: cards, most });
  if (portals > DECK_LIMITS.portals) {
    problems.push({ problem: 'too-many-portals', count: portals, most: DECK_LIMITS.portals });
  }
  return [...problems, ...Object.entries(deck).flatMap(([id, count]) => cardProblems(pool, id, count, owner))];
}

function cardProblems(pool: Pool, id: string, count: number, { faction, collection }: DeckOwner): DeckProblem[] {
  const card = findCard(pool, id);
  if (!card) return [{ problem: 'unknown-card', card: id }];
  const problems: DeckProblem[] = [];
  if (card.type !== 'portal' && count > DECK_LIMITS.copies) {
    problems.push({ problem: 'too-many-copies', card: id, count, most: DECK_LIMITS.copies });
  }
  if (card.type === 'spell' && card.faction && !mayUse(faction, card)) {
    problems.push({ problem: 'other-faction', card: id, faction: card.faction });
  }
  const owned = collection ? (collection[id] ?? 0) : count;
  if (owned < count) problems.push({ problem: 'not-owned', card: id, count, owned });
  return problems;
}
