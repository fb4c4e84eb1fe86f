import { distance } from 'fastest-levenshtein';
import { fold } from './names.ts';

const SHORTEST_START = 3;

/** Two letters that are swapped are one slip. */
export function slipsBetween(word: string, typed: string): number {
  const letters = (text: string): string => [...text].sort().join('');
  const edits = distance(word, typed);
  return edits === 2 && letters(word) === letters(typed) ? 1 : edits;
}

/** The things that a name may have been meant for, the nearest first: it is a slip or two from theirs, or starts it. */
export function nearNamed<Thing>(
  things: readonly Thing[],
  namesOf: (thing: Thing) => string[],
  typed: string,
): Thing[] {
  const wanted = fold(typed);
  const allowedSlips = wanted.length < 3 ? 0 : wanted.length < 5 ? 1 : 2;
  const slipsFrom = (name: string): number =>
    Math.min(slipsBetween(name, wanted), wanted.length >= SHORTEST_START && name.startsWith(wanted) ? 1 : Infinity);
  return things
    .map((thing) => ({ thing, slips: Math.min(...namesOf(thing).map(fold).map(slipsFrom)) }))
    .filter(({ slips }) => slips <= allowedSlips)
    .sort((a, b) => a.slips - b.slips)
    .map(({ thing }) => thing);
}
