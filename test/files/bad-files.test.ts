import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { FILE_LIMITS } from '../../src/files/sheets/limits.ts';
import { sheetSchema } from '../../src/games/systotem/sheet.ts';
import { PARTY_CSV, PARTY_YAML, problemsIn, read, sheetsIn, worded } from './support.ts';

const times = (length, line) => Array.from({ length }, (_, at) => line(at)).join('');
const latin1 = (text) => Buffer.from(text, 'latin1');

describe('a file is refused, with advice, when it is', () => {
  it.each([
    ['a workbook', latin1('PK\x03\x04\x14\0'), 'as CSV'],
    ['an old workbook', latin1('\xd0\xcf\x11\xe0\xa1\xb1'), 'as CSV'],
    ['a web page', '<!DOCTYPE html><table>', 'as CSV'],
    ['a picture', latin1('\x89PNG\r\n'), 'This is a picture'],
    ['other binary', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), 'not plain text'],
    ['empty', '\ufeff \n', 'empty'],
    ['too large', 'a'.repeat(FILE_LIMITS.bytes + 1), '1 MB at most'],
    ['too crowded', `Name\n${times(501, (at) => `N${at}\n`)}`, 'Too many characters: the limit is 500'],
    ['too long', `Name${'\n'.repeat(2000)}Ann`, 'Too many rows'],
    ['too wide', `Name${','.repeat(600)}Brawl`, 'Too many columns'],
    ['too full', `Name${times(500, (at) => `,S${at}`)}\n${times(200, (at) => `N${at}\n`)}`, 'Too many values'],
    ['too deep', '['.repeat(100_000), 'nested more than 12 deep'],
    ['too deep in lists', `${'- '.repeat(10_000)}a`, 'nested more than 12 deep'],
    [
      'an alias bomb',
      `a0: &a0 x\n${times(30, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`)}`,
      'Too many values',
    ],
    ['a long text repeated', `- &a ${'x'.repeat(100_000)}\n${'- *a\n'.repeat(100)}`, 'Too many values'],
    ['all aliases', `- &a x\n${'- *a\n'.repeat(2001)}`, 'Too many aliases'],
  ])('%s', (_, content, advice) => {
    expect(problemsIn(content)).toEqual([expect.stringContaining(advice)]);
  });
});

it('the greatest number of characters fits the other limits, in a table and in JSON', () => {
  const [header, row] = PARTY_CSV.split('\n');
  const sheets = sheetsIn(`${header}\n${times(FILE_LIMITS.characters, (at) => `N${at}${row}\n`)}`);
  const [first] = parse(PARTY_YAML).characters;
  expect(
    sheetsIn(
      JSON.stringify(
        sheets.map(({ name }) => ({ ...first, name })),
        null,
        2,
      ),
    ),
  ).toEqual(sheets);
});

describe('fuzzed input gives valid sheets or problems that can be worded', () => {
  function holds(content) {
    const result = read(content);
    if (result.ok) for (const sheet of result.sheets) sheetSchema.parse(sheet);
    expect((result.ok ? result.sheets : result.problems).length).toBeGreaterThan(0);
    worded(result.ok ? result.notes : result.problems);
  }
  const RUNS = { seed: 9, numRuns: 150 };
  const token = fc.constantFrom(
    ...'\n\n"\',;|\t -:#[]{}()&*!?%<>=/\\09é\0\ufeff',
    ...'Name|name: |Eagle|skills: |weapons|stance: |__proto__|&a |*a |<<: |!!set |---\n|sep=|  - |Total|NPCs|1e+99'.split(
      '|',
    ),
  );

  it('from any bytes', () => {
    const start = fc.constantFrom('', 'Name\n', 'name: ', '\xff\xfe', '\xff\xfe\0\0', '\xef\xbb\xbf');
    fc.assert(
      fc.property(start, fc.uint8Array({ maxLength: 60 }), (text, bytes) =>
        holds(Buffer.concat([latin1(text), bytes])),
      ),
      RUNS,
    );
  });

  it('from scraps of syntax', () => {
    fc.assert(
      fc.property(fc.array(token, { maxLength: 30, size: 'max' }), (tokens) => holds(tokens.join(''))),
      RUNS,
    );
  });

  it.each([
    ['CSV', PARTY_CSV],
    ['YAML', PARTY_YAML],
    ['JSON', JSON.stringify(parse(PARTY_YAML), null, 1)],
  ])('from damaged %s', (_, sample) => {
    const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(6), token), { minLength: 1, maxLength: 4 });
    const edited = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
    fc.assert(
      fc.property(edits, (all) => holds(all.reduce(edited, sample))),
      RUNS,
    );
  });
});
