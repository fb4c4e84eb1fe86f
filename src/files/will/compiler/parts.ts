/** What one line of text gives its card, and putting the lines together. */
import type { Card } from '../../../games/will/vocabulary/card.ts';

export type Part = Pick<
  Card,
  | 'keywords'
  | 'barrierFrom'
  | 'abilities'
  | 'effects'
  | 'extraCost'
  | 'playIf'
  | 'awakening'
  | 'judgment'
  | 'energize'
  | 'attributes'
  | 'entersWith'
>;

/** Lists that hold words, each of which counts once. */
const SETS = ['keywords', 'attributes', 'gain', 'lose', 'notType', 'notRace', 'notAttribute'];
const SEQUENCES = ['abilities', 'effects'];

/** Gives nothing if two of them say what only one can, such as two Awakenings or two costs in life. */
export function merged<Whole extends object>(parts: readonly Whole[]): Whole | undefined {
  const whole: Record<string, unknown> = {};
  for (const [key, value] of parts.flatMap((part) => Object.entries(part))) {
    const earlier = whole[key] as unknown[] | undefined;
    if (value === undefined) continue;
    if (earlier === undefined) whole[key] = value;
    else if (SETS.includes(key)) whole[key] = [...new Set([...earlier, ...value])];
    else if (SEQUENCES.includes(key)) whole[key] = [...earlier, ...value];
    else return undefined;
  }
  return whole as Whole;
}

export function withParts(card: Card, parts: readonly Part[]): Card | undefined {
  return merged<Part>([card, ...parts]) as Card | undefined;
}

/** Whether a key or a value anywhere inside passes the test. */
export function holds(value: unknown, test: (key: string, value: unknown) => boolean): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, inner]) => test(key, inner) || holds(inner, test));
}
