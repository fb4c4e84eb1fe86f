import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { LANGUAGES, type Language, type Names } from '../engine/names.ts';
import { packagePath } from '../package-root.ts';
import { literal, Markup } from './markup.ts';

export type Values<Value = string | number> = Record<string, Value>;

/**
 * Everything that the bot can say in one language, from `locales/LANG/*.ftl`. An id is `message` or
 * `message.attribute`. A missing text or value throws, so that no player is shown a placeholder.
 */
export class Words {
  readonly #bundle: FluentBundle;
  readonly #lists: Intl.ListFormat;

  constructor(readonly language: Language) {
    // Isolation marks would end up in button labels and pictures.
    this.#bundle = new FluentBundle(language, { useIsolating: false });
    this.#lists = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
    const folder = packagePath('locales', language);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
      const [error] = this.#bundle.addResource(new FluentResource(readFileSync(`${folder}/${file}`, 'utf8')));
      if (error) throw error;
    }
  }

  /** Plain text, for labels, pictures and alt text. */
  text(id: string, values: Values = {}): string {
    const [name = '', attribute] = id.split('.');
    const message = this.#bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) throw new Error(`There is no text "${id}" in ${this.language}`);
    return this.#bundle.formatPattern(pattern, mapValues(values, toVariable));
  }

  /** Text for a message. The translation may use markdown; strings put into it are escaped. */
  markup(id: string, values: Values<Markup | string | number> = {}): Markup {
    return new Markup(this.text(id, mapValues(values, escaped)));
  }

  name(names: Names): string {
    return names[this.language];
  }

  /** "a, b and c" */
  list(items: readonly string[]): string {
    return this.#lists.format(items);
  }

  markupList(items: readonly Markup[]): Markup {
    return new Markup(this.list(items.map(({ source }) => source)));
  }
}

const loaded = new Map<Language, Words>();

export function wordsIn(language: Language): Words {
  const words = loaded.get(language) ?? new Words(language);
  loaded.set(language, words);
  return words;
}

/** The language for one of Discord's locales, such as `es-419`: English if we do not speak it. */
export function languageOf(locale: string | undefined): Language {
  return LANGUAGES.find((language) => language === locale?.split('-')[0]) ?? 'en';
}

function toVariable(value: string | number): FluentVariable {
  // A game's figures are written 3000 in every language.
  return typeof value === 'number' ? new FluentNumber(value, { useGrouping: false }) : value;
}

function escaped(value: Markup | string | number): string | number {
  if (typeof value === 'number') return value;
  return (value instanceof Markup ? value : literal(value)).source;
}

function mapValues<From, To>(values: Values<From>, convert: (value: From) => To): Values<To> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, convert(value)]));
}
