import { Budget } from './budget.ts';
import { chanceToExceed, type Distribution, meanOf } from './distribution.ts';
import type { Expression } from './expression.ts';
import { clamped } from './group.ts';
import { figuresOf } from './odds/figures.ts';
import { sample } from './odds/sample.ts';
import { attempt, type Result, refuse } from './problem.ts';

/** Together, about 200 ms at worst. */
const STEPS = { distributions: 42e6, means: 8e6, sampling: 30e6 };

/** The odds among the rolls that give a total. They take no account of the limit on rerolled and exploded dice. */
export interface Odds {
  /** Null if there is no bound. */
  min: number | null;
  max: number | null;
  mean: number;
  distribution: Distribution;
  /** The chance that a roll gives no total, because a divisor is zero. */
  failure: number;
  /** Only if the distribution was sampled, since working it out would have taken too long. */
  estimate?: { rolls: number; isMeanExact: boolean };
}

/** Fails only for an expression that all but always divides by zero. */
export function oddsOf(expression: Expression): Result<Odds> {
  return attempt(expression.text, () => {
    const budgets = { distributions: new Budget(STEPS.distributions), means: new Budget(STEPS.means) };
    const { bounds, mean, distribution, failure } = figuresOf(expression.term, budgets);
    const [min = null, max = null] = [bounds.min, bounds.max].map((end) => (Number.isFinite(end) ? end : null));
    const meanGiven = (known: Distribution): number => clamped(tidy(mean ?? meanOf(known)), bounds);
    if (distribution) return { min, max, mean: meanGiven(distribution), distribution, failure };

    const { distribution: sampled, rolls, failed } = sample(expression, STEPS.sampling);
    if (failed === rolls) refuse('division-by-zero', { start: 0, end: expression.text.length });
    const estimate = { rolls: rolls - failed, isMeanExact: mean !== undefined };
    return { min, max, mean: meanGiven(sampled), distribution: sampled, failure: failed / rolls, estimate };
  });
}

/** The chance of this total or more. It is 0 only if that cannot happen, and 1 only if it must. */
export function chanceToReach({ min, max, distribution }: Odds, target: number): number {
  if (min !== null && target <= min) return 1;
  if (max !== null && target > max) return 0;
  return clamped(chanceToExceed(distribution, target - 1), { min: Number.MIN_VALUE, max: 1 - Number.EPSILON });
}

/** Drops the rounding in a double's last digits, so that 1.5 is not given as 1.5000000000000002. */
function tidy(mean: number): number {
  const short = Number(mean.toPrecision(10));
  return Math.abs(short - mean) <= Math.abs(mean) * 1e-14 ? short : mean;
}
