import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../src/engine/names.ts';
import { CARD_FILE } from '../../../src/files/will/card-file/format.ts';
import { REASONS } from '../../../src/files/will/card-file/marks.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { mistakesIn, read } from '../../packs/support.ts';
import { longtable } from '../../support/cli.ts';
import { openServer } from '../../support/server.ts';
import { fileWith, readFile, readRecords, record } from './support.ts';

const EXAMPLE = readFileSync('examples/card-file.json', 'utf8');
const GAIN = 'You gain 50 life.';
const marksOf = ({ cards }) => cards.map(({ id, mark, reason }) => `${id} ${reason ?? mark}`);

describe('records', () => {
  it('become cards, with their costs, figures and types', async () => {
    const { items } = await readRecords(
      record('A-1', 'Resonator (Stranger)', [], {
        cost: '{1} {W}{W}',
        colour: ['W', 'R'],
        race: ['Otter, Heron', ''],
        ATK: '',
      }),
      record('Box topper 2', 'Spell:Chant-Instant', [GAIN], { cost: '0' }),
      record('A-3', 'Addition: Resonator', ['Added resonator gains [+50/0].']),
      record('A-4', ['Special Magic Stone', 'Water Magic Stone'], ['{Rest}: Produce {T} or {M}.'], {
        cost: null,
        colour: ['V'],
      }),
    );
    expect(items).toMatchObject([
      { type: 'resonator', cost: 'WW1', attributes: ['light', 'fire'], races: ['Otter', 'Heron'], atk: 0, def: 400 },
      { id: 'Box_topper_2', type: 'chant', keywords: ['quickcast'], printed: GAIN },
      { type: 'addition', addTo: { type: ['resonator'] }, abilities: [{ affects: 'host', atk: 50 }] },
      { type: 'stone', special: true, attributes: ['water'] },
    ]);
  });

  it('make one card of a Ruler and its J-Ruler, which is refereed only if both are', async () => {
    const tally = await readRecords(
      record('A-1J', 'J-Ruler', ['[Bane]'], { name: 'Orla [J-Ruler]' }),
      record('A-1', 'Ruler', ['[Judgment] {G}{6}']),
      record('A-2', 'Basic Ruler', ['[Judgment] {G}{7}', `{G}: ${GAIN}`]),
      record('A-2J', 'J-Ruler', ['Nobody may swim.']),
    );
    expect(marksOf(tally)).toEqual(['A-1J refereed', 'A-1 refereed', 'A-2 other-face', 'A-2J text']);
    expect(tally.items).toMatchObject([
      { judgment: { cost: { will: 'G6' } }, jRuler: { names: { en: 'Orla' }, keywords: ['bane'], atk: 300 } },
      { manual: true, abilities: [{ effects: [{ do: 'manual' }] }], jRuler: { manual: true } },
    ]);
  });

  it('are each counted once, with a reason', async () => {
    const tally = await readRecords(
      record('A-1', 'Chant', [GAIN]),
      record('A-1', 'Chant', [GAIN]),
      record('A-2', 'Chant', [GAIN], { name: 'Card A-1' }),
      record('A-3', ['Chant', 'Rune'], [GAIN]),
      record('A-4', 'Spell:Chant-Standby', [GAIN]),
      record('A-5', 'Resonator'),
      record('A-5^', 'Chant', [GAIN]),
      record('A-6', 'Order', [GAIN]),
      record('A-7J', 'J-Ruler'),
      record('A-8', 'Ruler', ['[Judgment] {G}{6}']),
      record('A-9', 'Resonator', [], { ATK: 'plenty' }),
      record('A-10', 'Resonator', [], { abilities: undefined }),
      null,
    );
    expect(marksOf(tally)).toEqual([
      ...['A-1 refereed', 'A-1 repeated', 'A-2 refereed', 'A-3 two-types', 'A-4 standby', 'A-5 two-faced'],
      ...['A-5^ two-faced', 'A-6 type', 'A-7J no-ruler', 'A-8 text', 'A-9 malformed', 'A-10 malformed', ' malformed'],
    ]);
    expect(tally).toMatchObject({ records: 13, refereed: 2, names: 1, manual: 5, unsupported: 6 });
    expect(tally.items).toHaveLength(7);
    expect(tally.report.join('\n')).toContain(': 3 (A-9 › atk, A-10 › abilities, #13 › id)');
  });

  it('share one spelling of a race, so that a text finds them all', async () => {
    const spellings = ['OTTER', 'Otter', 'Otter', 'Otter.', 'Ｏｔｔｅｒ'];
    const { items } = await readRecords(
      ...spellings.map((race, at) => record(`A-${at}`, 'Resonator', [], { race: [race] })),
    );
    expect(items.flatMap(({ races }) => races)).toEqual(Array(5).fill('Otter'));
  });

  it('have every reason worded in every language', () => {
    for (const language of LANGUAGES) {
      const texts = Object.values(REASONS).flatMap((list) =>
        list.map((why) => wordsIn(language).text(`will-card-file-why.${why}`)),
      );
      expect(new Set(texts).size).toBe(texts.length);
    }
  });
});

