import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensOf } from '../../../src/files/will/compiler/tokens.ts';
import { cardSchema } from '../../../src/games/will/vocabulary/card.ts';
import { playRandomly } from './matches.ts';
import { fileWith, outcomeOf, readFile, readRecords, record } from './support.ts';
import { ABILITIES, CHANTS } from './texts.ts';

const SEED = 7;
const TEXTS = [...CHANTS, ...ABILITIES].map(([text]) => text);
const WORDS = [...new Set(TEXTS.flatMap(tokensOf)), '"', '(', ')', '[', '{', '\n', '99999', '0', '__proto__', '\ud800'];
const TYPES = ['Chant', 'Resonator', 'Addition:Resonator', 'Regalia', 'Special Magic Stone', 'Ruler'];
const RACES = ['Otter', 'Heron', 'Marsh', 'Marsh Wolf', 'Lady of the Weir'];

const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(fc.constantFrom(...WORDS), { maxLength: 2 }));
const damagedText = fc
  .tuple(fc.constantFrom(...TEXTS), fc.array(edit, { maxLength: 2 }))
  .map(([text, edits]) =>
    edits.reduce((words, [at, cut, put]) => words.toSpliced(at % words.length, cut, ...put), text.split(' ')).join(' '),
  );

async function expectSound(content) {
  const result = await readFile(content);
  if (!result.ok) return expect(result.problems).toHaveLength(1);
  const { items, value } = result.value;
  expect(value.refereed + value.manual + value.unsupported).toBe(value.records);
  expect(items.length + items.filter(({ jRuler }) => jRuler).length).toBe(value.refereed + value.manual);
  expect(items.filter(({ manual }) => manual).length > 0).toBe(value.manual > 0);
  for (const card of items) expect(cardSchema.parse(card)).toEqual(card);
}

test('damaged texts give sound cards, which can be played to the end of a match', async () => {
  const faces = fc.sample(fc.tuple(fc.constantFrom(...TYPES), fc.array(damagedText, { minLength: 1, maxLength: 2 })), {
    seed: SEED,
    numRuns: 600,
  });
  const records = [
    ...faces.map(([type, texts], index) => record(`F-${index}`, type, texts, { race: [RACES[index % RACES.length]] })),
    ...CHANTS.map(([text], index) => record(`C-${index}`, 'Chant', [text])),
    ...ABILITIES.map(([text], index) => record(`R-${index}`, 'Resonator', [text], { race: ['Otter'] })),
  ];
  await expectSound(fileWith(records));
  const { items } = await readRecords(...records);
  const refereed = items.filter(({ manual }) => !manual);
  expect(refereed.length).toBeGreaterThan(CHANTS.length + ABILITIES.length);
  expect(playRandomly(refereed, 2).steps).toBeGreaterThan(100);
  expect(playRandomly(items, 1).steps).toBeGreaterThan(50);
});

test('no word is passed over: one that the grammar lacks, put anywhere in a text, leaves it to its player', () => {
  for (const [type, texts] of [
    ['chant', CHANTS],
    ['resonator', ABILITIES],
  ]) {
    for (const [text] of texts) {
      const words = text.split(' ');
      for (let at = 0; at <= words.length; at++) {
        expect(outcomeOf(type, words.toSpliced(at, 0, 'Xyzzy').join(' ')).card, `${text} at ${at}`).toBeUndefined();
      }
    }
  }
});

test('any value in any field leaves every record counted', async () => {
  const fields = ['id', 'name', 'type', 'race', 'cost', 'colour', 'ATK', 'DEF', 'abilities'];
  const changes = fc.sample(fc.tuple(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 })), {
    seed: SEED,
    numRuns: 400,
  });
  await expectSound(
    fileWith(changes.map(([field, value], index) => record(`F-${index}`, 'Resonator', [], { [field]: value }))),
  );
});

test('a damaged file is read or refused', async () => {
  const example = readFileSync('examples/card-file.json');
  const damage = fc.tuple(fc.nat(example.length), fc.nat(40), fc.uint8Array({ maxLength: 3 }));
  for (const [at, cut, put] of fc.sample(damage, { seed: SEED, numRuns: 80 })) {
    await expectSound(Buffer.concat([example.subarray(0, at), put, example.subarray(at + cut)]));
  }
});

test.each([
  ['clauses', 'Rest all Otters, '.repeat(170)],
  ['adjectives', `Rest all ${'non-Otter, '.repeat(260)}resonators.`],
  ['keywords', `Otters gain ${'[Bane] [Bane], '.repeat(190)}`],
  ['brackets', '(['.repeat(1400)],
])('a long run of %s is left to its player', (_what, text) => {
  expect(outcomeOf('chant', text).card).toBeUndefined();
});

/** docs/will-card-files.md says how to run this on a file of your own. */
test('random matches play the refereed cards of a card file', { timeout: 0 }, async ({ annotate }) => {
  const { WILL_CARD_FILE = 'examples/card-file.json', WILL_MATCHES = 3 } = process.env;
  const { value } = await readFile(readFileSync(WILL_CARD_FILE));
  const cards = value.items.filter(({ manual }) => !manual);
  const { steps, longest, unplayed } = playRandomly(cards, Number(WILL_MATCHES));
  await annotate(JSON.stringify({ cards: cards.length, steps, longest, unplayed }));
  expect(unplayed.length).toBeLessThan(cards.length / 20);
});
