/**
 * The means by which the grammar is written. A rule gives every way in which it can match, so that a line with two
 * meanings is seen to have two, and is not understood.
 */
import { isDeepStrictEqual } from 'node:util';
import type { Lexicon } from './lexicon.ts';
import { tokensOf } from './tokens.ts';

/** These bound the work on a line that was written to have very many readings. */
const STEPS_PER_TOKEN = 60;
const LONGEST_LINE = 120;
const LONGEST_SERIES = 12;
const NOTHING: readonly never[] = [];

export interface Input {
  written: readonly string[];
  /** In lower case. */
  tokens: readonly string[];
  lexicon: Lexicon;
  stepsLeft: number;
  /** By rule and position. */
  remembered: Map<number, readonly Match<unknown>[]>;
}

export interface Match<Value> {
  value: Value;
  end: number;
}

export interface Rule<Value> {
  (input: Input, at: number): readonly Match<Value>[];
  /** The tokens that it can begin with, where they are known, so that it need not be tried at any other. */
  firsts?: readonly string[];
}

type ValuesOf<Rules> = { [Index in keyof Rules]: Rules[Index] extends Rule<infer Value> ? Value : never };

/** The one meaning of a whole line, if it has exactly one. */
export function meaningOf<Value>(rule: Rule<Value>, line: string, lexicon: Lexicon): Value | undefined {
  const input = inputOf(line, lexicon);
  if (input.tokens.length > LONGEST_LINE) return undefined;
  const [first, ...others] = rule(input, 0).filter(({ end }) => end === input.tokens.length);
  const isCertain = input.stepsLeft > 0 && others.every(({ value }) => isDeepStrictEqual(value, first?.value));
  return isCertain ? first?.value : undefined;
}

/** The longest way in which a line begins with the rule, and the tokens that follow. */
export function openingOf<Value>(
  rule: Rule<Value>,
  line: string,
  lexicon: Lexicon,
): { value: Value; rest: string[] } | undefined {
  const input = inputOf(line, lexicon);
  const [longest] = rule(input, 0).toSorted((one, other) => other.end - one.end);
  return longest && { value: longest.value, rest: input.tokens.slice(longest.end) };
}

function inputOf(line: string, lexicon: Lexicon): Input {
  const written = tokensOf(line);
  const tokens = written.map((token) => token.toLowerCase());
  return {
    written,
    tokens,
    lexicon,
    stepsLeft: STEPS_PER_TOKEN * Math.min(tokens.length + 5, LONGEST_LINE),
    remembered: new Map(),
  };
}

interface Phrase<Values extends unknown[]> {
  /** `build` turns the match down by giving nothing. */
  means<Value>(build: (...values: Values) => Value | undefined): Rule<Value>;
  is<const Value>(value: Value): Rule<Value>;
}

/** Words and rules in a row. `a|an` and `(its owner's|your)` are alternatives, and `?` makes either optional. */
export function phrase<Rules extends Rule<unknown>[]>(
  texts: TemplateStringsArray,
  ...rules: Rules
): Phrase<ValuesOf<Rules>> {
  const wordings = texts.map(wordingOf);
  const means = <Value>(build: (...values: ValuesOf<Rules>) => Value | undefined): Rule<Value> => {
    const carryOn = (input: Input, values: unknown[], from: number, matches: Match<Value>[]): Match<Value>[] => {
      const rule = rules[values.length];
      for (const end of endsOf(wordings[values.length] ?? [], input.tokens, from)) {
        if (--input.stepsLeft <= 0) break;
        const value = rule ? undefined : build(...(values as ValuesOf<Rules>));
        if (value !== undefined) matches.push({ value, end });
        if (rule) for (const match of rule(input, end)) carryOn(input, [...values, match.value], match.end, matches);
      }
      return matches;
    };
    const [opening = []] = wordings;
    const firsts = opening.length > 0 ? firstsOf(opening) : rules[0]?.firsts;
    return Object.assign((input: Input, at: number) => carryOn(input, [], at, []), { firsts });
  };
  return { means, is: (value) => means(() => value) };
}

/** For each place in a row, the runs of words that may stand there. */
type Wording = string[][][];

function wordingOf(text: string): Wording {
  return (text.match(/\([^)]*\)\??|\S+/g) ?? []).map((place) => {
    const runs = place.replace(/^\(|\)?\??$/g, '').split('|');
    return [...runs.map((run) => run.split(' ')), ...(place.endsWith('?') ? [[]] : [])];
  });
}

