/** What the ground would do to pieces, found by playing out the real end of turn from a view (C32). */
import { land } from './consequences.ts';
import { beginDraft, type Draft } from './draft.ts';
import { resolveTerrain } from './end-of-turn.ts';
import type { DestructionCause } from './events.ts';
import { guess } from './guess.ts';
import { pieceAt } from './pieces.ts';
import type { Side, Square } from './squares.ts';
import type { KnownPiece, View } from './view.ts';

export type Fate =
  | { destroyed: true; when: 'at-once' | 'end-of-turn'; cause: DestructionCause }
  /** `endsOn` differs from the destination after a slide or a teleport. */
  | { destroyed: false; hpLost: number; endsOn: Square };

/** What becomes of a piece that moves to one of its `destinations`, if its side then ends the turn. */
export function fateOfMove(view: View, piece: KnownPiece, to: Square): Fate {
  const draft = rehearsal(view, piece.seat);
  const double = doubleOf(draft, piece);
  land(draft, double, to);
  const fall = causeOfDeath(draft, double);
  if (fall) return { destroyed: true, when: 'at-once', cause: fall };
  resolveTerrain(draft);
  const cause = causeOfDeath(draft, double);
  if (cause) return { destroyed: true, when: 'end-of-turn', cause };
  return { destroyed: false, hpLost: piece.hp - double.hp, endsOn: double.at };
}

/** The pieces that the side whose turn it is would lose by ending it now. */
export function doomedByEnding(view: View): { piece: KnownPiece; cause: DestructionCause }[] {
  if (view.active === null) return [];
  const draft = rehearsal(view, view.active);
  const pairs = view.pieces
    .filter((piece) => piece.kind !== 'capsule')
    .filter(({ seat }) => seat === view.active)
    .map((piece) => ({ piece, double: doubleOf(draft, piece) }));
  resolveTerrain(draft);
  return pairs.flatMap(({ piece, double }) => {
    const cause = causeOfDeath(draft, double);
    return cause ? { piece, cause } : [];
  });
}

/** Any guess will do: closed capsules never leave the summoning rows, where the ground does nothing. */
function rehearsal(view: View, side: Side): Draft {
  return beginDraft(guess(view, { below: () => 0 }), side);
}

function doubleOf({ state }: Draft, { at }: KnownPiece): KnownPiece {
  const double = pieceAt(state, at);
  if (double === undefined) throw new RangeError(`The view has no piece on ${at}`);
  return double;
}

function causeOfDeath({ state, events }: Draft, piece: KnownPiece): DestructionCause | undefined {
  if (state.pieces.includes(piece)) return undefined;
  // A destroyed piece keeps the square that it died on, and no two die on one square as a turn ends.
  const deaths = events.map(({ event }) => event).filter((event) => event.type === 'destroyed');
  return deaths.find((death) => death.piece.at === piece.at)?.cause;
}
