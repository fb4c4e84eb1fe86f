import { CannotDo } from '../people/cannot-do.ts';

/** What a script writes for a value: `word` or `"some words"`, `@bob`, `#duel`, or `<sheet.csv>`. */
export interface Value {
  kind: 'text' | 'user' | 'channel' | 'file';
  text: string;
}

/** Each opening quote, and what may close it. Word processors do not always curl them the right way. */
const QUOTES: Record<string, string> = { '"': '"', '“': '”“"', '”': '”“"', '„': '“”"', '«': '»' };
const ESCAPES: Record<string, string> = { '"': '"', '\\': '\\', n: '\n' };
const SIGNS: Record<string, Value['kind']> = { '@': 'user', '#': 'channel' };

/** Reads a line from left to right. Any white space parts its words, and a `#` that stands alone starts a comment. */
export class Scanner {
  constructor(private rest: string) {}

  get isAtEnd(): boolean {
    return /^\s*$|^\s+#(\s|$)/.test(this.rest);
  }

  /** Consumes what the pattern, which starts with `^`, matches after any white space. */
  take(pattern: RegExp): string[] | undefined {
    const rest = this.rest.trimStart();
    const match = this.isAtEnd ? null : pattern.exec(rest);
    if (match) this.rest = rest.slice(match[0].length);
    return match ?? undefined;
  }

  keyword(word: string): boolean {
    return this.take(new RegExp(`^${word}(?=[\\s"“”„«]|$)`, 'i')) !== undefined;
  }

  /** The text between quotes, if a quote comes next. */
  quoted(): string | undefined {
    const [opening = '', ...characters] = this.rest.trimStart();
    const closers = QUOTES[opening];
    if (!closers) return undefined;
    let text = '';
    for (let at = 0; at < characters.length; at++) {
      const [character = '', next = ''] = [characters[at], characters[at + 1]];
      if (closers.includes(character)) {
        this.rest = characters.slice(at + 1).join('');
        return opening === '«' ? text.trim() : text;
      }
      const escaped = character === '\\' ? ESCAPES[closers.includes(next) ? '"' : next] : undefined;
      if (escaped) at++;
      text += escaped ?? character;
    }
    throw new CannotDo(`a quote is not closed: ${opening}${excerpt(text)}`);
  }

  /** A quoted text or a single word. */
  text(wanted: string): string {
    return this.quoted() ?? this.take(/^\S+/)?.[0] ?? this.fail(wanted);
  }

  value(wanted: string): Value {
    const path = this.take(/^<(?![@#]|t:\d)([^<>]+)>(?=\s|$)/)?.[1];
    if (path) return { kind: 'file', text: path.trim() };
    const kind = SIGNS[this.take(/^[@#](?=\S)(?!(everyone|here)(\s|$))/)?.[0] ?? ''] ?? 'text';
    return { kind, text: this.text(wanted) };
  }

  /** `name:value` or `"a name":value`, if that comes next. Nothing after the colon is an empty value. */
  pair(): [name: string, value: Value] | undefined {
    const before = this.rest;
    const name = this.quoted() ?? this.take(/^[^\s:]+/)?.[0];
    if (name === undefined || !this.take(/^:/)) {
      this.rest = before;
      return undefined;
    }
    const isEmpty = this.isAtEnd || /^\s+[^\s:"“”„«<@#]+:/.test(this.rest);
    return [name, isEmpty ? { kind: 'text', text: '' } : this.value('a value')];
  }

  /** All that is left, up to a comment. */
  remainder(): string {
    return (
      this.take(/^.*?(?=\s+#(\s|$)|$)/s)?.[0]
        ?.trim()
        .replace(/\s+/g, ' ') ?? ''
    );
  }

  fail(wanted: string): never {
    throw new CannotDo(
      `expected ${wanted}, ${this.isAtEnd ? 'but the line ends' : `not: ${excerpt(this.rest.trim())}`}`,
    );
  }
}

function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