function firstsOf([runs = [], ...later]: Wording): string[] | undefined {
  const firsts = runs.flatMap((run) => run.slice(0, 1));
  if (runs.length > 0 && firsts.length === runs.length) return firsts;
  const next = later.length > 0 ? firstsOf(later) : undefined;
  return next && [...firsts, ...next];
}

function endsOf(wording: Wording, tokens: readonly string[], start: number): number[] {
  let ends = [start];
  for (const runs of wording) {
    const next: number[] = [];
    for (const at of ends) {
      for (const run of runs) if (run.every((word, index) => tokens[at + index] === word)) next.push(at + run.length);
    }
    if (next.length === 0) return next;
    ends = next;
  }
  return ends;
}

let choices = 0;

export function anyOf<Value>(...rules: Rule<Value>[]): Rule<Value> {
  const id = choices++;
  const unforeseeable = rules.filter(({ firsts }) => !firsts);
  const byFirst = new Map<string | undefined, Rule<Value>[]>();
  for (const rule of rules) {
    for (const first of new Set(rule.firsts)) byFirst.set(first, [...(byFirst.get(first) ?? unforeseeable), rule]);
  }
  const any = (input: Input, at: number): readonly Match<Value>[] => {
    const candidates = byFirst.get(input.tokens[at]) ?? unforeseeable;
    if (candidates.length === 0) return NOTHING;
    const key = at * choices + id;
    let matches = input.remembered.get(key) as readonly Match<Value>[] | undefined;
    if (matches) return matches;
    matches = NOTHING;
    for (const rule of candidates) {
      const more = rule(input, at);
      if (more.length > 0) matches = matches.length > 0 ? [...matches, ...more] : more;
    }
    input.remembered.set(key, matches);
    return matches;
  };
  return Object.assign(any, {
    firsts: unforeseeable.length > 0 ? undefined : rules.flatMap(({ firsts = [] }) => firsts),
  });
}

/** The second rule is heard only where the first does not match. */
export function preferring<Value>(first: Rule<Value>, second: Rule<Value>): Rule<Value> {
  return (input, at) => {
    const matches = first(input, at);
    return [...matches, ...second(input, at).filter(({ end }) => !matches.some((match) => match.end === end))];
  };
}

export function optional<Value, const Absent>(rule: Rule<Value>, absent: Absent): Rule<Value | Absent> {
  return (input, at) => [{ value: absent, end: at }, ...rule(input, at)];
}

/** One token, as it was written. */
export function token<Value>(read: (written: string, lexicon: Lexicon) => Value | undefined): Rule<Value> {
  return ({ written, lexicon }, at) => {
    const text = written[at];
    const value = text === undefined ? undefined : read(text, lexicon);
    return value === undefined ? NOTHING : [{ value, end: at + 1 }];
  };
}

/** Each key is a phrase without rules. */
export function oneOf<const Value>(meanings: Record<string, Value>): Rule<Value> {
  return anyOf(
    ...Object.entries(meanings).map(([text, value]): Rule<Value> => {
      const wording = wordingOf(text);
      const rule: Rule<Value> = ({ tokens }, at) => endsOf(wording, tokens, at).map((end) => ({ value, end }));
      return Object.assign(rule, { firsts: firstsOf(wording) });
    }),
  );
}

/** One or more, with the words of `between` between them. */
export function several<Value>(rule: Rule<Value>, between = ''): Rule<Value[]> {
  const gap = wordingOf(between);
  const some: Rule<Value[]> = (input, at) => {
    const all: Match<Value[]>[] = [];
    const extend = (earlier: Value[], from: number): void => {
      for (const match of rule(input, from)) {
        if (--input.stepsLeft <= 0) return;
        const value = [...earlier, match.value];
        all.push({ value, end: match.end });
        if (value.length < LONGEST_SERIES) for (const next of endsOf(gap, input.tokens, match.end)) extend(value, next);
      }
    };
    extend([], at);
    return all;
  };
  return anyOf(Object.assign(some, { firsts: rule.firsts }));
}

/** "A", "A or B", "A, B, or C", with `joiner` in place of "or". */
export function series<Value>(rule: Rule<Value>, joiner: string): Rule<Value[]> {
  const last = oneOf({ [`,? ${joiner}`]: true });
  return anyOf(
    phrase`${rule}`.means((one) => [one]),
    phrase`${several(rule, ',')} ${last} ${rule}`.means((earlier, _joiner, one) => [...earlier, one]),
  );
}
