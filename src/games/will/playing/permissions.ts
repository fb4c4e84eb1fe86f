/** Whether the player with priority may play a card or an ability, do Judgment, or call (W15, W22 to W26). */
import { MOST_IN_CHASE, MOST_X } from '../limits.ts';
import type { Item, Piece, Side } from '../parts.ts';
import { newItem, rulerOf, textAt } from '../pieces.ts';
import { holds } from '../reading/conditions.ts';
import { scopeOf, sightOf } from '../reading/layers.ts';
import { programOf } from '../reading/programs.ts';
import { figuresOf, spokenBy } from '../reading/scope.ts';
import { hasTargets } from '../reading/targets.ts';
import { type Objection, refusal } from '../refusals.ts';
import type { State } from '../state.ts';
import { cardOf } from '../view.ts';
import { billOf, unpayable } from './costs.ts';
import { abilityObjection } from './own-costs.ts';
import { availableTo } from './sources.ts';

/** The sources that the player chose to pay with, if they did. */
type Only = readonly number[] | null | undefined;

export function isMainTiming(state: State, seat: Side): boolean {
  return state.step === 'main' && state.active === seat && state.priority === seat && state.chase.length === 0;
}

export function playObjection(state: State, piece: Piece, only?: Only): Objection {
  const { id: card, zone, seat } = piece;
  const { figures, face } = textAt(state, piece);
  const isAtHand = zone === 'hand' || (zone === 'graveyard' && figures.keywords.includes('remnant'));
  if (!isAtHand || face.type === 'stone') return refusal('not-playable', { card });
  if (!figures.keywords.includes('quickcast') && !isMainTiming(state, seat)) return refusal('not-main-timing', {});
  const { playIf, awakening } = cardOf(state, piece.card);
  if (!holds(spokenBy(sightOf(state), piece), playIf)) return refusal('condition-unmet', { card });
  const item = newItem(piece, 'card');
  const objection = itemObjection(state, item, only);
  return objection && awakening && !itemObjection(state, { ...item, awakened: true }, only) ? undefined : objection;
}

export function activateObjection(state: State, piece: Piece, index: number, only?: Only): Objection {
  const ability = textAt(state, piece).abilities[index];
  const scope = spokenBy(sightOf(state), piece);
  const zone = piece.zone === 'ruler' ? 'field' : piece.zone;
  if (ability?.kind !== 'activated' || (ability.from ?? 'field') !== zone || figuresOf(scope, piece).silenced) {
    return refusal('no-such-ability', { card: piece.id });
  }
  if (ability.mainTiming && !isMainTiming(state, piece.seat)) return refusal('not-main-timing', {});
  return abilityObjection(scope, ability, index) ?? itemObjection(state, newItem(piece, index), only);
}

export function judgmentObjection(state: State, seat: Side, only?: Only): Objection {
  const ruler = rulerOf(state, seat);
  const { judgment } = cardOf(state, ruler.card);
  if (!judgment || ruler.flipped) return refusal('no-judgment', {});
  if (state[seat].lostJudgment) return refusal('judgment-lost', {});
  if (!isMainTiming(state, seat)) return refusal('not-main-timing', {});
  if (state.judged) return refusal('already-judged', {});
  if (ruler.rested) return refusal('rested', { card: ruler.id });
  if (!holds(spokenBy(sightOf(state), ruler), judgment.if)) return refusal('condition-unmet', { card: ruler.id });
  return itemObjection(state, newItem(ruler, 'judgment'), only);
}

export function callObjection(state: State, seat: Side): Objection {
  const ruler = rulerOf(state, seat);
  if (!isMainTiming(state, seat)) return refusal('not-main-timing', {});
  if (state.called) return refusal('already-called', {});
  if (state.judged) return refusal('already-judged', {});
  if (ruler.seat !== seat) return refusal('not-yours', { card: ruler.id });
  if (ruler.rested) return refusal('rested', { card: ruler.id });
  if (ruler.flipped && ruler.since >= state.turn) return refusal('just-arrived', { card: ruler.id });
  return state[seat].stones.length === 0 ? refusal('no-stones', {}) : undefined;
}

/** Whether some X lets it be paid for and aimed. */
export function itemObjection(state: State, item: Item, only: Only): Objection {
  if (state.chase.length >= MOST_IN_CHASE) return refusal('chase-full', { most: MOST_IN_CHASE });
  const bill = billOf(state, item, only);
  const objection = unpayable(state, bill);
  if (objection) return objection;
  const canAim = bill.hasX ? possibleXs(state, item, only).length > 0 : canAimItem(state, item);
  return canAim ? undefined : refusal('no-targets', { card: item.source.id });
}

export function canAimItem(state: State, item: Item): boolean {
  const program = programOf(state, item);
  return program.slots.length === 0 || hasTargets(scopeOf(state, item), program);
}

export function possibleXs(state: State, item: Item, only: Only): number[] {
  const xs: number[] = [];
  const available = availableTo(state, item.seat);
  for (let x = 0; x <= MOST_X; x++) {
    const bill = billOf(state, { ...item, x }, only);
    if (bill.free > available || unpayable(state, bill)) break;
    if (canAimItem(state, bill.item)) xs.push(x);
  }
  return xs;
}
