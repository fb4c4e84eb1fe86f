/** Cards between the deck and the hand (K12, K22, K24). */
import { confide, type Draft, roll, tell, without } from './draft.ts';
import { OPENING_CARDS } from './hero.ts';
import type { Side } from './places.ts';
import { cardOf, type Pool } from './pool.ts';
import type { HeroState } from './state.ts';
import type { Secrets } from './view.ts';

export function putInDeck(hero: HeroState, cards: readonly string[]): void {
  if (cards.length > 0) hero.deck = [...hero.deck, ...cards].sort();
}

export function pickCards(draft: Draft, side: Side, cards: string[]): void {
  const hero = draft.state.heroes[side];
  for (const card of cards) hero.deck = without(hero.deck, card);
  hero.hand = [...hero.hand, ...cards];
  confide(draft, { type: 'you-picked', side, cards });
  if (hero.hand.length === OPENING_CARDS) tell(draft, { type: 'ready', side });
}

/** The cheapest kiumbi that make up the opening hand, and then the cheapest spells. */
export function suggestedCards(pool: Pool, { hand, deck }: Pick<Secrets, 'hand' | 'deck'>): string[] {
  const LAST = 100;
  const rank = (id: string): number => {
    const card = cardOf(pool, id);
    return card.type === 'kiumbi' ? card.cost : LAST + (card.type === 'spell' ? card.cost : 0);
  };
  return deck.toSorted((one, other) => rank(one) - rank(other)).slice(0, OPENING_CARDS - hand.length);
}

export function drawCards(draft: Draft, side: Side, wanted: number): void {
  const hero = draft.state.heroes[side];
  returnLastDrawn(draft, side, true);
  const cards: string[] = [];
  const deck = [...hero.deck];
  while (cards.length < wanted && deck.length > 0) cards.push(...deck.splice(roll(draft, deck.length) - 1, 1));
  hero.deck = deck;
  hero.hand = [...hero.hand, ...cards];
  tell(draft, { type: 'drew', side, count: cards.length });
  if (cards.length > 0) confide(draft, { type: 'you-drew', side, cards });
}

export function returnLastDrawn(draft: Draft, side: Side, forced: boolean): void {
  const { hand, figures } = draft.state.heroes[side];
  if (hand.length > figures.hand) giveBack(draft, side, hand.slice(0, figures.hand), hand.slice(figures.hand), forced);
}

export function returnCard(draft: Draft, side: Side, card: string): void {
  giveBack(draft, side, without(draft.state.heroes[side].hand, card), [card], false);
}

function giveBack(draft: Draft, side: Side, kept: string[], cards: string[], forced: boolean): void {
  const hero = draft.state.heroes[side];
  hero.hand = kept;
  putInDeck(hero, cards);
  tell(draft, { type: 'returned', side, count: cards.length, forced });
  confide(draft, { type: 'you-returned', side, cards });
}
