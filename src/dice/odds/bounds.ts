/** The least and greatest totals. They are reasoned out, since a distribution may be sampled or have lost its tails. */
import { ARITHMETIC, type Operator } from '../expression.ts';
import { clamped, type Group, isExplosion, isSelection, type Modifier, type Range, scoreOf, within } from '../group.ts';
import { decisiveExplosions } from './counts.ts';
import { tellingFaces } from './die.ts';
import { isRanked, ranksAfter, ranksAfterExploding } from './ranked.ts';

/** Whether some roll reaches each of a group's bounds. If not, they are only limits that no roll passes. */
export function hasTightBounds(group: Group): boolean {
  const explosion = group.modifiers.findIndex(isExplosion);
  return explosion < 0 || isRanked(group) || !group.modifiers.slice(explosion).some(isSelection);
}

/** Every die can go the same way, and then it does not matter which are kept: so one die's extremes give the group's. */
export function groupBounds(group: Group): Range {
  const { count, faces, modifiers } = group;
  const fresh = tellingFaces(group);
  const scores = (values: number[], after: Modifier[]): Range =>
    spanning(reachable(values, after, fresh).map((value) => scoreOf(value, group)));
  const keptAfter = (some: Modifier[]): number => ranksAfter(some, count).reduce((from, to) => to - from);

  const explosion = modifiers.findIndex(isExplosion);
  const [before, after] = [modifiers.slice(0, Math.max(0, explosion)), modifiers.slice(explosion + 1)];
  const first = reachable(fresh, before, fresh);
  const chains = keptAfter(before);
  if (explosion < 0 || chains === 0 || !first.includes(faces.max))
    return times(keptAfter(modifiers), scores(fresh, modifiers));

  const isCalm = (value: number): boolean => value !== faces.max;
  const top = scores([faces.max], after);
  const last = scores(fresh.filter(isCalm), after);
  const calm = first.some(isCalm) ? [scores(first.filter(isCalm), after)] : [];
  if (!after.some(isSelection)) return endless(times(chains, hull([...calm, plus(top, last)])), top);

  const any = hull([...calm, top, last]);
  const [low, high] = hasTightBounds(group) ? [last, top] : [any, any];
  const cases = Array.from({ length: decisiveExplosions(group) + 1 }, (_, exploded) => {
    const [[from, to], keptExploded] = ranksAfterExploding(after, chains, exploded);
    return plus(times(to - from, low), times(keptExploded, high));
  });
  return after.some(({ kind }) => kind === 'keep') ? hull(cases) : endless(hull(cases), top);
}

/** The sides are independent, so the extremes are at the corners. A divisor must not have zero between its bounds. */
export function operationBounds(operator: Operator, left: Range, right: Range): Range {
  const corners = [left.min, left.max].flatMap((one) =>
    [right.min, right.max].map((other) => {
      // A divisor without bound is still finite, and a little below zero rounds down to -1.
      if (operator === '/' && Number.isFinite(one) && !Number.isFinite(other)) return one * other < 0 ? -1 : 0;
      return operator === '*' && (one === 0 || other === 0) ? 0 : ARITHMETIC[operator](one, other);
    }),
  );
  return spanning(corners.filter((corner) => !Number.isNaN(corner)));
}

export function hull(ranges: Range[]): Range {
  return ranges.reduce((all, { min, max }) => ({ min: Math.min(all.min, min), max: Math.max(all.max, max) }), NONE);
}

const NONE: Range = { min: Infinity, max: -Infinity };

/** The values that a die can have after these rerolls and clamps. */
function reachable(start: number[], modifiers: Modifier[], fresh: number[]): number[] {
  return modifiers.reduce((values, modifier) => {
    if (modifier.kind === 'clamp') return values.map((value) => clamped(value, modifier.to));
    if (modifier.kind !== 'reroll') return values;
    const stays = (value: number): boolean => !within(value, modifier.on);
    if (values.every(stays)) return values;
    return [...new Set([...values.filter(stays), ...(modifier.once ? fresh : fresh.filter(stays))])];
  }, start);
}

/** Opens a range on each side to which one more explosion can move the total. */
function endless({ min, max }: Range, step: Range): Range {
  return { min: step.min < 0 ? -Infinity : min, max: step.max > 0 ? Infinity : max };
}

function spanning(values: number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

function plus(one: Range, other: Range): Range {
  return { min: one.min + other.min, max: one.max + other.max };
}

function times(count: number, { min, max }: Range): Range {
  return { min: count * min + 0, max: count * max + 0 };
}
