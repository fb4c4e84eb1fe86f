import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/engine/names.ts';
import { languageOf, wordsIn } from '../../src/text/words.ts';

function entriesIn(language) {
  return readdirSync(`locales/${language}`).flatMap(
    (file) => parse(readFileSync(`locales/${language}/${file}`, 'utf8'), {}).body,
  );
}

class Variables extends Visitor {
  names = new Set();
  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

/** Each text's id, with the variables that it uses. */
function textsIn(language) {
  const patterns = entriesIn(language)
    .filter(({ type }) => type === 'Message')
    .flatMap(({ id, value, attributes }) => [
      ...(value ? [[id.name, value]] : []),
      ...attributes.map((attribute) => [`${id.name}.${attribute.id.name}`, attribute.value]),
    ]);
  return Object.fromEntries(
    patterns.map(([id, pattern]) => {
      const variables = new Variables();
      variables.visit(pattern);
      return [id, [...variables.names].sort()];
    }),
  );
}

const english = textsIn('en');

describe.each(LANGUAGES)('the texts in %s', (language) => {
  const texts = textsIn(language);

  it('are valid Fluent', () => {
    expect(entriesIn(language).flatMap((entry) => (entry.type === 'Junk' ? entry.content : []))).toEqual([]);
  });

  it('are the same as in English, and need no value that English is not given', () => {
    expect(Object.keys(texts).sort()).toEqual(Object.keys(english).sort());
    const greedy = Object.keys(texts).filter((id) => texts[id].some((name) => !english[id].includes(name)));
    expect(greedy).toEqual([]);
  });

  it('can all be formatted', () => {
    for (const [id, names] of Object.entries(texts)) {
      expect(wordsIn(language).text(id, Object.fromEntries(names.map((name) => [name, 2])))).not.toBe('');
    }
  });
});

describe('words', () => {
  it.each([
    ['en-GB', 'en'],
    ['fr', 'fr'],
    ['es-419', 'es'],
    ['ru', 'ru'],
    ['ja', 'en'],
    [undefined, 'en'],
  ])('for the locale %s are in %s', (locale, language) => {
    expect(languageOf(locale)).toBe(language);
  });

  it('follow Russian plurals', () => {
    const push = (amount) => wordsIn('ru').text('capsule-effect-push.does', { amount }).split(' ').at(-1);
    expect([1, 2, 5, 21].map(push)).toEqual(['клетку', 'клетки', 'клеток', 'клетку']);
  });

  it('throw rather than show a missing text or value', () => {
    expect(() => wordsIn('fr').text('no-such-text')).toThrow('no-such-text');
    expect(() => wordsIn('fr').text('told-resign')).toThrow('player');
  });
});
