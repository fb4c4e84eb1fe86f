/** The numbers and the conditions of a text. */
import { bounded } from '../limits.ts';
import { opponentOf, type Piece, type Side } from '../parts.ts';
import { countersOn, find, rulerOf, textAt } from '../pieces.ts';
import type { Amount, CardWord, Condition } from '../vocabulary/subjects.ts';
import { fits, isWithin, matching, xOf } from './filters.ts';
import { lastFigures, lastKnown, meaningOf, type Scope } from './scope.ts';

export function amountOf(scope: Scope, amount: Amount): number {
  return typeof amount === 'number' ? amount + 0 : bounded(counted(scope, amount) * (amount.times ?? 1));
}

/** How many to draw, choose or make: one unless it is given. */
export function countOf(scope: Scope, count: Amount | 'x' = 1): number {
  return Math.max(0, count === 'x' ? xOf(scope) : amountOf(scope, count));
}

function counted(scope: Scope, amount: Exclude<Amount, number>): number {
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
    case 'card':
      return matching(scope, amount.filter).length;
    case 'life':
      return state[sideOf(scope, amount.of)].life;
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

function sideOf({ item }: Scope, word: 'you' | 'opponent'): Side {
  return word === 'you' ? item.seat : opponentOf(item.seat);
}

export function holds(scope: Scope, condition: Condition | undefined): boolean {
  const { state, item } = scope;
  switch (condition?.test) {
    case undefined:
      return true;
    case 'count':
    case 'amount': {
      const value =
        condition.test === 'count' ? matching(scope, condition.filter).length : amountOf(scope, condition.amount);
      return condition.min === undefined && condition.max === undefined ? value > 0 : isWithin(scope, value, condition);
    }
    case 'fits':
      return knownCards(scope, condition.card).some((piece) => fits(scope, piece, condition.filter));
    case 'turn':
      return state.active === sideOf(scope, condition.of);
    case 'awakened':
      return item.awakened ?? lastKnown(state, item.source.id)?.awakened ?? false;
    case 'done':
      return item.done ?? false;
  }
}
