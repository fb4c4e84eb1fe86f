/** The petal gauge, and what it does to a cut (P10 to P12). */
export const GAUGE_BOXES = 20;
export const MILESTONE = 5;
export const ATTACK_BOXES = 2;
export const CUT_DICE = 4;

export function milestonesAt(boxes: number): number {
  return Math.floor(boxes / MILESTONE);
}

export function successesToCut(boxes: number): number {
  return CUT_DICE - milestonesAt(boxes);
}
