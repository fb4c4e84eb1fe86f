import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceIn, storyText } from '../../commands/speech/brackets.ts';
import { partsOf } from '../../commands/speech/parts.ts';
import { prose, struck } from '../../commands/speech/prose.ts';
import { split } from '../../commands/speech/split.ts';
import { webhookName } from '../../src/discord/speech/names.ts';
import { webhookName as allowedName } from '../../src/sandbox/limits/message.ts';

const cutAt = (text, limit) => split(text, limit, (part) => part.length);
const madeOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: 'max' }).map((all) => all.join('').trim());

describe('a post', () => {
  test.each(['*a* **b** __c__ ~~d~~ ||e|| `f`', '> quoted\n- listed', 'Room #12 is [[1d20]] away'])(
    'keeps %j as it is',
    (text) => expect(prose(text).source).toBe(text),
  );

  test.each([
    ['[map](https://a.example)', '[map]\\(https://a.example)'],
    ['\\\\[map](https://a.example)', '\\\\[map]\\(https://a.example)'],
    ['# Big\r-# small\n> ## quoted', '\\# Big\n-\\# small\n> \\## quoted'],
    ['**#12** 🎲 **Ann** = **20**', '\\*\\*#12\\*\\* 🎲 \\*\\*Ann\\*\\* = \\*\\*20\\*\\*'],
    ['\u3164**#\u200b12**', '\u3164\\*\\*#\u200b12\\*\\*'],
  ])('shows %j as typed', (text, shown) => expect(prose(text).source).toBe(shown));

  test('is struck line by line, inside its quotes and lists', () => {
    expect(struck(prose('a ~~b~~\n\n> c\n- d')).source).toBe('~~a b~~\n\n> ~~c~~\n- ~~d~~');
  });

  test.each([
    ['Go. ((brb)) Now.', 'Go. Now.', []],
    ['((does [[1d20]] work (at all)))', '', []],
    ['(( never closed', '', []],
    ['*((aside))*', '', []],
    ['[[((1d6+1))*2]] `[[1d4]]` [[ Bear ]]', '[[((1d6+1))*2]] `[[1d4]]` [[ Bear ]]', ['((1d6+1))*2', 'Bear']],
  ])('%j tells the story %j and rolls %j', (text, story, dice) => {
    expect([storyText(text), diceIn(text)]).toEqual([story, dice]);
  });
});

describe('a long post', () => {
  test.each([
    ['One two. Three.\n\nFour five. Six seven.', ['One two. Three.', 'Four five. Six seven.']],
    ['One two three. Four five six seven.', ['One two three.', 'Four five six seven.']],
    ['One two three four five six', ['One two three four five', 'six']],
    [`${'a'.repeat(20)}👩‍👩‍👧 b`, ['a'.repeat(20), '👩‍👩‍👧 b']],
    ['> One two three four five six', ['> One two three four', '> five six']],
    ['||*One two three. Four five six.*||', ['||*One two three.*||', '||*Four five six.*||']],
  ])('%j is cut into %j', (text, parts) => expect(cutAt(text, 24)).toEqual(parts));

  test('keeps every letter in order, and each part fits a message however it is shown', () => {
    const pieces = [
      'word ',
      'é',
      'x'.repeat(90),
      '. ',
      '\n',
      '\n\n',
      '**',
      '||',
      '```',
      '> ',
      '# ',
      '#1**',
      '](',
      '😀',
    ];
    const letters = (text) => text.replace(/[^\p{L}😀]/gu, '');
    const check = fc.property(madeOf(pieces, 900), fc.constantFrom(undefined, 'undone'), (text, fate) => {
      const parts = partsOf({ text, fate, speaker: '*'.repeat(80) });
      const sources = (form) => parts.map((part) => part[form].lines.map(({ source }) => source).join('\n'));
      expect(letters(sources('inCharacter').join(''))).toBe(letters(text));
      for (const source of [...sources('inCharacter'), ...sources('asBot')])
        expect(source.length).toBeLessThanOrEqual(2000);
    });
    fc.assert(check, { seed: 1, numRuns: 60 });
  });
});

test('every name becomes one that Discord allows a webhook', () => {
  const names = madeOf(['clyde', 'DISCORD', 'dis', 'cord', 'everyone', 'Here', ' ', '\u200b', 'x'.repeat(30), '😀'], 6);
  const check = fc.property(names, (name) => allowedName.safeParse(webhookName(name, [])).success);
  fc.assert(check, { seed: 1, numRuns: 500 });
  expect(webhookName('Éowé', ['Longtable'])).toBe('Éowé');
  expect(webhookName('long\u200btable', ['Longtable'])).toMatch(/^💬 /);
});
