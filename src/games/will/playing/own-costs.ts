/** The parts of a cost that need no will and no choice, and the limits that an ability sets itself. */
import { addCounters } from '../effects/counters.ts';
import { changeLife, setRested } from '../effects/deeds.ts';
import { moveCards } from '../effects/moves.ts';
import { usesOf } from '../effects/triggers.ts';
import { MOST_USES } from '../limits.ts';
import type { Permanent, Piece } from '../parts.ts';
import { countersOn, find, isRuler, permanent, rulerOf, textAt } from '../pieces.ts';
import { holds } from '../reading/conditions.ts';
import { figuresOf, type Scope, type Sight, type Speaker } from '../reading/scope.ts';
import { type Objection, refusal } from '../refusals.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import type { Activated } from '../vocabulary/abilities.ts';
import type { Cost } from '../vocabulary/effects.ts';

/** W30, W39. */
export function isSick(sight: Sight, card: Permanent): boolean {
  const { state } = sight;
  return (
    card.since >= state.turn && textAt(state, card).isUnit && !figuresOf(sight, card).keywords.includes('swiftness')
  );
}

export function abilityObjection(scope: Scope, ability: Activated, index: number): Objection {
  const { source } = scope.item;
  if (usesOf(scope.state, source, index) >= (ability.once ? 1 : MOST_USES))
    return refusal('used-up', { card: source.id });
  return holds(scope, ability.if) ? undefined : refusal('condition-unmet', { card: source.id });
}

function counterHolder(state: State, { seat, source }: Speaker, from: 'ruler' | undefined): Permanent | undefined {
  return from ? rulerOf(state, seat) : permanent(state, source.id);
}

export function ownCostObjection(scope: Scope, { rest, life, self, counters }: Cost): Objection {
  const { state, item } = scope;
  const { id } = item.source;
  if (rest) {
    const card = permanent(state, id);
    if (!card) return refusal('cannot-pay', { part: 'self' });
    if (card.rested) return refusal('rested', { card: id });
    if (isSick(scope, card)) return refusal('just-arrived', { card: id });
  }
  if (life && state[item.seat].life < life) return refusal('cannot-pay', { part: 'life' });
  if (self && !canGiveUp(find(state, id), self)) return refusal('cannot-pay', { part: 'self' });
  if (counters && countersOn(counterHolder(state, item, counters.from), counters.counter) < (counters.count ?? 1)) {
    return refusal('cannot-pay', { part: 'counters' });
  }
  return undefined;
}

type Giving = NonNullable<Cost['self']>;

export function canGiveUp(piece: Piece | undefined, how: Giving): boolean {
  if (!piece || isRuler(piece)) return false;
  if (how === 'banish' || how === 'discard') return piece.zone === (how === 'banish' ? 'field' : 'hand');
  return piece.zone !== (how === 'remove' ? 'removed' : 'hand');
}

/** W54. Gives their new ids. */
export function giveUp(run: Run, pieces: readonly Piece[], how: Giving): number[] {
  if (how === 'remove' || how === 'return')
    return moveCards(run, pieces, { to: how === 'remove' ? 'removed' : 'hand' });
  return moveCards(run, pieces, { to: 'graveyard', cause: how === 'banish' ? 'banished' : 'discarded' });
}

/** Gives the id that the source has afterwards. */
export function payOwnCost(run: Run, payer: Speaker, { rest, life, self, counters }: Cost): number {
  const { state } = run;
  const { id } = payer.source;
  if (rest) setRested(run, [id], true);
  if (life) changeLife(run, payer.seat, -life);
  const holder = counters && counterHolder(state, payer, counters.from);
  if (holder) addCounters(run, holder.id, counters.counter, -(counters.count ?? 1));
  const piece = self && find(state, id);
  return (piece && giveUp(run, [piece], self)[0]) ?? id;
}
