import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { willContent } from '../../../src/content/will.ts';
import { LANGUAGES } from '../../../src/engine/names.ts';
import { accepted, COUNTS, countsIn, FORMATS, fours, MAIN, PLAIN, worded } from './support.ts';

describe.each(Object.entries(FORMATS))('a list in the format %s', (_, text) => {
  it.each([
    ['as it is', text],
    ['saved on Windows', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['in Windows-1252', iconv.encode(text, 'windows-1252')],
    ['with its accents decomposed', text.normalize('NFD')],
    ['copied from a chat', `\`\`\`\n${text}\n\`\`\``],
  ])('gives the deck %s', async (_, content) => {
    expect(await countsIn(content)).toEqual(COUNTS);
  });
});

describe('a list', () => {
  it.each(LANGUAGES)('may name our cards in %s', async (language) => {
    for (const { ruler, main, stones } of willContent().decks) {
      const { deck } = await accepted([ruler, ...main, ...stones].map(({ names }) => names[language]).join('\n'));
      expect(deck.ruler).toBe(ruler);
      expect([...deck.main, ...deck.stones].map(({ id }) => id).sort()).toEqual(
        [...main, ...stones].map(({ id }) => id).sort(),
      );
    }
  });

  it('is sorted by type, whatever its order and its headings', async () => {
    const { deck } = await accepted(
      `Main deck (50):\n10 Dawn Pebble\nResonators\n${fours(MAIN.toReversed())}\nQueen Orla`,
    );
    expect(deck).toEqual((await accepted(PLAIN)).deck);
  });

  it('gives its title', async () => {
    expect((await accepted(FORMATS.cockatrice)).title).toBe('Fen Folk');
    expect((await accepted(`Deck: Fen Folk\n${PLAIN}`)).title).toBe('Fen Folk');
  });

  it('says what was left out', async () => {
    expect(worded((await accepted(`My best deck\n${FORMATS.arena}`)).notes)).toEqual([
      'line 1: I took “My best deck” for a heading, and skipped it.',
      'line 17: I left out 3 cards of a sideboard or an extra deck.',
    ]);
  });

  it.each([
    ['7 Lanterns', { 'ZZ-007': 1 }],
    ['2 7 Lanterns', { 'ZZ-007': 2 }],
    ['2 Heron (Stranger)', { 'ZZ-008': 2 }],
    ['2 ZZ-007', { 'ZZ-007': 2 }],
    ['Moon Pebble (x2)', { 'ZZ-005': 2 }],
    ['Moon Pebble | 2', { 'ZZ-005': 2 }],
    ['Moon Pebble (ZZ) 2', { 'ZZ-005': 2 }],
    ['2 Heron (Stranger) | Heron of 1000 Nights', { 'ZZ-008': 2 }],
    ['0 Moon Pebble', {}],
    ['1 Orla Unbound', {}],
    ['2 Dawn Pebble', { 'ZZ-004': 12 }],
    ['SB: 2 Moon Pebble', {}],
    ['Main deck:\n2 Queen Orla', { 'ZZ-006': 2 }],
  ])('reads the line %j', async (line, more) => {
    expect(await countsIn(`${PLAIN}${line}`)).toEqual({ ...COUNTS, ...more });
  });
});

describe('a name that several cards have', () => {
  it.each([
    ['Moss Sentry', 'ZZ-002'],
    ['Moss Sentry (YY)', 'YY-002'],
    ['Moss Sentry [YY-002]', 'YY-002'],
    ['Moss Sentry (yy) 002', 'YY-002'],
    ['Moss Sentry (QQ)', 'ZZ-002'],
  ])('is the printing that is named, or else one that is refereed: %s', async (name, id) => {
    expect(await countsIn(PLAIN.replace('Moss Sentry', name))).toMatchObject({ [id]: 4 });
  });

  it("follows Lackey's id", async () => {
    expect(await countsIn(FORMATS.lackey.replace('id="">Moss', 'id="YY-002">Moss'))).toMatchObject({
      'YY-002': 1,
      'ZZ-002': 3,
    });
  });

  it('is the Ruler only where the deck needs one', async () => {
    expect(await countsIn(`${PLAIN}3 Queen Orla`)).toEqual({ ...COUNTS, 'ZZ-006': 3 });
    expect(await countsIn(`3 Queen Orla\n${PLAIN}`)).toEqual({ ...COUNTS, 'ZZ-006': 3 });
    expect(await countsIn(PLAIN.replace('Queen Orla', 'Abbess Ilvane\n1 Queen Orla'))).toMatchObject({
      'abbess-ilvane': 1,
      'ZZ-006': 1,
    });
  });
});
