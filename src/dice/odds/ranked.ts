/** Groups that keep or drop dice, by order statistics. */
import type { Budget } from '../budget.ts';
import {
  addInto,
  certain,
  consecutive,
  type Distribution,
  forEachTotal,
  mixture,
  shift,
  uniform,
} from '../distribution.ts';
import {
  clamped,
  type Group,
  isExplosion,
  isSelection,
  keptRanks,
  type Modifier,
  type Ranks,
  scoreOf,
} from '../group.ts';
import { binomial, explosions } from './counts.ts';
import { dieAfter, lastDie } from './die.ts';

const COST = { binomial: 100, binomialEntry: 10, row: 10, slot: 6 };

/** One value of a die: what it scores, its chance, and the chance of all the values that come after it. */
interface Value {
  score: number;
  chance: number;
  later: number;
}

/**
 * Whether the kept dice are simply some ranks among independent dice. Clamps leave the ranks as they are; a reroll
 * after a keep does not, and nor does anything ahead of an explosion.
 */
export function isRanked({ modifiers }: Group): boolean {
  const later = modifiers.slice(firstRanking(modifiers));
  if (modifiers.findIndex(isExplosion) > 0) return false;
  return later.every(({ kind }) => kind !== 'reroll');
}

/** Which of so many dice are left after every keep and drop. */
export function ranksAfter(modifiers: Modifier[], dice: number): Ranks {
  let [from, to] = [0, dice];
  for (const modifier of modifiers) {
    if (!isSelection(modifier)) continue;
    const kept = keptRanks(modifier, to - from);
    [from, to] = [from + kept[0], from + kept[1]];
  }
  return [from, to];
}

/** Exploded dice rank above the dice that end their chains. Gives the kept ranks of those, and the exploded dice kept. */
export function ranksAfterExploding(modifiers: Modifier[], chains: number, exploded: number): [Ranks, number] {
  const [from, to] = ranksAfter(modifiers, chains + exploded);
  return [[Math.min(from, chains), Math.min(to, chains)], Math.max(to, chains) - Math.max(from, chains)];
}

export function rankedSum(group: Group, budget: Budget): Distribution {
  const { count, faces, modifiers } = group;
  if (!modifiers.some(isExplosion))
    return sumOfRanks(rankedDie(group, budget), ranksAfter(modifiers, count), group, budget);

  const last = lastDie(uniform(faces, budget), budget);
  const known = new Map<string, Distribution>();
  const choices = explosions(count, group).map((chance, exploded) => {
    const [ranks, keptExploded] = ranksAfterExploding(modifiers, count, exploded);
    const rest = known.get(`${ranks}`) ?? sumOfRanks(last, ranks, group, budget);
    known.set(`${ranks}`, rest);
    budget.spend(COST.row * COST.binomial + rest.totals.length * COST.slot);
    return [chance, shift(rest, keptExploded * finalScore(faces.max, group))] as const;
  });
  return mixture(choices, budget);
}

/** For a group that does not explode. It costs far less than the whole distribution. */
export function rankedMean(group: Group, budget: Budget): number {
  const { count, modifiers } = group;
  const [from, to] = ranksAfter(modifiers, count);
  const die = rankedDie(group, budget);
  budget.spend(die.totals.length * (COST.binomial + count * COST.binomialEntry * 2));
  let [mean, passed, keptBefore] = [0, 0, 0];
  for (const { score, chance, later } of valuesOf(die, group, false)) {
    passed += chance;
    const keptSoFar = binomial(count, passed, later).reduce(
      (kept, weight, dice) => kept + weight * (clamped(dice, { min: from, max: to }) - from),
      0,
    );
    mean += score * (keptSoFar - keptBefore);
    keptBefore = keptSoFar;
  }
  return mean;
}

/**
 * Deals out the values in order, from the end nearer to the kept ranks. Row N holds the sum kept when N dice have a
 * value so far; the last row is for every N past the kept ranks. Scores are counted from the least.
 */
function sumOfRanks(die: Distribution, ranks: Ranks, group: Group, budget: Budget): Distribution {
  const { count } = group;
  if (ranks[0] === ranks[1]) return certain(0);
  const downwards = count - ranks[0] < ranks[1];
  const [from, to] = downwards ? [count - ranks[1], count - ranks[0]] : ranks;
  budget.spend(die.totals.length * to * (COST.binomial + count * COST.binomialEntry + to * COST.row));

  const values = valuesOf(die, group, downwards);
  const least = values.reduce((min, { score }) => Math.min(min, score), Infinity);
  const spread = values.reduce((max, { score }) => Math.max(max, score - least), 0);
  const keptOf = (dealt: number): number => Math.max(0, dealt - from);
  const widths = Array.from({ length: to + 1 }, (_, dealt) => keptOf(dealt) * spread + 1);
  budget.spend(
    widths.reduce((steps, width, dealt) => steps + width * (COST.slot + values.length * (to - dealt + 1)), 0),
  );

  const rows = widths.map((width) => new Float64Array(width));
  rows[0]?.fill(1);
  for (const { score, chance, later } of values) {
    for (let dealt = to - 1; dealt >= 0; dealt--) {
      const row = rows[dealt] as Float64Array;
      const weights = binomial(count - dealt, chance, later);
      for (let more = count - dealt; more > to - dealt; more--)
        (weights[more - 1] as number) += weights[more] as number;
      for (let next = dealt + 1; next <= to; next++) {
        const gain = (keptOf(next) - keptOf(dealt)) * (score - least);
        addInto(rows[next] as Float64Array, gain | 0, row, weights[next - dealt] as number);
      }
      for (let index = 0; index < row.length; index++) (row[index] as number) *= weights[0] as number;
    }
  }
  return consecutive((to - from) * least, rows[to] as Float64Array);
}

function valuesOf(die: Distribution, group: Group, downwards: boolean): Value[] {
  const values: Value[] = [];
  forEachTotal(die, (value, chance) => values.push({ score: finalScore(value, group), chance, later: 0 }));
  if (downwards) values.reverse();
  let later = 0;
  for (const value of values.toReversed()) {
    value.later = later;
    later += value.chance;
  }
  return values;
}

/** A die as it is when it is ranked. */
function rankedDie(group: Group, budget: Budget): Distribution {
  const { faces, modifiers } = group;
  const fresh = uniform(faces, budget);
  return dieAfter(fresh, modifiers.slice(0, firstRanking(modifiers)), fresh, budget);
}

/** What a ranked die scores if it is kept. */
function finalScore(value: number, group: Group): number {
  const later = group.modifiers.slice(firstRanking(group.modifiers));
  return scoreOf(
    later.reduce((held, each) => (each.kind === 'clamp' ? clamped(held, each.to) : held), value),
    group,
  );
}

function firstRanking(modifiers: Modifier[]): number {
  return modifiers.findIndex((modifier) => isSelection(modifier) || isExplosion(modifier));
}
