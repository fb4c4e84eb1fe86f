import { type Place, type ProblemKind, refuse } from './problem.ts';

/** Printable ASCII without capitals. */
const IS_PLAIN = /^[ -@[-~]*$/;
const FULL_WIDTH = /[！-～]/;
const FULL_WIDTH_OFFSET = 0xfee0;
const LOOK_ALIKES: [RegExp, string][] = [
  [/[\s\u200b\u2060]|\ufe0f/, ' '],
  [/[−–‐‑➖]/, '-'],
  [/[×·⋅∗✕✖]/, '*'],
  [/[÷∕➗]/, '/'],
  [/➕/, '+'],
];
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*|./suy;
const SPACE = 32;
const ZERO = 48;

/** A position in what was typed. */
export class Scanner {
  /** In lower case, with look-alikes replaced one for one, so that a place in it is the same place in `typed`. */
  readonly plain: string;
  at = 0;

  constructor(readonly typed: string) {
    this.plain = IS_PLAIN.test(typed) ? typed : typed.replace(/./gs, plainCharacter);
  }

  /** The character here, or an empty string at the end. */
  get next(): string {
    return this.at < this.plain.length ? this.plain.charAt(this.at) : '';
  }

  /** The first character past any spaces, without moving. */
  get nextVisible(): string {
    return this.plain.charAt(this.#pastSpaces());
  }

  skipSpaces(): void {
    this.at = this.#pastSpaces();
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.at++;
    return true;
  }

  /** Whether a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.plain);
  }

  /** Moves past a sticky pattern, if it matches here, and returns what it matched. */
  match(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const start = this.at;
    this.at = pattern.lastIndex;
    return this.plain.slice(start, this.at);
  }

  /** Moves past a whole number, if there is one here. */
  number(): number | undefined {
    const start = this.at;
    let value = 0;
    for (; this.at < this.plain.length; this.at++) {
      const digit = this.plain.charCodeAt(this.at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (value > Number.MAX_SAFE_INTEGER) refuse('too-large', this.since(start));
    return this.at === start ? undefined : value;
  }

  since(start: number): Place {
    return { start, end: this.at };
  }

  /** Refuses the word here, or else the one character. */
  refuseNext(kind: ProblemKind): never {
    const start = this.at;
    this.match(WORD);
    return refuse(kind, this.since(start));
  }

  #pastSpaces(): number {
    let at = this.at;
    while (at < this.plain.length && this.plain.charCodeAt(at) === SPACE) at++;
    return at;
  }
}

/** Users' words on one line. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function plainCharacter(character: string): string {
  if (character >= ' ' && character <= '~') return character.toLowerCase();
  const narrow = FULL_WIDTH.test(character)
    ? String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET)
    : character;
  const lower = narrow.toLowerCase();
  if (lower !== character) return lower.length === 1 ? lower : character;
  return LOOK_ALIKES.find(([pattern]) => pattern.test(character))?.[1] ?? character;
}
