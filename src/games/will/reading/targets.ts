/** What can be targeted (W16, W45). */
import { type Item, opponentOf, type Piece, SIDES, type Side, type Target } from '../parts.ts';
import { textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import type { Filter } from '../vocabulary/subjects.ts';
import { countOf, fits, matching } from './filters.ts';
import type { Program, Slot } from './programs.ts';
import { figuresOf, type Scope, speaking } from './scope.ts';

export function candidates(scope: Scope, slot: Slot): Target[] {
  const { item } = scope;
  const players = slot.players === 'player' ? SIDES : slot.players === 'opponent' ? [opponentOf(item.seat)] : [];
  const targets: Target[] = slot.cards ? cardsFor(scope, slot.cards) : [];
  // The rules cannot tell what a manual text may target, so it may also point into the chase and the graveyards.
  if (slot.effect?.do === 'manual') {
    targets.push(...cardsFor(scope, { zone: 'chase' }), ...cardsFor(scope, { zone: 'graveyard' }));
  }
  return [...targets, ...players.filter((side) => !isWarded(scope, side))].filter((target) => target !== item.id);
}

function cardsFor(scope: Scope, filter: Filter): number[] {
  if (filter.zone === 'hand') return [];
  if (filter.ability) return abilitiesMatching(scope, filter);
  return matching(scope, filter)
    .filter((piece) => (filter.zone ?? 'field') !== 'field' || !isWarded(scope, piece))
    .map(({ id }) => id);
}

export function abilitiesMatching(scope: Scope, filter: Filter): number[] {
  const { state } = scope;
  const isWanted = (item: Item): boolean =>
    item.what !== 'card' &&
    item.what !== 'judgment' &&
    (filter.ability === 'any' || (filter.ability === 'triggered') === isTrigger(state, item));
  return state.chase.filter((item) => isWanted(item) && fits(scope, item.source, filter)).map(({ id }) => id);
}

export function isTrigger(state: State, { source, what, at }: Item): boolean {
  if (typeof what === 'number') return at > 0 || textAt(state, source).abilities[what]?.kind === 'triggered';
  return what !== 'judgment' && what !== 'manual' && what !== 'card';
}

function isWarded(scope: Scope, target: Piece | Side): boolean {
  const { keywords, barriers } = figuresOf(scope, target);
  const { item } = scope;
  const seat = typeof target === 'string' ? target : target.seat;
  if (keywords.includes('cannot-be-targeted')) return true;
  if (seat === item.seat) return false;
  return (
    keywords.includes('barrier') ||
    barriers.some((from) => fits(speaking(scope, { seat, source: item.source }), item.source, from))
  );
}

export function isNeeded(slot: Slot, item: Item): boolean {
  return (slot.mode === null || item.modes.includes(slot.mode)) && (slot.awakened ?? item.awakened) === item.awakened;
}

export function fewestFor(scope: Scope, slot: Slot): number {
  return slot.upTo ? 0 : countOf(scope, slot.count);
}

/** Whether the slots of one mode, or with null those outside the modes, can all be filled. */
function canFill(scope: Scope, { slots }: Program, mode: number | null): boolean {
  const awakened = scope.item.awakened ?? false;
  return slots.every(
    (slot) =>
      slot.mode !== mode ||
      (slot.awakened ?? awakened) !== awakened ||
      candidates(scope, slot).length >= fewestFor(scope, slot),
  );
}

export function openModes(scope: Scope, program: Program): number[] {
  return [...(program.modes?.modes.keys() ?? [])].filter((mode) => canFill(scope, program, mode));
}

export function hasTargets(scope: Scope, program: Program): boolean {
  const { modes } = program;
  return (
    canFill(scope, program, null) &&
    (!modes || openModes(scope, program).length >= (modes.upTo ? 1 : (modes.count ?? 1)))
  );
}
