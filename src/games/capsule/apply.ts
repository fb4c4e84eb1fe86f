/** Judges who may act, and hands each action to its rule. */
import type { Actor, Applied, Refusal, Viewer } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { useAbility } from './abilities.ts';
import type { Action } from './actions.ts';
import { attack } from './attacks.ts';
import { beginDraft, type Draft } from './draft.ts';
import { move } from './movement.ts';
import { bySquare, pieceAt } from './pieces.ts';
import { whyOffBoard } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import { deploy, isReady } from './set-up.ts';
import { SIDES, type Side } from './squares.ts';
import type { State } from './state.ts';
import { summon } from './summoning.ts';
import { suggestDeployment } from './team.ts';
import { endTurn } from './turns.ts';
import type { CapsuleTypes } from './types.ts';
import { finish, resultByDestruction } from './victory.ts';

type Order = Extract<Action, { type: 'summon' | 'move' | 'attack' | 'ability' }>;

export function sideOf(someone: Actor | Viewer): Side | undefined {
  return someone.kind === 'seat' ? SIDES.find((side) => side === someone.seat) : undefined;
}

export function apply(state: State, actor: Actor, action: Action, random: Random): Applied<CapsuleTypes> | Refusal {
  const side = sideOf(actor);
  if (side === undefined) return refusal('not-a-player', {});
  const draft = beginDraft(state, side);
  const objection = whyNotNow(state, side, action) ?? carryOut(draft, action, random);
  if (objection) return objection;
  draft.state.pieces.sort(bySquare);
  return { ok: true, state: draft.state, events: draft.events, freeToUndo: draft.freeToUndo };
}

function whyNotNow(state: State, side: Side, { type }: Action): Objection {
  if (state.result) return refusal('match-over', {});
  if (type === 'deploy' || type === 'deploy-suggested') {
    return isReady(state, side) ? refusal('already-deployed', {}) : undefined;
  }
  if (state.active === null) return refusal('still-setting-up', {});
  return state.active === side ? undefined : refusal('not-your-turn', { active: state.active });
}

function carryOut(draft: Draft, action: Action, random: Random): Objection {
  switch (action.type) {
    case 'deploy':
      return deploy(draft, action, random);
    case 'deploy-suggested':
      draft.freeToUndo = false;
      return deploy(draft, suggestDeployment(draft.state, draft.actor, random), random);
    case 'end':
      endTurn(draft);
      return undefined;
    default: {
      const objection = giveOrder(draft, action, random);
      const result = objection ? null : resultByDestruction(draft.state);
      if (result) finish(draft, result);
      return objection;
    }
  }
}

function giveOrder(draft: Draft, order: Order, random: Random): Objection {
  const square = order.type === 'summon' ? order.at : order.from;
  const piece = pieceAt(draft.state, square);
  if (piece === undefined) return whyOffBoard(draft.state.map, square) ?? refusal('no-piece', { square });
  if (piece.seat !== draft.actor) return refusal('not-yours', { square });
  if (order.type === 'move') return move(draft, piece, order.to);
  if (piece.kind === 'symbol') return refusal('symbol-only-moves', { square });
  if (order.type === 'summon') return summon(draft, piece);
  return order.type === 'attack' ? attack(draft, piece, order.target, random) : useAbility(draft, piece, order.target);
}
