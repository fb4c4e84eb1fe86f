import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDeck } from '../../commands/kiumbi/check-deck.ts';
import { listOf } from '../../commands/kiumbi/heroes/deck-text.ts';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { lexiconOf, summed } from '../../src/files/kiumbi/deck.ts';
import { readList } from '../../src/files/kiumbi/list.ts';
import { deckProblems } from '../../src/games/kiumbi/deck.ts';
import { allCards } from '../../src/games/kiumbi/pool.ts';
import { shelfOf } from '../../src/packs/shelf.ts';
import { wordsIn } from '../../src/text/words.ts';
import { longtable } from '../support/cli.ts';

const pool = kiumbiContent();
const SAMPLE = readFileSync('examples/decks/kiumbi.txt');
const check = (content, language = 'en') =>
  checkDeck({ name: 'deck.txt', bytes: Buffer.from(content) }, shelfOf(), wordsIn(language));
const messages = async (content) => (await check(content)).problems.map(({ where, message }) => `${where}: ${message}`);

describe('a list', () => {
  it.each([
    ['typed on one line', '2 Crabe, Lightning x3'],
    ['in Russian', 'Крабе. 2шт.\nМолния. 3шт.'],
    ['without accents or capitals', '2 crabe\n3 eclair'],
    ['with a line for each copy', 'Crabe\nCrabe\nLightning\nLightning\nLightning'],
    ['under a title and a faction', 'My best deck\nFaction: Forest\n\n- 2x Crabe\n- 3x Lightning\n'],
    ['from a spreadsheet', '\ufeffCarte;Coût;Nombre\r\nCrabe;2;2\r\nÉclair;3;3\r\nTotal;;5\r\n'],
    ['in UTF-16', Buffer.from('\ufeffКрабе\t2\r\nМолния\t3', 'utf16le')],
    ['in Windows-1251', Buffer.from('3220caf0e0e1e50a3320cceeebede8ff', 'hex')],
  ])('%s gives the same deck', async (_, content) => {
    expect(await check(content)).toMatchObject({
      problems: [],
      value: { cards: { crabe: 2, lightning: 3 }, portals: {} },
    });
  });

  it.each(LANGUAGES)('that we write in %s reads back as it was', async (language) => {
    for (const { deck } of pool.factions) {
      const { value } = await check(listOf(pool, deck, wordsIn(language)).join('\n'), language);
      expect({ ...value.cards, ...value.portals }).toEqual(deck);
    }
  });

  it('has all its problems named at once, each on its line', async () => {
    expect(
      await messages('9 Crabe\n3 Lightning\n1 Rockfall\n3 Krakn\n1.5 Heal\n4 Spike Pit\n3 Indrik\n2 Unicorn'),
    ).toEqual([
      'deck.txt: A deck holds at most 15 kiumbi and spells, and this has 16.',
      'deck.txt: A deck has at most 3 portal cards, and this has 4.',
      'line 1: Crabe: at most 3 copies, not 9.',
      'line 3: Rockfall is a spell of Earth, and this deck’s faction is Forest.',
      'line 4: No card is called “Krakn”. Did you mean Kraken?',
      'line 5: “1.5” is not a count for Heal. Write one whole number, such as 2.',
      'line 8: No card is called “Unicorn”.',
    ]);
  });

  it.each([
    ['', 'empty'],
    ['# nothing yet', 'names no card'],
    ['1 Crabe\n'.repeat(301), 'the limit is 300'],
    ['x'.repeat(2 ** 18 + 1), '256 kB at most'],
    [Buffer.from('89504e470d0a1a0a0000', 'hex'), 'This is a picture'],
  ])('that cannot be read is refused with the cause (%#)', async (content, cause) => {
    expect(await messages(content)).toEqual([expect.stringContaining(cause)]);
  });

  it('is read the same way by `longtable check deck`', async () => {
    const { status, stdout } = await longtable(['check', 'deck', 'examples/decks/kiumbi.txt', '--json'], { cwd: '.' });
    expect(status).toBe(0);
    expect(JSON.parse(stdout).value).toEqual({
      cards: {
        'biting-flora': 2,
        crabe: 3,
        'damage-boost': 2,
        lightning: 3,
        'poison-ivy': 2,
        threetail: 1,
        wyvernus: 2,
      },
      portals: { 'spike-pit': 2, 'war-totem': 1 },
    });
  });
});

describe('fuzzed lists', () => {
  it('give their cards, in any mix of languages and ways to count', () => {
    const line = fc.record({
      card: fc.constantFrom(...allCards(pool)),
      count: fc.integer({ min: 1, max: 12 }),
      language: fc.constantFrom(...LANGUAGES),
      form: fc.constantFrom(
        '# @',
        '#x @',
        '@ x#',
        '@ ×#',
        '@. #шт.',
        '@ (#)',
        '@\t#',
        '- # @',
        '@: #',
        '"@";#',
        '  #  @  ',
      ),
      inCapitals: fc.boolean(),
    });
    const reads = fc.property(fc.array(line, { minLength: 1, maxLength: 8 }), (lines) => {
      const written = lines.map(({ card, count, language, form, inCapitals }) => {
        const text = form.replace('#', count).replace('@', card.names[language]);
        return inCapitals ? text.toUpperCase() : text;
      });
      const { entries, problems } = readList(written.join('\n'), lexiconOf(pool, 'en'));
      expect(problems).toEqual([]);
      expect(summed(entries)).toEqual(summed(lines.map(({ card, count }) => ({ id: card.id, count }))));
    });
    fc.assert(reads, { seed: 6, numRuns: 150 });
  });

  it('give a legal deck or worded problems, however they are damaged', async () => {
    const scrap = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc
        .constantFrom('"', ';', '\t', '\r', '\n', '-1', '99999999999', 'name,count\n', '__proto__')
        .map((text) => Buffer.from(text)),
    );
    const cuts = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(6), scrap), { minLength: 1, maxLength: 3 });
    const outcomes = new Set();
    const survives = fc.asyncProperty(cuts, fc.constantFrom(...LANGUAGES), async (damage, language) => {
      const bytes = damage.reduce(
        (sofar, [at, lost, put]) => Buffer.concat([sofar.subarray(0, at), put, sofar.subarray(at + lost)]),
        SAMPLE,
      );
      const { problems, value } = await check(bytes, language);
      outcomes.add(value === null);
      expect(problems.length > 0).toBe(value === null);
      if (value)
        expect(deckProblems(pool, { ...value.cards, ...value.portals }, { faction: 'forest', artifacts: [] })).toEqual(
          [],
        );
    });
    await fc.assert(survives, { seed: 6, numRuns: 150 });
    expect(outcomes.size).toBe(2);
  });
});
