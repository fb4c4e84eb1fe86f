import { describe, expect, it } from 'vitest';
import { plainProblemText, problemText } from '../../commands/dice/problem-text.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { PROBLEM_KINDS } from '../../src/dice/problem.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { wordsIn } from '../../src/text/words.ts';
import { MISTAKES } from './mistakes.ts';
import { problemIn, sheet } from './support.ts';

const problemOf = (text: string) => problemIn(parseDice(text, sheet));
const quoted = (text: string) => problemText(problemOf(text), wordsIn('en')).source.split('\n')[0];

describe('a mistake', () => {
  it.each(MISTAKES)('is $kind in $marked', ({ kind, text, start, end }) => {
    expect(problemOf(text)).toMatchObject({ kind, text, start, end });
  });

  it.each(LANGUAGES)('is explained briefly in %s, and every example in the advice can be rolled', (language) => {
    const words = wordsIn(language);
    for (const { text } of MISTAKES) expect(problemText(problemOf(text), words).source.length).toBeLessThan(320);
    const advice = PROBLEM_KINDS.map((kind) =>
      words.text(`dice-problem-${kind}`, { name: '', dice: 0, faces: 0, depth: 0, length: 0 }),
    );
    const examples = advice.join().match(/(?<=`)\(?\d[^`]*/g) ?? [];
    expect(examples.length).toBeGreaterThan(20);
    expect(examples.filter((example) => !parseDice(example).ok)).toEqual([]);
  });

  it('is quoted with hands around its place, and with its markdown escaped', () => {
    expect(quoted('2d6+x')).toBe('> 2d6+👉**x**👈');
    expect(quoted('1d6[`a`]+*2\n**b**')).toBe('> 1d6\\[\\`a\\`\\]+👉**\\***👈2 \\*\\*b\\*\\*');
  });

  it('is quoted with only its surroundings when the text is long', () => {
    expect(quoted(`${'1+'.repeat(120)}?${'+1'.repeat(120)}`)).toBe('> …1+1+1+1+1+1+1+1+1+👉**?**👈+1+1+1+1…');
    expect(problemText(problemOf('x'.repeat(500)), wordsIn('en')).source.length).toBeLessThan(250);
  });

  it('gets a caret in a terminal, in the right column after wide characters', () => {
    expect(plainProblemText(problemOf('２d６[🎲é] 55')).split('\n').slice(0, 3)).toEqual([
      'At character 9:',
      '  ２d６[🎲é] 55',
      `  ${' '.repeat(11)}^^`,
    ]);
  });
});
