/** Estimates odds by rolling many times. These rolls keep no record of their dice, and so are much faster. */
import type { Random } from '../../engine/random.ts';
import { UNLIMITED } from '../budget.ts';
import { type Distribution, tally } from '../distribution.ts';
import { type Expression, evaluate } from '../expression.ts';
import {
  clamped,
  type Group,
  isExplosion,
  isSelection,
  keptRanks,
  overlap,
  type Range,
  type Reroll,
  scoreOf,
  sizeOf,
  within,
} from '../group.ts';
import { LIMITS } from '../limits.ts';

const COST = { roll: 400, part: 15, die: 10, modifier: 8, sort: 150, comparison: 5 };
const MOST_ROLLS = 50_000;
/** A thousand exploding coins make two thousand dice, give or take 45. */
const POOL_SIZE = LIMITS.dice * 4;

export interface Sample {
  /** Of the rolls that gave a total. */
  distribution: Distribution;
  rolls: number;
  /** How many of the rolls divided by zero. */
  failed: number;
}

export function sample({ term, parts }: Expression, steps: number): Sample {
  const cost = parts.reduce((total, part) => total + (part.kind === 'dice' ? costOf(part) : COST.part), COST.roll);
  const rolls = Math.min(MOST_ROLLS, Math.ceil(steps / cost));
  const random = new QuickRandom();
  const pool = new Int32Array(POOL_SIZE);
  const valueOfGroup = (group: Group): number => rollGroup(group, pool, random);
  const totals = Array.from({ length: rolls }, () => evaluate(term, valueOfGroup, () => Number.NaN)).filter(
    (total) => !Number.isNaN(total),
  );
  const distribution = tally({ min: -Infinity, max: Infinity }, totals.length, UNLIMITED, (add) => {
    for (const total of totals) add(total, 1 / totals.length);
  });
  return { distribution, rolls, failed: rolls - totals.length };
}

function costOf({ count, modifiers }: Group): number {
  const dice = modifiers.some(isExplosion) ? count * 2 : count;
  const sorting = modifiers.filter(isSelection).length * (COST.sort + dice * Math.log2(dice) * COST.comparison);
  return COST.part + dice * (COST.die + modifiers.length * COST.modifier) + modifiers.length * COST.part + sorting;
}

/** The kept dice are the first `size` of the pool. */
function rollGroup(group: Group, pool: Int32Array, random: Random): number {
  const { faces } = group;
  let size = group.count;
  for (let index = 0; index < size; index++) pool[index] = draw(faces, random);
  for (const modifier of group.modifiers) {
    if (isSelection(modifier)) {
      const [from, to] = keptRanks(modifier, size);
      pool.subarray(0, size).sort().copyWithin(0, from, to);
      size = to - from;
      continue;
    }
    for (let index = 0; index < size; index++) {
      const value = pool[index] as number;
      if (modifier.kind === 'clamp') pool[index] = clamped(value, modifier.to);
      else if (modifier.kind === 'reroll') pool[index] = rerolled(value, modifier, faces, random);
      else if (value === faces.max) pool[size++] = draw(faces, random);
    }
  }
  let total = 0;
  for (let index = 0; index < size; index++) total += scoreOf(pool[index] as number, group);
  return total;
}

function draw(faces: Range, random: Random): number {
  return faces.min + random.below(sizeOf(faces));
}

/** Rerolling until a face stays is one draw among the faces that stay. */
function rerolled(value: number, { on, once }: Reroll, faces: Range, random: Random): number {
  if (!within(value, on)) return value;
  if (once) return draw(faces, random);
  const skipped = overlap(faces, on);
  const face = faces.min + random.below(sizeOf(faces) - sizeOf(skipped));
  return face < skipped.min ? face : face + sizeOf(skipped);
}

/** A hashed counter. It always starts alike, so that an expression always gets the same estimate. Never for play. */
class QuickRandom implements Random {
  readonly #counter = new Int32Array(1);

  below(bound: number): number {
    (this.#counter[0] as number) += 0x9e3779b9;
    let bits = this.#counter[0] as number;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * bound);
  }
}
