import type { Group } from './group.ts';
import type { Place } from './problem.ts';

export type Operator = '+' | '-' | '*' | '/';

/** Its place is that of the operator and its right side. */
export interface Operation extends Place {
  kind: 'operation';
  operator: Operator;
  left: Term;
  right: Term;
}

/** A named value is a number here, and `-x` is `0 - x`. */
export type Term = { kind: 'number'; value: number } | Group | Operation;

export interface NamedValue {
  name: string;
  value: number;
}

/** What is written between the dice. A `symbol` is a number, an operator or a bracket. */
export type Wording = { kind: 'symbol' | 'label'; text: string } | ({ kind: 'name' } & NamedValue);

export interface Expression {
  /** All that was typed. */
  text: string;
  /** For working it out. */
  term: Term;
  /** For showing it: left to right, tidily spaced. */
  parts: (Wording | Group)[];
  comment: string | undefined;
}

/** Adding 0 turns a negative zero into a plain one. */
export const ARITHMETIC: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right + 0,
  '/': (left, right) => Math.floor(left / right) + 0,
};

/** Works a term out, asking for the value of each group from left to right. */
export function evaluate(term: Term, valueOfGroup: (group: Group) => number, byZero: (place: Place) => number): number {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'dice') return valueOfGroup(term);
  const left = evaluate(term.left, valueOfGroup, byZero);
  const right = evaluate(term.right, valueOfGroup, byZero);
  return term.operator === '/' && right === 0 ? byZero(term) : ARITHMETIC[term.operator](left, right);
}

/** The parts of an expression or a roll as plain text, such as `2d6 [fire] + Bear`. */
export function notationOf(parts: readonly (Wording | { kind: 'dice'; notation: string })[]): string {
  const texts = parts.map((part) => {
    if (part.kind === 'dice') return part.notation;
    if (part.kind === 'name') return part.name;
    return part.kind === 'label' ? ` [${part.text}]` : part.text;
  });
  return texts.join('');
}
