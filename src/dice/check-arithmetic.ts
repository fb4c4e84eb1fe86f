import { ARITHMETIC, type Operator, type Term } from './expression.ts';
import { type Group, isExplosion } from './group.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './problem.ts';

/** Refuses a division by a constant zero, and whatever could leave the integers that a double holds exactly. */
export function checkArithmetic(term: Term): void {
  reachOf(term);
}

/** How far from zero a term can get; or, if it holds no dice, its very value. */
function reachOf(term: Term): number {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'dice') return reachOfGroup(term);
  const { operator } = term;
  const left = reachOf(term.left);
  const right = reachOf(term.right);
  if (operator === '/' && right === 0) refuse('division-by-zero', term);
  const reach = isConstant(term)
    ? ARITHMETIC[operator](left, right)
    : atMost(operator, Math.abs(left), Math.abs(right));
  return Number.isSafeInteger(reach) ? reach : refuse('too-large', term);
}

function atMost(operator: Operator, left: number, right: number): number {
  if (operator === '/') return left;
  return operator === '*' ? left * right : left + right;
}

function reachOfGroup({ count, faces, modifiers }: Group): number {
  let largest = faces.max;
  for (const modifier of modifiers) {
    if (modifier.kind === 'clamp') largest = Math.max(largest, modifier.to.min, -modifier.to.max);
  }
  return largest * (modifiers.some(isExplosion) ? LIMITS.dice : count);
}

function isConstant(term: Term): boolean {
  return term.kind === 'operation' ? isConstant(term.right) && isConstant(term.left) : term.kind === 'number';
}
