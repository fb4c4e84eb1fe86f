/** From the state to what one viewer may see of it (C3, C4). */
import type { Viewer } from '../../engine/game.ts';
import { sideOf } from './apply.ts';
import { isClosed } from './pieces.ts';
import { isReady } from './set-up.ts';
import type { Side } from './squares.ts';
import type { State } from './state.ts';
import type { Piece, View } from './view.ts';

export function viewOf(state: State, viewer: Viewer): View {
  const seat = sideOf(viewer) ?? null;
  return {
    map: state.map,
    monsters: state.monsters,
    attacks: state.attacks,
    turnLimit: state.turnLimit,
    seat,
    phase: phaseOf(state),
    ready: { south: isReady(state, 'south'), north: isReady(state, 'north') },
    turn: state.turn,
    active: state.active,
    ap: state.ap,
    damageDealt: state.damageDealt,
    buttonOn: state.buttonOn,
    pieces: piecesSeenBy(state, seat),
    fallen: state.fallen,
    trail: state.trail,
    result: state.result,
  };
}

function phaseOf({ active, result }: State): View['phase'] {
  if (result) return 'over';
  return active === null ? 'setup' : 'play';
}

function piecesSeenBy({ pieces, active, result }: State, viewer: Side | null): Piece[] {
  if (result) return pieces;
  if (active === null) return pieces.filter(({ seat }) => seat === viewer);
  return pieces.map((piece) =>
    isClosed(piece) && piece.seat !== viewer ? { kind: 'capsule', seat: piece.seat, at: piece.at } : piece,
  );
}
