/** A group of dice, such as `4d6kh3`, and what its modifiers mean to rolling and to odds alike. */
import type { Place } from './problem.ts';

/** The whole numbers from `min` to `max`. Either may be infinite. */
export interface Range {
  min: number;
  max: number;
}

export interface Selection {
  kind: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

export interface Reroll {
  kind: 'reroll';
  on: Range;
  once: boolean;
}

export interface Clamp {
  kind: 'clamp';
  to: Range;
}

export type Modifier = Selection | Reroll | Clamp | { kind: 'explode' };

export interface Group extends Place {
  kind: 'dice';
  notation: string;
  count: number;
  faces: Range;
  /** They apply in this order, each to the dice still kept. At most one is an explosion. */
  modifiers: Modifier[];
  /** With this, the group is worth the number of its dice that fall in the range, and not their sum. */
  success: Range | undefined;
}

/** Positions among dice sorted from low to high: from the first, up to but not including the second. */
export type Ranks = readonly [from: number, to: number];

export function within(value: number, { min, max }: Range): boolean {
  return min <= value && value <= max;
}

export function clamped(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max);
}

export function sizeOf({ min, max }: Range): number {
  return Math.max(0, max - min + 1);
}

export function overlap(one: Range, other: Range): Range {
  return { min: Math.max(one.min, other.min), max: Math.min(one.max, other.max) };
}

export function isSelection(modifier: Modifier): modifier is Selection {
  return modifier.kind === 'keep' || modifier.kind === 'drop';
}

export function isExplosion({ kind }: Modifier): boolean {
  return kind === 'explode';
}

/** Which of so many dice are left after keeping or dropping. */
export function keptRanks({ kind, end, count }: Selection, dice: number): Ranks {
  const named = Math.min(count, dice);
  const kept = kind === 'keep' ? named : dice - named;
  return (kind === 'keep') === (end === 'highest') ? [dice - kept, dice] : [0, kept];
}

/** How many dice these modifiers ask to drop, by number. */
export function droppedBy(modifiers: Modifier[]): number {
  return modifiers.reduce((total, modifier) => total + (modifier.kind === 'drop' ? modifier.count : 0), 0);
}

/** What a kept die adds to its group. */
export function scoreOf(value: number, { success }: Group): number {
  return success ? Number(within(value, success)) : value;
}
