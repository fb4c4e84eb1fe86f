/** What can befall a piece, whether from an attack, an ability or the ground. */
import { announce, type Draft, dependOn, leaveMark } from './draft.ts';
import type { DamageCause, DestructionCause, Displacement, Event } from './events.ts';
import { publicly } from './pieces.ts';
import { fallsAt } from './reach.ts';
import type { Square } from './squares.ts';
import { terrainAt } from './terrain.ts';
import type { KnownPiece } from './view.ts';

/** Makes a closed capsule's monster known. It must still be summoned (C4). */
export function show(draft: Draft, piece: KnownPiece): void {
  if (piece.kind !== 'monster' || piece.capsule !== 'closed') return;
  dependOn(draft, piece);
  piece.capsule = 'shown';
  announce(draft, { type: 'shown', piece: publicly(piece) });
}

export function hurt(draft: Draft, piece: KnownPiece, amount: number, cause: DamageCause): void {
  show(draft, piece);
  piece.hp = Math.max(0, piece.hp - amount);
  announce(draft, { type: 'damaged', piece: publicly(piece), amount, hp: piece.hp, cause });
  leaveMark(draft, { type: 'damage', seat: piece.seat, at: piece.at, amount });
  if (piece.hp === 0) destroy(draft, piece, cause);
}

/** Hurts an enemy on the actor's account (C6), and answers with the HP that it lost. */
export function strike(draft: Draft, enemy: KnownPiece, amount: number, cause: DamageCause): number {
  const taken = Math.min(amount, enemy.hp);
  draft.state.damageDealt[draft.actor] += taken;
  hurt(draft, enemy, amount, cause);
  return taken;
}

export function restore(
  draft: Draft,
  piece: KnownPiece,
  amount: number,
  cause: Extract<Event, { type: 'healed' }>['cause'],
): void {
  piece.hp += amount;
  announce(draft, { type: 'healed', piece: publicly(piece), amount, hp: piece.hp, cause });
}

export function destroy(draft: Draft, piece: KnownPiece, cause: DestructionCause): void {
  const { state } = draft;
  show(draft, piece);
  state.pieces = state.pieces.filter((other) => other !== piece);
  if (piece.kind === 'monster') state.fallen = [...state.fallen, { seat: piece.seat, monster: piece.monster }];
  announce(draft, { type: 'destroyed', piece: publicly(piece), cause });
  leaveMark(draft, { type: 'death', seat: piece.seat, at: piece.at });
}

/** Moves a piece that did not choose to go. */
export function displace(draft: Draft, piece: KnownPiece, to: Square, cause: Displacement): void {
  announce(draft, { type: 'displaced', piece: publicly(piece), to, cause });
  leaveMark(draft, { type: cause, seat: piece.seat, from: piece.at, to });
  land(draft, piece, to);
}

/** Puts a piece on a square. A precipice takes it at once (C30). */
export function land(draft: Draft, piece: KnownPiece, square: Square): void {
  piece.at = square;
  if (terrainAt(draft.state.map, square) !== 'precipice') return;
  dependOn(draft, piece);
  if (fallsAt(draft.state, piece, square)) destroy(draft, piece, 'precipice');
}