describe('a file', () => {
  const [set] = JSON.parse(EXAMPLE).fow.clusters[0].sets;

  it.each([
    ['on one line', JSON.stringify(JSON.parse(EXAMPLE))],
    ['with a byte-order mark and CRLF', `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', iconv.encode(EXAMPLE, 'utf-16le', { addBOM: true })],
    [
      'with comments and a last comma',
      `// Ours\n${EXAMPLE.replace('"DEF": 1100', '"DEF": "1100" /* big */').replace(/\}\s*$/, ',}')}`,
    ],
    ['as one set', JSON.stringify(set)],
    [
      'as a bare list, with other capitals',
      JSON.stringify(set.cards).replaceAll('"ATK"', '"atk"').replaceAll('"name"', '"Name"'),
    ],
  ])('reads alike %s', async (_how, content) => {
    expect((await read(content)).pack).toEqual((await read(EXAMPLE)).pack);
  });

  it('is not mistaken for a pack of our own', () => {
    const own = { cards: [{ name: 'Weir', type: 'regalia', abilities: [], attributes: ['water'] }] };
    expect(CARD_FILE.recognises(Buffer.from(JSON.stringify(own)))).toBe(false);
  });

  it.each([
    ['{"fow": {\n"clusters": [\n{"sets" []}]}}', /^line 3: The JSON breaks at .*"sets" \[/],
    ['{"fow": {\n"clusters": [\n{"sets": oops}],\n"more": 1}}', /^line 3: The JSON breaks at .*oops/],
    [EXAMPLE.slice(0, 400), /The JSON breaks/],
    ['{"fow": {"clusters": []}}', /holds no cards/],
    [fileWith([record('A-1', 'Chant', [], { cost: 'two' })]), /In the first, “cost”/],
    [fileWith([record('A-1', 'Rune')]), /Nothing in this file can be played/],
    [fileWith(Array(12_001).fill({})), /12001 cards, and the limit is 12000/],
  ])('is refused with its cause: %#', async (content, message) => {
    expect(await mistakesIn(content)).toEqual([expect.stringMatching(message)]);
  });

  it('lets other work run while it is read', async () => {
    let hasRun = false;
    setImmediate(() => {
      hasRun = true;
    });
    await readFile(EXAMPLE);
    expect(hasRun).toBe(true);
  });
});

it('`longtable check pack` gives the counts', async () => {
  const { stdout } = await longtable(['check', 'pack', 'examples/card-file.json', '--json'], { cwd: '.' });
  expect(JSON.parse(stdout).value).toMatchObject({
    ...{ records: 7, refereed: 5, manual: 1, unsupported: 1, names: 5 },
    reasons: { manual: { text: 1 }, unsupported: { type: 1 } },
  });
});

it('`/pack add` reports on the file, and its cards can then be read', async () => {
  const { answer } = await openServer();
  const preview = await answer('gm: /campaign create name:Pelican\ngm: /pack add file:<examples/card-file.json>');
  expect(preview.text).toContain('Refereed by the bot: 5');
  const shown = await answer('gm: press "Save"\ngm: /will card name:"Heron of Two Ponds"');
  expect(JSON.stringify(shown)).toContain('Trade hands with your opponent');
});
