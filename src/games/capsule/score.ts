/** How well a side stands, for a search to steer by. Everything is weighed in HP. */
import type { Seat } from '../../engine/game.ts';
import { monsterOf } from './pieces.ts';
import { distance } from './squares.ts';
import type { State } from './state.ts';
import type { KnownPiece } from './view.ts';

const SYMBOL_HP_WEIGHT = 1.5;
const AP_WEIGHT = 3;
/** The share of its ATK that a monster is worth before it is summoned. */
const CAPSULE_SHARE = 0.7;
/** For each square between a monster and the enemy's Symbol, so that a search that sees no fight seeks one. */
const DISTANCE_COST = 60;
/** The lead that scores 0.75. */
const CLEAR_LEAD = 4000;

export function score(state: State, seat: Seat): number {
  if (state.result) {
    const { winners } = state.result;
    return winners.length === 0 ? 0.5 : Number(winners.some((winner) => winner === seat));
  }
  let southLead = (state.ap.south - state.ap.north) * AP_WEIGHT;
  for (const piece of state.pieces) southLead += (piece.seat === 'south' ? 1 : -1) * worth(state, piece);
  const lead = seat === 'south' ? southLead : -southLead;
  return 0.5 + lead / (2 * (Math.abs(lead) + CLEAR_LEAD));
}

function worth(state: State, piece: KnownPiece): number {
  if (piece.kind === 'symbol') return piece.hp * SYMBOL_HP_WEIGHT;
  const goal = state.pieces.find(({ kind, seat }) => kind === 'symbol' && seat !== piece.seat);
  const threat = monsterOf(state, piece).atk * (piece.capsule === 'open' ? 1 : CAPSULE_SHARE);
  return piece.hp + threat - (goal ? distance(piece.at, goal.at) * DISTANCE_COST : 0);
}
