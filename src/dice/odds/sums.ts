/** Groups that keep all their dice, which are therefore independent. */
import type { Budget } from '../budget.ts';
import {
  certain,
  chanceWithin,
  consecutive,
  type Distribution,
  mixture,
  outside,
  sum,
  uniform,
} from '../distribution.ts';
import { type Group, isExplosion, sizeOf } from '../group.ts';
import { dieAfter, lastDie, NEGLIGIBLE, scored } from './die.ts';

const COST_OF_A_SLOT = 16;
/** A tail has many totals, so each must be well below negligible. */
const THINNEST_TAIL = NEGLIGIBLE / 10_000;

/** Dice with no modifier. Each die more is a moving sum, which takes one pass where a convolution takes one a face. */
export function plainSum({ count, faces }: Group, budget: Budget): Distribution {
  if (count === 1) return uniform(faces, budget);
  const size = sizeOf(faces);
  const width = count * (size - 1) + 1;
  budget.spend(width * (count / 3 + COST_OF_A_SLOT));
  let [slots, next] = [new Float64Array(width), new Float64Array(width)];
  slots[0] = 1;
  for (let dice = 1; dice <= count; dice++) {
    // The falling half mirrors the rising one. Subtracting its way down would drown the tail in rounding.
    const last = dice * (size - 1);
    for (let index = 0, window = 0; index * 2 <= last; index++) {
      window += (slots[index] as number) - (index < size ? 0 : (slots[index - size] as number));
      next[index] = next[last - index] = window / size;
    }
    [slots, next] = [next, slots];
  }
  return consecutive(count * faces.min, slots);
}

export function independentSum(group: Group, budget: Budget): Distribution {
  const explodes = group.modifiers.some(isExplosion);
  const add = (one: Distribution, other: Distribution): Distribution =>
    explodes ? withoutTail(sum(one, other, budget)) : sum(one, other, budget);
  const die = scoreOfOneDie(group, uniform(group.faces, budget), budget);
  const times = (count: number): Distribution => {
    if (count === 1) return die;
    const half = times(count >> 1);
    return count % 2 === 0 ? add(half, half) : add(add(half, half), die);
  };
  return times(group.count);
}

/** What one of the first dice is worth, with all the dice that it sets off. */
export function scoreOfOneDie(group: Group, fresh: Distribution, budget: Budget): Distribution {
  const { faces, modifiers } = group;
  const explosion = modifiers.findIndex(isExplosion);
  if (explosion < 0) return scored(dieAfter(fresh, modifiers, fresh, budget), group, budget);

  const finished = (die: Distribution): Distribution =>
    scored(dieAfter(die, modifiers.slice(explosion), fresh, budget), group, budget);
  const first = dieAfter(fresh, modifiers.slice(0, explosion), fresh, budget);
  const top = { min: faces.max, max: faces.max };
  const [calm, unexploded] = outside(first, top, budget);
  const choices: [number, Distribution][] = calm > 0 ? [[calm, finished(unexploded)]] : [];

  const again = 1 / sizeOf(faces);
  const eachExplosion = finished(certain(faces.max));
  let chain = finished(lastDie(fresh, budget));
  for (let chance = chanceWithin(first, top); chance > NEGLIGIBLE; chance *= again) {
    chain = sum(chain, eachExplosion, budget);
    choices.push([chance * (1 - again), chain]);
  }
  return mixture(choices, budget);
}

function withoutTail({ totals, chances }: Distribution): Distribution {
  const size = chances.findLastIndex((chance) => chance > THINNEST_TAIL) + 1;
  return { totals: totals.subarray(0, size), chances: chances.subarray(0, size) };
}
