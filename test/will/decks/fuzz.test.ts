import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckProblems } from '../../../src/games/will/decks.ts';
import { COUNTS, countsIn, FORMATS, MAIN, read, worded } from './support.ts';

const SPLINTERS = [
  '<',
  '>',
  '</',
  '"',
  '&',
  '&#0;',
  '&#x110000;',
  '<![CDATA[',
  '<!--',
  '<card>',
  '<__proto__/>',
  '//',
  '|',
  ';',
  '\t',
  '\n',
  ':',
  '(',
  '-1',
  '1e9',
  'x',
  '\0',
  '\ud800',
];

const damaged = fc
  .tuple(
    fc.constantFrom(...Object.values(FORMATS)),
    fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...SPLINTERS), fc.string({ unit: 'grapheme' }))), {
      maxLength: 4,
    }),
  )
  .map(([whole, edits]) =>
    edits.reduce((text, [place, cut, put]) => {
      const at = place % text.length;
      return text.slice(0, at) + put + text.slice(at + cut);
    }, whole),
  );

test('any file gives a legal deck, or problems that every language can word', async () => {
  const outcomes = new Set();
  const isHandled = async (content) => {
    const result = await read(content);
    outcomes.add(result.ok);
    if (result.ok) expect(deckProblems(result.deck)).toEqual([]);
    expect(worded(result.ok ? result.notes : result.problems).length).toBeGreaterThanOrEqual(result.ok ? 0 : 1);
  };
  await fc.assert(fc.asyncProperty(fc.oneof({ arbitrary: damaged, weight: 5 }, fc.uint8Array()), isHandled), {
    seed: 1,
    numRuns: 200,
  });
  expect(outcomes.size).toBe(2);
});

test('a deck is the same in any order, case and way of counting', async () => {
  const cards = [[1, 'Queen Orla'], [10, 'Dawn Pebble'], ...MAIN.map((name) => [4, name])];
  const form = fc.constantFrom('N C', 'Nx C', 'N x C', 'C xN', 'C (N)', '- N C', 'N\tC', 'C;N', '  N  C  ');
  const casing = fc.constantFrom('toString', 'toLowerCase', 'toUpperCase');
  const lines = cards.map(([count, name]) =>
    fc.tuple(form, casing).map(([written, cased]) => written.replace('N', count).replace('C', name[cased]())),
  );
  const lists = fc.tuple(...lines).chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  await fc.assert(
    fc.asyncProperty(lists, async (list) => void expect(await countsIn(list.join('\n'))).toEqual(COUNTS)),
    { seed: 1, numRuns: 40 },
  );
});
