/** Moves (C9 to C11, C30). */
import { land } from './consequences.ts';
import { whyUnaffordable } from './costs.ts';
import { announce, type Draft, leaveMark } from './draft.ts';
import { figuresOf, publicly } from './pieces.ts';
import { fallsAt, whyNotFree, whyOutOfReach } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Square } from './squares.ts';
import type { State } from './state.ts';
import { whyStillInCapsule } from './summoning.ts';
import type { KnownPiece } from './view.ts';

export function whyCannotMove(state: State, piece: KnownPiece): Objection {
  if (piece.moved) return refusal('already-moved', { square: piece.at });
  return whyStillInCapsule(state, piece) ?? whyUnaffordable(state, piece.seat, figuresOf(state, piece).move.cost);
}

export function move(draft: Draft, piece: KnownPiece, to: Square): Objection {
  const { state } = draft;
  const { pattern, cost } = figuresOf(state, piece).move;
  const whyStopped = (square: Square): Objection =>
    whyNotFree(state, square) ??
    (fallsAt(state, piece, square) ? refusal('blocked-by-terrain', { square, terrain: 'precipice' }) : undefined);
  const objection =
    whyCannotMove(state, piece) ??
    whyOutOfReach(state, { from: piece.at, to, pattern }, whyStopped) ??
    whyNotFree(state, to);
  if (objection) return objection;

  state.ap[piece.seat] -= cost;
  piece.moved = true;
  announce(draft, { type: 'moved', piece: publicly(piece), to, cost });
  leaveMark(draft, { type: 'move', seat: piece.seat, from: piece.at, to });
  land(draft, piece, to);
  return undefined;
}
