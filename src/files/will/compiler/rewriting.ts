/** Putting "for each" and "where X is" into effects that have already been read. */
import type { Effect } from '../../../games/will/vocabulary/effects.ts';
import type { Amount } from '../../../games/will/vocabulary/subjects.ts';
import { holds } from './parts.ts';

type Measure = Exclude<Amount, number>;

/** A copy in which `replace` has had its say on every value, outermost first. It gives nothing to leave one alone. */
export function rewritten<Value>(whole: Value, replace: (key: string, value: unknown) => unknown): Value {
  if (typeof whole !== 'object' || whole === null) return whole;
  const entries = Object.entries(whole).map(([key, value]) => [key, replace(key, value) ?? rewritten(value, replace)]);
  return (Array.isArray(whole) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Value;
}

export function scaled(measure: Measure, times = 1): Measure {
  return times === 1 ? measure : { ...measure, times };
}

/** Gives nothing unless those of the fields that it has are plain numbers. */
export function multiplied<Value extends object>(whole: Value, fields: string[], each: Measure): Value | undefined {
  const present = Object.entries(whole).filter(([key]) => fields.includes(key));
  if (present.length === 0 || present.some(([, value]) => typeof value !== 'number')) return undefined;
  return { ...whole, ...Object.fromEntries(present.map(([key, value]) => [key, scaled(each, value)])) };
}

/** "Draw a card for each Elf you control". */
export function repeated(effect: Effect, each: Measure): Effect | undefined {
  switch (effect.do) {
    case 'damage':
    case 'gain-life':
    case 'lose-life':
      return multiplied(effect, ['amount'], each);
    case 'modify':
      return effect.gain ? undefined : multiplied(effect, ['atk', 'def'], each);
    case 'draw':
    case 'discard':
    case 'token':
    case 'add-counters':
      return multiplied({ count: 1, ...effect }, ['count'], each);
    case 'produce':
      return effect.will.length === 1 ? multiplied({ count: 1, ...effect }, ['count'], each) : undefined;
    default:
      return undefined;
  }
}

export function usesX(text: unknown): boolean {
  return holds(text, (_key, value) => value === 'x');
}

/** Gives nothing if there is no X, or one stands where only a number can, as in "X target resonators". */
export function withX<Value>(text: Value, measure: Measure): Value | undefined {
  const result = rewritten(text, (key, value) => {
    if (value === 'x') return key === 'min' || key === 'max' ? measure : undefined;
    const amount = value as Partial<Measure> | undefined;
    return amount?.per === 'x' ? scaled(measure, amount.times) : undefined;
  });
  return usesX(text) && !usesX(result) ? result : undefined;
}
