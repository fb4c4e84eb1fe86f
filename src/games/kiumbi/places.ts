/** The two halves of the field, and their eight squares (K7). */
import { z } from 'zod';
import type { Actor, Viewer } from '../../engine/game.ts';

export const SIDES = ['south', 'north'] as const;
export type Side = (typeof SIDES)[number];
export const sideSchema = z.enum(SIDES);

/** From left to right, for both sides. A row is an array, so slot 1 is its index 0. */
export const SLOTS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

export interface Place {
  side: Side;
  slot: number;
}

/** A square, the kiumbi on it or, without a slot, that side's hero. */
export interface Target {
  side: Side;
  slot?: number;
}

export function otherSide(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function bySide<Value>(make: (side: Side) => Value): Record<Side, Value> {
  return { south: make('south'), north: make('north') };
}

/** The side of an actor or a viewer who has one. */
export function sideOf(someone: Actor | Viewer): Side | undefined {
  return someone.kind === 'seat' && (someone.seat === 'south' || someone.seat === 'north') ? someone.seat : undefined;
}
