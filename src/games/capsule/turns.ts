/** The beginning and the end of a turn (C7, C31). */
import { AP_PER_TURN } from './costs.ts';
import { announce, type Draft } from './draft.ts';
import { resolveTerrain } from './end-of-turn.ts';
import { opponentOf, type Side } from './squares.ts';
import { finish, resultAtLimit, resultByDestruction } from './victory.ts';

export function startTurn(draft: Draft, side: Side): void {
  const { state } = draft;
  state.turn += 1;
  state.active = side;
  state.ap[side] += AP_PER_TURN;
  state.trail = { previous: state.trail.current, current: [] };
  for (const piece of state.pieces) {
    piece.moved = false;
    if (piece.seat === side) piece.shield = 0;
    if (piece.kind === 'symbol') continue;
    piece.attacked = false;
    piece.usedAbility = false;
    piece.boost = 0;
  }
  announce(draft, { type: 'turn-started', turn: state.turn, seat: side, ap: state.ap[side] });
}

export function endTurn(draft: Draft): void {
  const { state, actor } = draft;
  announce(draft, { type: 'turn-ended', turn: state.turn, seat: actor });
  resolveTerrain(draft);
  const result = resultByDestruction(state) ?? (state.turn >= state.turnLimit ? resultAtLimit(state) : null);
  if (result) finish(draft, result);
  else startTurn(draft, opponentOf(actor));
}
