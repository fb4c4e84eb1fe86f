/** The numbers that a text reads off a card, a player or its own item. */
import { opponentOf, type Piece, type Side } from '../parts.ts';
import { countersOn, find, rulerOf, textAt } from '../pieces.ts';
import type { Amount, CardWord } from '../vocabulary/subjects.ts';
import { lastFigures, lastKnown, meaningOf, type Scope } from './scope.ts';

/** Outside a chase item, X is what the card was played with. */
export function xOf({ state, item }: Scope): number {
  return item.x ?? lastKnown(state, item.source.id)?.x ?? 0;
}

/** Before its `times`. */
export function measureOf(scope: Scope, amount: Exclude<Amount, number | { per: 'card' }>): number {
  const { state, item } = scope;
  const sum = (word: CardWord, each: (piece: Piece) => number): number =>
    knownCards(scope, word).reduce((total, piece) => total + each(piece), 0);
  switch (amount.per) {
    case 'x':
      return xOf(scope);
    case 'that-much':
      return item.much ?? 0;
    case 'it':
      return item.it?.length ?? 0;
    case 'life':
      return state[sideOf(scope, amount.of)].life;
    case 'played':
      return state.cardsPlayed[sideOf(scope, amount.of)];
    case 'cost':
      return sum(amount.of, (piece) => textAt(state, piece).cost);
    case 'counter':
      if (amount.of === 'ruler') return countersOn(rulerOf(state, item.seat), amount.counter);
      return sum(amount.of, (piece) => countersOn(lastKnown(state, piece.id), amount.counter));
    default: {
      const figure = amount.per;
      return sum(amount.of, (piece) => lastFigures(scope, piece)[figure]);
    }
  }
}

/** Those that have just left the field are as they were there. */
export function knownCards(scope: Scope, word: CardWord): Piece[] {
  const { state, item } = scope;
  return meaningOf(scope, word).flatMap(
    (id) => lastKnown(state, id) ?? find(state, id) ?? (word === 'self' ? item.source : []),
  );
}

export function sideOf({ item }: Scope, word: 'you' | 'opponent'): Side {
  return word === 'you' ? item.seat : opponentOf(item.seat);
}
