/** Whether a text's "if" holds. */
import type { Condition } from '../vocabulary/subjects.ts';
import { amountOf, fits, isWithin, matching } from './filters.ts';
import { knownCards, sideOf } from './measures.ts';
import { lastKnown, type Scope } from './scope.ts';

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
    case 'all':
      return condition.of.every((each) => holds(scope, each));
    case 'any':
      return condition.of.some((each) => holds(scope, each));
    case 'not':
      return !holds(scope, condition.of);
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
