/** Which cards a filter describes, and what an amount comes to. Each may depend on the other. */
import { bounded } from '../limits.ts';
import { type Permanent, type Piece, SIDES } from '../parts.ts';
import { isPermanent, textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import { cardOf, TOKEN_MARK } from '../view.ts';
import type { Amount, Filter, Range } from '../vocabulary/subjects.ts';
import { measureOf, xOf } from './measures.ts';
import { figuresOf, type Scope } from './scope.ts';

/** The cards in the filter's zone that fit it. */
export function matching(scope: Scope, filter: Filter): Piece[] {
  return piecesIn(scope.state, filter).filter((piece) => fits(scope, piece, filter));
}

function piecesIn(state: State, { zone = 'field' }: Filter): readonly Piece[] {
  if (zone === 'field') return state.field;
  if (zone === 'chase') return state.chase.filter(({ what }) => what === 'card').map(({ source }) => source);
  return SIDES.flatMap((side) => state[side][zone]);
}

/** It does not look at the filter's zone. */
export function fits(scope: Scope, piece: Piece, filter: Filter): boolean {
  const { state, item } = scope;
  if (filter.controller && (filter.controller === 'you') !== (piece.seat === item.seat)) return false;
  if (filter.other && piece.id === item.source.id) return false;
  const { face, cost } = textAt(state, piece);
  if (filter.type ? !filter.type.includes(face.type) : face.type === 'ruler' && !filter.ability) return false;
  if (filter.notType?.includes(face.type)) return false;
  if (filter.name && !filter.name.includes(face.names.en)) return false;
  if (filter.notName?.includes(face.names.en)) return false;
  if (filter.nameHas && !face.names.en.includes(filter.nameHas)) return false;
  if (filter.token !== undefined && filter.token !== piece.card.startsWith(TOKEN_MARK)) return false;
  if (filter.special !== undefined && filter.special !== Boolean(cardOf(state, piece.card).special)) return false;
  if (filter.state && !(isPermanent(piece) && isIn(state, piece, filter.state))) return false;
  if (filter.counter && !(isPermanent(piece) && piece.counters.some(({ counter }) => counter === filter.counter))) {
    return false;
  }
  const now = figuresOf(scope, piece);
  return (
    shares(now.races, filter.race, filter.notRace) &&
    shares(now.attributes, filter.attribute, filter.notAttribute) &&
    shares(now.keywords, filter.keyword, filter.notKeyword) &&
    isWithin(scope, cost, filter.cost) &&
    isWithin(scope, now.atk, filter.atk) &&
    isWithin(scope, now.def, filter.def)
  );
}

function shares(has: readonly string[], wanted?: readonly string[], unwanted?: readonly string[]): boolean {
  return (!wanted || wanted.some((each) => has.includes(each))) && !unwanted?.some((each) => has.includes(each));
}

export function amountOf(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount + 0;
  const count = amount.per === 'card' ? matching(scope, amount.filter).length : measureOf(scope, amount);
  return bounded(count * (amount.times ?? 1));
}

/** How many to draw, choose or make: one unless it is given. */
export function countOf(scope: Scope, count: Amount | 'x' = 1): number {
  return Math.max(0, count === 'x' ? xOf(scope) : amountOf(scope, count));
}

export function isWithin(scope: Scope, value: number, range: Range | undefined): boolean {
  if (!range) return true;
  const { min = -Infinity, max = Infinity } = range;
  const limit = (each: typeof min): number => (each === 'x' ? xOf(scope) : amountOf(scope, each));
  return value >= limit(min) && value <= limit(max);
}

function isIn({ battle, turn }: State, card: Permanent, wanted: NonNullable<Filter['state']>): boolean {
  switch (wanted) {
    case 'rested':
      return card.rested;
    case 'recovered':
      return !card.rested;
    case 'damaged':
      return card.damage > 0;
    case 'new':
      return card.since === turn;
    default:
      if (!battle || battle.out.includes(card.id)) return false;
      return (
        (wanted !== 'blocking' && battle.attacker === card.id) || (wanted !== 'attacking' && battle.blocker === card.id)
      );
  }
}
