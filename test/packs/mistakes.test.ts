import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { examplePack } from '../../commands/pack/example.ts';
import { PACK_LIMITS } from '../../src/packs/limits.ts';
import { contentOf } from '../../src/packs/shelf.ts';
import { wordsIn } from '../../src/text/words.ts';
import { mistakesIn, packIn, read, TROLL, YARD } from './support.ts';

const one = (pattern) => [expect.stringMatching(pattern)];

describe('mistakes', () => {
  it('are all named at once, each with its line', async () => {
    const text = `monsters:
  - name: Moss Troll
    icon: trol
    level: 9
    type: plant
    attribute: mud
    hp: lots
    attk: 1550
    def: 200
    def: 300
    move:
      pattern: '+ 20'
    attack: [1, 2]
    ability: { effect: push, amount: 1, cost: 10, range: self }
maps:
  - name: A name that goes on for far too long
    id: My Map
    rows:
      - '.....'
      - '.....'
      - . . # . .
      - '.....'
      - '.....'
wepons:
`;
    expect(await mistakesIn(text)).toEqual([
      'line 3 (Moss Troll › icon): There is no icon “trol”. Perhaps troll? They are all at game-icons.net.',
      'line 4 (Moss Troll › level): 9 is too high: the most is 8.',
      ...one(/^line 6 .*“mud” is not a choice here.*fire, water/),
      ...one(/^line 7 .*“lots” as a whole number. Write one from 1 to 9999/),
      'line 8 (Moss Troll): “attk” has no meaning here. Did you mean “atk”?',
      ...one(/^line 10 .*“def” is given twice/),
      'line 11 (Moss Troll › move): “cost” is missing. Add it.',
      ...one(/^line 12 .*“\+ 20” is not a pattern/),
      ...one(/^line 13 .*This is a list/),
      ...one(/^line 14 .*needs a pattern as its range/),
      ...one(/^line 16 .*Shorten it to 24 characters/),
      ...one(/^line 17 .*“My Map” cannot be an id/),
      ...one(/^line 21 .*5 squares, and this one has 2. If it holds a #/),
      ...one(/^line 24: .*Did you mean “weapons”/),
    ]);
  });

  it('are in the reader’s language', async () => {
    const { mistakes } = await read({ monsters: [{ ...TROLL, level: 0 }] }, { language: 'ru' });
    expect(mistakes).toEqual([
      { where: 'строка 4 (Moss Troll › level)', message: '0 — слишком мало: нужно не меньше 1.' },
    ]);
  });

  it.each([
    ['', /empty/],
    ['name: Nothing', /nothing to add.*monsters, maps/],
    [[TROLL], /^line 1: I found nothing to add/],
    [{ monsters: [{ ...TROLL, name: undefined }] }, /“name” is missing/],
    [{ monsters: ['Troll'] }, /“Troll” is not enough/],
    ['monsters:\n  - name: a: b', /^line 2: The YAML breaks/],
    [Buffer.from('\x89PNG\r\n', 'latin1'), /picture. Send a YAML or JSON file/],
    ['{"__proto__": {"polluted": 1}}', /“__proto__” has no meaning/],
  ])('of the file %j are named', async (content, message) => {
    expect(await mistakesIn(content)).toEqual(one(message));
  });

  it('never crash the reader, whatever line of the example is lost or spoilt', async () => {
    const lines = examplePack(undefined, wordsIn('en'))
      .split('\n')
      .filter((line) => /^\s*[^#\s]/.test(line));
    const junk = fc.constantFrom(
      '',
      ' []',
      ' {}',
      ' -1',
      ' 1e99',
      ' [[a]]',
      ' { a: { b: 1 } }',
      ' "\\0"',
      ' constructor',
    );
    const spoilt = fc.asyncProperty(fc.nat(lines.length - 1), fc.option(junk), async (at, value) => {
      const text = lines.with(at, value === null ? '' : lines[at].replace(/(?<=:) .*/, value)).join('\n');
      const result = await read(text);
      expect(result.ok ? Object.keys(result.pack.items) : result.mistakes).not.toEqual([]);
    });
    await fc.assert(spoilt, { seed: 8, numRuns: 40 });
  });
});

describe('a clash', () => {
  const beside = async (name) => ({ neighbours: [{ name, content: contentOf(await packIn({ maps: [YARD] })) }] });

  it.each([
    [[{ ...YARD, name: 'le glacier' }], /“le glacier” is taken by the game's own/],
    [[{ ...YARD, id: 'glacier' }], /“glacier” is taken by the game's own/],
    [[YARD, { ...YARD, name: 'YARD' }], /“YARD” is already used on line 2/],
  ])('is refused: %j', async (maps, message) => {
    expect(await mistakesIn({ maps })).toEqual(one(message));
  });

  it('is avoided for an id that the GM did not write', async () => {
    const [{ id }] = (await packIn({ maps: [{ ...YARD, name: 'Desert' }] })).items.maps;
    expect(id).toMatch(/^desert-\w+$/);
  });

  it('with another pack is refused, unless that pack is being replaced', async () => {
    const pack = { name: 'Fens', maps: [YARD] };
    expect(await mistakesIn(pack, await beside('Hills'))).toEqual(one(/already in the pack “Hills”/));
    expect(await mistakesIn(pack, await beside('FENS'))).toEqual([]);
  });
});

describe('limits', () => {
  const bomb = Array.from({ length: 12 }, (_, at) => `  - &a${at + 1} [${Array(9).fill(`*a${at}`)}]`).join('\n');
  const maps = (count) => Array.from({ length: count }, (_, at) => ({ ...YARD, name: `Yard ${at}` }));

  it.each([
    ['an alias bomb', `templates:\n  - &a0 x\n${bomb}`, /Too many values.*20000/],
    ['an alias of itself', 'monsters: &all [*all]', /refers to nothing above it/],
    ['deep nesting', `monsters: ${'['.repeat(100_000)}`, /nested more than 24 deep/],
    ['a large pack', `#${'x'.repeat(PACK_LIMITS.bytes)}`, /512 kB at most/],
    ['a huge file', new Uint8Array(PACK_LIMITS.foreignBytes + 1), /8 MB/],
    ['too many maps', stringify({ maps: maps(101) }), /101 under “maps”, and the limit is 100/],
  ])('refuse %s', async (_, content, message) => {
    expect((await read(content)).mistakes.map(({ message }) => message)).toEqual(one(message));
  });

  it('count what the other packs hold', async () => {
    const neighbours = [{ name: 'Full', content: contentOf(await packIn({ maps: maps(100) })) }];
    expect(await mistakesIn({ maps: [YARD] }, { neighbours })).toEqual(one(/101 under “maps”/));
  });
});
