export const PROBLEM_KINDS = [
  'empty',
  'unexpected',
  'missing-value',
  'missing-operator',
  'missing-faces',
  'missing-number',
  'unclosed-bracket',
  'unopened-bracket',
  'unknown-name',
  'unknown-modifier',
  'stray-modifier',
  'stray-comparison',
  'words-inside',
  'letter-x',
  'fraction',
  'advantage',
  'no-dice',
  'endless',
  'division-by-zero',
  'too-long',
  'too-deep',
  'too-many-dice',
  'too-many-faces',
  'too-large',
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** A part of the text as it was typed: `text.slice(start, end)`. */
export interface Place {
  start: number;
  end: number;
}

export interface Problem extends Place {
  kind: ProblemKind;
  /** All that was typed. */
  text: string;
  /** For `unknown-name`: the word that the lookup did not know. */
  name?: string;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

/** Carries a problem out of deep recursion. It is no `Error`, since a stack trace costs more than a roll. */
class Refusal {
  constructor(
    readonly kind: ProblemKind,
    readonly place: Place,
  ) {}
}

/** Ends the work that `attempt` is running. */
export function refuse(kind: ProblemKind, place: Place): never {
  throw new Refusal(kind, place);
}

/** Runs work on a text, and turns its refusal into a value. */
export function attempt<Value>(text: string, work: () => Value): Result<Value> {
  try {
    return { ok: true, value: work() };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { kind, place } = thrown;
    const problem: Problem = { kind, text, start: place.start, end: place.end };
    if (kind === 'unknown-name') problem.name = text.slice(place.start, place.end);
    return { ok: false, problem };
  }
}
