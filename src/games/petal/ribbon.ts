/** The initiative ribbon and its markers (P4 to P7). Positions are segments spent in all, over every lap. */
import { type Board, foeOf, type Side } from './board.ts';

export const LAP = 12;

const MARKERS = [
  [6, 12],
  [4, 8, 12],
  [3, 6, 9, 12],
  [3, 6, 6, 9, 12, 12],
] as const;
export const LAST_DUEL = MARKERS.length;

export function markersOf(duel: number): readonly number[] {
  return MARKERS[duel - 1] ?? MARKERS[3];
}

/** Where the marker is that fires next. */
export function nextMarker({ terms, fired }: Board): number {
  const markers = markersOf(terms.duel);
  return Math.floor(fired / markers.length) * LAP + (markers[fired % markers.length] as number);
}

/** Whose turn it is, once the bystanders have had theirs. */
export function nextToAct({ fighters: { challenger, defender }, lastMoved }: Board): Side {
  if (challenger.spent === defender.spent) return foeOf(lastMoved);
  return challenger.spent < defender.spent ? 'challenger' : 'defender';
}

/** How far both duellists have come. */
export function rearOf({ fighters }: Board): number {
  return Math.min(fighters.challenger.spent, fighters.defender.spent);
}

/** The duel starts at 0, and each lap ends on segment 12. */
export function segmentAt(position: number): number {
  return position === 0 ? 0 : position % LAP || LAP;
}

export function lapOf(board: Board): number {
  return Math.floor(rearOf(board) / LAP) + 1;
}
