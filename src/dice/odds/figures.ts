/** What can be known exactly about a term, from its dice upwards. */
import type { Budget } from '../budget.ts';
import { certain, chanceWithin, combine, type Distribution, meanOf, outside, rangeOf, sum } from '../distribution.ts';
import { ARITHMETIC, type Operation, type Operator, type Term } from '../expression.ts';
import { type Group, isExplosion, isSelection, overlap, type Range, sizeOf } from '../group.ts';
import { refuse } from '../problem.ts';
import { groupBounds, hasTightBounds, hull, operationBounds } from './bounds.ts';
import { coarseDie } from './die.ts';
import { sumOfHands } from './hands.ts';
import { isRanked, rankedMean, rankedSum } from './ranked.ts';
import { independentSum, plainSum, scoreOfOneDie } from './sums.ts';

/** They describe the rolls that give a total. What is missing would have cost too much. */
export interface Figures {
  bounds: Range;
  mean: number | undefined;
  distribution: Distribution | undefined;
  /** The chance that a divisor is zero. It is known if the distribution is. */
  failure: number;
}

/** Means have a budget of their own, so that they are still worked out after distributions have spent theirs. */
export interface Budgets {
  distributions: Budget;
  means: Budget;
}

const ZERO: Range = { min: 0, max: 0 };

export function figuresOf(term: Term, budgets: Budgets): Figures {
  if (term.kind === 'dice') return groupFigures(term, budgets);
  if (term.kind === 'number') return constantFigures(term.value);
  const [left, right] = [figuresOf(term.left, budgets), figuresOf(term.right, budgets)];
  if (term.operator === '/') return quotientFigures(term, left, right, budgets.distributions);
  const { operator } = term;
  const [one, other] = [left.distribution, right.distribution];
  const budget = budgets.distributions;
  return {
    bounds: operationBounds(operator, left.bounds, right.bounds),
    // The sides are independent, so this holds for a product too.
    mean: left.mean === undefined || right.mean === undefined ? undefined : ARITHMETIC[operator](left.mean, right.mean),
    distribution: one && other && budget.afford(() => combined(operator, one, other, budget)),
    failure: either(left.failure, right.failure),
  };
}

function constantFigures(value: number): Figures {
  return { bounds: { min: value, max: value }, mean: value, distribution: certain(value), failure: 0 };
}

function groupFigures(group: Group, { distributions, means }: Budgets): Figures {
  const bounds = groupBounds(group);
  if (bounds.min === bounds.max) return constantFigures(bounds.min);
  const distribution = distributions.afford(() => groupDistribution(group, distributions));
  const mean = distribution && !isPlain(group) ? meanOf(distribution) : means.afford(() => groupMean(group, means));
  if (distribution && !hasTightBounds(group)) {
    const { min, max } = rangeOf(distribution);
    if (Number.isFinite(bounds.min)) bounds.min = min;
    if (Number.isFinite(bounds.max)) bounds.max = max;
  }
  return { bounds, mean, distribution, failure: 0 };
}

function groupDistribution(group: Group, budget: Budget): Distribution {
  if (isPlain(group)) return plainSum(group, budget);
  if (!group.modifiers.some(isSelection)) return independentSum(group, budget);
  return isRanked(group) ? rankedSum(group, budget) : sumOfHands(group, budget);
}

function groupMean(group: Group, budget: Budget): number | undefined {
  const { count, faces, modifiers } = group;
  if (isPlain(group)) return (count * (faces.min + faces.max)) / 2;
  if (!modifiers.some(isSelection)) return count * meanOf(scoreOfOneDie(group, coarseDie(group, budget), budget));
  return isRanked(group) && !modifiers.some(isExplosion) ? rankedMean(group, budget) : undefined;
}

function isPlain({ modifiers, success }: Group): boolean {
  return modifiers.length === 0 && !success;
}

function combined(operator: Operator, one: Distribution, other: Distribution, budget: Budget): Distribution {
  if (operator === '+') return sum(one, other, budget);
  if (operator === '-') return sum(one, combined('*', certain(-1), other, budget), budget);
  const sides = operator === '/' ? sidesOfZero(rangeOf(other)) : [rangeOf(other)];
  const range = hull(sides.map((side) => operationBounds(operator, rangeOf(one), side)));
  return combine(one, other, ARITHMETIC[operator], range, budget);
}

function quotientFigures(division: Operation, left: Figures, right: Figures, budget: Budget): Figures {
  const [dividend, all] = [left.distribution, right.distribution];
  const divisor = all && budget.afford(() => outside(all, ZERO, budget)[1]);
  const sides = divisor && isWhole(right) ? sidesOf(divisor) : sidesOfZero(right.bounds);
  if (sides.length === 0 || divisor?.totals.length === 0) refuse('division-by-zero', division);
  const distribution = dividend && divisor && budget.afford(() => combined('/', dividend, divisor, budget));
  return {
    bounds: hull(sides.map((side) => operationBounds('/', left.bounds, side))),
    mean: distribution && meanOf(distribution),
    distribution,
    failure: either(either(left.failure, right.failure), all ? chanceWithin(all, ZERO) : 0),
  };
}

/** Whether the distribution has kept both its tails. */
function isWhole({ bounds, distribution }: Figures): boolean {
  return distribution?.totals[0] === bounds.min && distribution.totals.at(-1) === bounds.max;
}

/** The range of the totals below zero, and of those above. */
function sidesOf(divisor: Distribution): Range[] {
  const { min, max } = rangeOf(divisor);
  const below = { min, max: divisor.totals.findLast((total) => total < 0) ?? -Infinity };
  const above = { min: divisor.totals.find((total) => total > 0) ?? Infinity, max };
  return [below, above].filter((side) => sizeOf(side) > 0);
}

/** The parts of a range below zero and above it. */
function sidesOfZero(range: Range): Range[] {
  const sides = [overlap(range, { min: -Infinity, max: -1 }), overlap(range, { min: 1, max: Infinity })];
  return sides.filter((side) => sizeOf(side) > 0);
}

function either(one: number, other: number): number {
  return one + other - one * other;
}
