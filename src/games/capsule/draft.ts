import { type Told, toEveryone } from '../../engine/game.ts';
import type { Event } from './events.ts';
import { isClosed } from './pieces.ts';
import type { Side } from './squares.ts';
import type { State } from './state.ts';
import type { KnownPiece, Mark } from './view.ts';

/** The next state while an action is being worked out. The rules change it in place; a refusal throws it away. */
export interface Draft {
  state: State;
  actor: Side;
  events: Told<Event>[];
  freeToUndo: boolean;
}

/** Copies what the rules change in place. The content, the fallen and the trail are only ever replaced. */
export function beginDraft(state: State, actor: Side): Draft {
  const copy = {
    ...state,
    ap: { ...state.ap },
    damageDealt: { ...state.damageDealt },
    pieces: state.pieces.map((piece) => ({ ...piece })),
  };
  return { state: copy, actor, events: [], freeToUndo: true };
}

export function announce(draft: Draft, event: Event): void {
  draft.events.push(toEveryone(event));
}

export function leaveMark({ state }: Draft, mark: Mark): void {
  state.trail = { previous: state.trail.previous, current: [...state.trail.current, mark] };
}

/** Notes that the outcome depends on what this piece is, which the actor may not have known. */
export function dependOn(draft: Draft, piece: KnownPiece): void {
  if (isClosed(piece) && piece.seat !== draft.actor) draft.freeToUndo = false;
}
