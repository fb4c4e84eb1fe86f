/** Action points (C7, C8). */
import type { Monster } from './content.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Side } from './squares.ts';

export const STARTING_AP = 50;
export const AP_PER_TURN = 50;
const AP_PER_LEVEL = 10;

export function summoningCost({ level }: Monster): number {
  return level * AP_PER_LEVEL;
}

export function whyUnaffordable({ ap }: { ap: Record<Side, number> }, side: Side, cost: number): Objection {
  return cost > ap[side] ? refusal('cannot-pay', { cost, ap: ap[side] }) : undefined;
}
