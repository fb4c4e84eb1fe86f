/** What can be done now, by the same checks as `apply` makes. */
import type { Actor, Awaited } from '../../engine/game.ts';
import { abilityTargets } from './abilities.ts';
import type { Action } from './actions.ts';
import { sideOf } from './apply.ts';
import { whyCannotAttack } from './attacks.ts';
import { whyCannotMove } from './movement.ts';
import { monsterOf } from './pieces.ts';
import { destinations, inRange, whyNoTarget } from './reach.ts';
import { isReady } from './set-up.ts';
import { SIDES } from './squares.ts';
import type { State } from './state.ts';
import { whyCannotSummon } from './summoning.ts';
import type { KnownPiece } from './view.ts';

export function waitingOn(state: State): Awaited<Action>[] {
  if (state.result) return [];
  if (state.active !== null) return [{ seat: state.active, harmless: { type: 'end' } }];
  return SIDES.filter((side) => !isReady(state, side)).map((seat) => ({
    seat,
    harmless: { type: 'deploy-suggested' },
  }));
}

/** Piece by piece in the order of their squares, and `end` last. */
export function legalActions(state: State, actor: Actor): Action[] {
  const side = sideOf(actor);
  if (side === undefined || state.result) return [];
  if (!isReady(state, side)) return [{ type: 'deploy-suggested' }];
  if (state.active !== side) return [];
  const actions: Action[] = [];
  for (const piece of state.pieces) {
    if (piece.seat === side) addOrders(actions, state, piece);
  }
  actions.push({ type: 'end' });
  return actions;
}

function addOrders(actions: Action[], state: State, piece: KnownPiece): void {
  const from = piece.at;
  if (!whyCannotMove(state, piece)) {
    for (const to of destinations(state, piece)) actions.push({ type: 'move', from, to });
  }
  if (piece.kind === 'symbol') return;
  if (!whyCannotSummon(state, piece)) actions.push({ type: 'summon', at: from });
  if (!whyCannotAttack(state, piece)) {
    for (const target of inRange(state, from, monsterOf(state, piece).attack.pattern)) {
      if (!whyNoTarget(state, piece, target)) actions.push({ type: 'attack', from, target });
    }
  }
  for (const target of abilityTargets(state, piece)) actions.push({ type: 'ability', from, target });
}
