/** Distributions of whole numbers. The loops here are the hot ones of all odds, hence the typed arrays and indexes. */
import { type Budget, UNLIMITED } from './budget.ts';
import { type Range, sizeOf } from './group.ts';

/** Totals in rising order, each with a chance above zero. */
export interface Distribution {
  readonly totals: Float64Array;
  readonly chances: Float64Array;
}

/** What each kind of work costs, in a budget's steps. */
const COST = { start: 1500, slot: 8, call: 10, sparse: 200 };
/** Less is as good as zero, and would soon be a subnormal number, with which arithmetic is many times slower. */
const SMALLEST_CHANCE = 1e-290;

export function certain(total: number): Distribution {
  return uniform({ min: total, max: total });
}

/** One fair die. */
export function uniform(faces: Range, budget = UNLIMITED): Distribution {
  const size = sizeOf(faces);
  budget.spend(COST.start + size * COST.slot);
  const totals = new Float64Array(size);
  for (let index = 0; index < size; index++) totals[index] = faces.min + index;
  return { totals, chances: new Float64Array(size).fill(1 / size) };
}

/** From the chances of `first`, `first + 1` and so on. */
export function consecutive(first: number, slots: Float64Array): Distribution {
  const totals = new Float64Array(slots.length);
  const chances = new Float64Array(slots.length);
  let size = 0;
  for (let index = 0; index < slots.length; index++) {
    const chance = slots[index] as number;
    if (chance < SMALLEST_CHANCE) continue;
    totals[size] = first + index;
    chances[size++] = chance;
  }
  return { totals: totals.subarray(0, size), chances: chances.subarray(0, size) };
}

export function forEachTotal({ totals, chances }: Distribution, visit: (total: number, chance: number) => void): void {
  for (let index = 0; index < totals.length; index++) visit(totals[index] as number, chances[index] as number);
}

export function rangeOf({ totals }: Distribution): Range {
  return { min: totals[0] ?? Infinity, max: totals.at(-1) ?? -Infinity };
}

/** Adds up chances by total. `fill` adds at most `entries` of them, all within the range. */
export function tally(
  range: Range,
  entries: number,
  budget: Budget,
  fill: (add: (total: number, chance: number) => void) => void,
): Distribution {
  const denseCost = sizeOf(range) * COST.slot + entries * COST.call;
  budget.spend(COST.start + Math.min(denseCost, entries * COST.sparse));
  if (denseCost <= entries * COST.sparse) {
    const slots = new Float64Array(sizeOf(range));
    fill((total, chance) => {
      (slots[total - range.min] as number) += chance;
    });
    return consecutive(range.min, slots);
  }
  const found = new Map<number, number>();
  fill((total, chance) => {
    if (chance >= SMALLEST_CHANCE) found.set(total, (found.get(total) ?? 0) + chance);
  });
  const totals = Float64Array.from(found.keys()).sort();
  return { totals, chances: totals.map((total) => found.get(total) ?? 0) };
}

/** The result of an operation on two independent totals, which is known to lie within the range. */
export function combine(
  one: Distribution,
  other: Distribution,
  operate: (one: number, other: number) => number,
  range: Range,
  budget: Budget,
): Distribution {
  return tally(range, one.totals.length * other.totals.length, budget, (add) => {
    forEachTotal(one, (left, chance) => {
      forEachTotal(other, (right, otherChance) => add(operate(left, right), chance * otherChance));
    });
  });
}

/** The sum of two independent totals. */
export function sum(one: Distribution, other: Distribution, budget = UNLIMITED): Distribution {
  const [short, long] = one.totals.length < other.totals.length ? [one, other] : [other, one];
  const [left, right] = [rangeOf(short), rangeOf(long)];
  if (short.totals.length === 1) {
    budget.spend(COST.start + long.totals.length * COST.slot);
    return shift(long, left.min);
  }
  const range = { min: left.min + right.min, max: left.max + right.max };
  const cost = short.totals.length * sizeOf(right) + sizeOf(range) * COST.slot;
  if (cost > short.totals.length * long.totals.length * COST.call)
    return combine(one, other, (a, b) => a + b, range, budget);

  budget.spend(COST.start + cost);
  const row = new Float64Array(sizeOf(right));
  forEachTotal(long, (total, chance) => {
    row[total - right.min] = chance;
  });
  const slots = new Float64Array(sizeOf(range));
  forEachTotal(short, (total, chance) => addInto(slots, (total - left.min) | 0, row, chance));
  return consecutive(range.min, slots);
}

/** Adds a multiple of a row into another, from an offset on. */
export function addInto(target: Float64Array, offset: number, row: Float64Array, weight: number): void {
  for (let index = 0; index < row.length; index++)
    (target[offset + index] as number) += (row[index] as number) * weight;
}

export function shift({ totals, chances }: Distribution, by: number): Distribution {
  const shifted = new Float64Array(totals.length);
  for (let index = 0; index < totals.length; index++) shifted[index] = (totals[index] as number) + by;
  return { totals: shifted, chances };
}

/** One of several distributions, each with its own chance of being the one. */
export function mixture(
  choices: readonly (readonly [chance: number, Distribution])[],
  budget = UNLIMITED,
): Distribution {
  const possible = choices.filter(([chance]) => chance > 0);
  const ranges = possible.map(([, each]) => rangeOf(each));
  const range = { min: Math.min(...ranges.map(({ min }) => min)), max: Math.max(...ranges.map(({ max }) => max)) };
  const entries = possible.reduce((count, [, { totals }]) => count + totals.length, 0);
  return tally(range, entries, budget, (add) => {
    for (const [weight, each] of possible) forEachTotal(each, (total, chance) => add(total, weight * chance));
  });
}

/** The chance that the total is outside a range, and its distribution if it is. */
export function outside(all: Distribution, range: Range, budget: Budget): [chance: number, Distribution] {
  const { min, max } = range;
  const share = Math.min(1, chanceWithin(all, { min: -Infinity, max: min - 1 }) + chanceToExceed(all, max));
  const rest = tally(rangeOf(all), all.totals.length, budget, (add) => {
    forEachTotal(all, (total, chance) => {
      if (total < min || total > max) add(total, chance / share);
    });
  });
  return [share, rest];
}

export function chanceWithin({ totals, chances }: Distribution, { min, max }: Range): number {
  let chance = 0;
  for (let index = 0; index < totals.length; index++) {
    const total = totals[index] as number;
    if (min <= total && total <= max) chance += chances[index] as number;
  }
  return Math.min(1, chance);
}

export function chanceToExceed(distribution: Distribution, total: number): number {
  return chanceWithin(distribution, { min: total + 1, max: Infinity });
}

export function meanOf({ totals, chances }: Distribution): number {
  // Measured from the middle, a large total does not magnify the rounding in the chances.
  const middle = totals[totals.length >> 1] ?? 0;
  let offset = 0;
  for (let index = 0; index < totals.length; index++) {
    offset += ((totals[index] as number) - middle) * (chances[index] as number);
  }
  return middle + offset;
}

/** The narrowest range that leaves out less than this chance at each end. */
export function bulkOf({ totals, chances }: Distribution, tail: number): Range {
  const edge = (start: number, step: number): number => {
    let index = start;
    for (let passed = chances[index] ?? 1; passed <= tail * (1 - 1e-9); passed += chances[index] ?? 1) index += step;
    return totals[index] as number;
  };
  return { min: edge(0, 1), max: edge(totals.length - 1, -1) };
}
