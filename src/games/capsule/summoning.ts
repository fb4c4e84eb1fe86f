/** Opening capsules (C8). */
import { summoningCost, whyUnaffordable } from './costs.ts';
import { announce, type Draft, leaveMark } from './draft.ts';
import { monsterOf, publicly } from './pieces.ts';
import { type Objection, refusal } from './refusals.ts';
import type { State } from './state.ts';
import type { KnownPiece, MonsterPiece } from './view.ts';

/** A monster that is still in its capsule can do nothing (C4). */
export function whyStillInCapsule(state: State, piece: KnownPiece): Objection {
  if (piece.kind === 'symbol' || piece.capsule === 'open') return undefined;
  return refusal('not-summoned', { square: piece.at, cost: summoningCost(monsterOf(state, piece)) });
}

export function whyCannotSummon(state: State, piece: MonsterPiece): Objection {
  if (piece.capsule === 'open') return refusal('already-summoned', { square: piece.at });
  return whyUnaffordable(state, piece.seat, summoningCost(monsterOf(state, piece)));
}

export function summon(draft: Draft, piece: MonsterPiece): Objection {
  const objection = whyCannotSummon(draft.state, piece);
  if (objection) return objection;
  const cost = summoningCost(monsterOf(draft.state, piece));
  draft.state.ap[piece.seat] -= cost;
  piece.capsule = 'open';
  announce(draft, { type: 'summoned', piece: publicly(piece), cost });
  leaveMark(draft, { type: 'summon', seat: piece.seat, at: piece.at });
  return undefined;
}
