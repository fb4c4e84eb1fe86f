/**
 * expression = sum [comment]
 * sum        = product {("+" | "-") product}
 * product    = factor {("*" | "/") factor}
 * factor     = ("+" | "-") factor | (number | dice | name | "(" sum ")") {"[" label "]"}
 */

import { checkArithmetic } from './check-arithmetic.ts';
import { parseComment, refuseMistakes } from './comment.ts';
import type { Expression, NamedValue, Operator, Term } from './expression.ts';
import { type Group, isSelection } from './group.ts';
import { LIMITS } from './limits.ts';
import { isDieLetter, parseGroup } from './parse-group.ts';
import { attempt, type Result, refuse } from './problem.ts';
import { oneLine, Scanner } from './scanner.ts';

/** Given words as they were typed, returns the name to show and its whole value, or nothing if they are no name. */
export type Lookup = (typed: string) => NamedValue | undefined;

const LONGEST_NAME = 100;
const SHOWN_AS: Record<Operator, string> = { '+': ' + ', '-': ' - ', '*': ' × ', '/': ' / ' };
const ZERO: Term = { kind: 'number', value: 0 };
const LETTER = /\p{L}/uy;
const NAME_END = /(?<! )(?![\p{L}\p{N}\p{M}_])/uy;
const NUMBERED_DIE = /[dкд][\d%]/y;
const OTHER_DIE = /[dкд](?:f|(?![\p{L}\p{M}]))/uy;
/** `// words` and `**bold words**` start a comment. */
const NOT_AN_OPERATOR = /\/\/(?! *[\d(])|(?<= )\*\*[^\d (]/y;

export function parseDice(text: string, lookup?: Lookup): Result<Expression> {
  return attempt(text, () => {
    if (text.length > LIMITS.length) refuseIfTooLong(text);
    return new Parser(text, lookup).expression();
  });
}

/** An emoji is one character, though it is two units of a string. */
function refuseIfTooLong(text: string): void {
  const allowed = [...text.slice(0, LIMITS.length * 2)].slice(0, LIMITS.length).join('');
  if (allowed.length < text.length) refuse('too-long', { start: allowed.length, end: text.length });
}

class Parser {
  readonly #scanner: Scanner;
  readonly #lookup: Lookup | undefined;
  readonly #parts: Expression['parts'] = [];
  #dice = 0;
  #depth = 0;
  #selects = false;

  constructor(text: string, lookup: Lookup | undefined) {
    this.#scanner = new Scanner(text);
    this.#lookup = lookup;
  }

  expression(): Expression {
    const scanner = this.#scanner;
    if (scanner.nextVisible === '' || scanner.nextVisible === '#') refuse('empty', scanner.since(0));
    const term = this.#sum();
    checkArithmetic(term);
    return { text: scanner.typed, term, parts: this.#parts, comment: parseComment(scanner, this.#selects) };
  }

  #sum(): Term {
    let term = this.#product();
    for (let next = this.#scanner.next; next === '+' || next === '-'; next = this.#scanner.next) {
      term = this.#operation(term, next, SHOWN_AS[next]);
    }
    return term;
  }

  #product(): Term {
    let term = this.#factor();
    for (let next = this.#scanner.next; next === '*' || next === '/'; next = this.#scanner.next) {
      if (this.#scanner.sees(NOT_AN_OPERATOR)) break;
      term = this.#operation(term, next, SHOWN_AS[next]);
    }
    return term;
  }

  /** Reads an operator and its right side. A sign, whose left side is `ZERO`, binds tightest. */
  #operation(left: Term, operator: Operator, shown: string): Term {
    const start = this.#scanner.at++;
    this.#parts.push({ kind: 'symbol', text: shown });
    const isSum = left !== ZERO && (operator === '+' || operator === '-');
    const right = isSum ? this.#product() : this.#factor();
    return { kind: 'operation', operator, left, right, start, end: this.#scanner.at };
  }

  /** Leaves the scanner past any spaces that follow. */
  #factor(): Term {
    const scanner = this.#scanner;
    const before = scanner.at;
    scanner.skipSpaces();
    const { next } = scanner;
    if (next === '+' || next === '-') return this.#operation(ZERO, next, next);
    if (before > 0 && (next === '' || next === ')' || next === '#')) {
      refuse('missing-value', { start: before - 1, end: before });
    }
    const term = next === '(' ? this.#brackets() : this.#value();
    for (scanner.skipSpaces(); scanner.next === '['; scanner.skipSpaces()) this.#label();
    return term;
  }

  #brackets(): Term {
    const scanner = this.#scanner;
    if (++this.#depth > LIMITS.depth) scanner.refuseNext('too-deep');
    const start = scanner.at++;
    this.#parts.push({ kind: 'symbol', text: '(' });
    const term = this.#sum();
    if (!scanner.take(')')) {
      if (!scanner.plain.includes(')', scanner.at)) refuse('unclosed-bracket', { start, end: start + 1 });
      refuseMistakes(scanner);
      scanner.refuseNext(scanner.sees(LETTER) ? 'words-inside' : 'unexpected');
    }
    this.#parts.push({ kind: 'symbol', text: ')' });
    this.#depth--;
    return term;
  }

  #label(): void {
    const scanner = this.#scanner;
    const end = scanner.plain.indexOf(']', scanner.at);
    if (end < 0) scanner.refuseNext('unclosed-bracket');
    const text = oneLine(scanner.typed.slice(scanner.at + 1, end));
    if (text) this.#parts.push({ kind: 'label', text });
    scanner.at = end + 1;
  }

  #value(): Term {
    const scanner = this.#scanner;
    const start = scanner.at;
    const value = scanner.number();
    if (value === undefined) return scanner.sees(NUMBERED_DIE) ? this.#group(start, 1) : this.#word();
    if (isDieLetter(scanner.next)) return this.#group(start, value);
    this.#parts.push({ kind: 'symbol', text: String(value) });
    return { kind: 'number', value };
  }

  /** A name, the longest known one first; or else `dF`. */
  #word(): Term {
    const scanner = this.#scanner;
    const start = scanner.at;
    if (!scanner.sees(LETTER)) scanner.refuseNext('unexpected');
    for (scanner.at = Math.min(start + LONGEST_NAME, scanner.typed.length); scanner.at > start; scanner.at--) {
      const found = this.#lookup && scanner.sees(NAME_END) && this.#lookup(scanner.typed.slice(start, scanner.at));
      if (!found) continue;
      if (!Number.isSafeInteger(found.value)) refuse('too-large', scanner.since(start));
      const value = found.value + 0;
      this.#parts.push({ kind: 'name', name: found.name, value });
      return { kind: 'number', value };
    }
    return scanner.sees(OTHER_DIE) ? this.#group(start, 1) : scanner.refuseNext('unknown-name');
  }

  #group(start: number, count: number): Group {
    const group = parseGroup(this.#scanner, start, count);
    this.#dice += count;
    if (this.#dice > LIMITS.dice) refuse('too-many-dice', group);
    this.#selects ||= group.modifiers.some(isSelection);
    this.#parts.push(group);
    return group;
  }
}
