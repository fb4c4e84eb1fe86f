/** An NPC's cut, which Luck decides (P13). */
import { milestonesAt } from './gauge.ts';

export const LUCK_TO_WIN = 6;
const LUCK_BY_MILESTONES = [0, 1, 2, 4, 6];

/** What a try gives, with so many boxes on the opponent's gauge. */
export function luckFrom(boxes: number): number {
  return LUCK_BY_MILESTONES[milestonesAt(boxes)] as number;
}

export function nextCutWins(luck: number, boxes: number): boolean {
  return luck + luckFrom(boxes) >= LUCK_TO_WIN;
}
