import type { Seat } from '../../engine/game.ts';
import { isSide } from './board.ts';
import { leadOf } from './outlook.ts';
import type { State } from './state.ts';

/** A lead counts for more as the end draws near, since fewer dice are left to overturn it. */
const DOUBT = 0.8;

export function score(state: State, seat: Seat): number {
  if (!isSide(seat)) return 0.5;
  const { result } = state;
  if (result) return result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
  const { lead, toGo } = leadOf(state, seat);
  return 1 / (1 + Math.exp(-lead / (DOUBT * Math.sqrt(toGo))));
}
