import { describe, expect, it } from 'vitest';
import { FORMATS, fours, MAIN, PLAIN, problemsIn } from './support.ts';

describe('a name that matches no card', () => {
  it.each([
    ['Moss Sentri', 'Moss Sentry'],
    ['Moss Senrty (ZZ)', 'Moss Sentry'],
    ['Éloi', "Éloi, the Reed's Voice"],
    ["the Reed's Voice", "Éloi, the Reed's Voice"],
    ['Moss Sentry foil promo', 'Moss Sentry'],
    ['Piquier de la port', 'Gate Pikeman'],
  ])('gets a suggestion: %s', async (name, meant) => {
    expect(await problemsIn(PLAIN.replace('Moss Sentry', name))).toEqual([
      `line 2: No card here is called “${name}”. Did you mean: ${meant}?`,
    ]);
  });

  it('is named if it stands where the missing Ruler would', async () => {
    expect(await problemsIn(PLAIN.replace('1 Queen Orla', 'King Zyzzyva'))).toEqual([
      expect.stringContaining('no Ruler'),
      'line 1: I took “King Zyzzyva” for a heading, and skipped it.',
    ]);
  });

  it('is not missed after many headings', async () => {
    const headings = Array.from({ length: 40 }, (_, at) => `Zyzzyva ${'z'.repeat(at)}:`).join('\n');
    expect(await problemsIn(`${headings}\n${PLAIN}2 Quokka`)).toEqual([expect.stringContaining('Quokka')]);
  });

  it('is named once, with its line, however many copies XML lists', async () => {
    expect(await problemsIn(FORMATS.lackey.replaceAll('Moss Sentry', 'Zyzzyva'))).toEqual([
      'line 7: No card here is called “Zyzzyva”. Check the name, or ask a GM to add its card file with /pack add.',
    ]);
  });
});

describe('W2: an illegal deck', () => {
  it('has all of its problems told at once', async () => {
    expect(await problemsIn(`${fours(MAIN.slice(0, 5))}\n1 Moss Sentry (YY)\n5 Moon Pebble`)).toEqual([
      'deck.txt: The deck has no Ruler. Add a line with its name.',
      'deck.txt: The main deck needs 40 to 60 cards, and has 21.',
      'deck.txt: The stone deck needs 10 to 20 magic stones, and has 5.',
      'line 6: Moss Sentry is listed 5 times. Keep 4 at most.',
      'line 7: Moon Pebble is listed 5 times. Keep 4 at most.',
    ]);
  });

  it('has them told beside its unknown names', async () => {
    expect(
      await problemsIn(`${PLAIN}11 Dawn Pebble\n1 Abbess Ilvane\n1 Warden Tamsin\n2 Zyzzyva\n1.5 Moon Pebble`),
    ).toEqual([
      expect.stringMatching(/^deck.txt: The stone deck .* has 21/),
      'line 15: Warden Tamsin is a second Ruler. Keep only one.',
      expect.stringMatching(/^line 16: No card here is called “Zyzzyva”/),
      expect.stringMatching(/^line 17: “1.5” is not a number of copies of Moon Pebble/),
    ]);
  });

  it('is not said to lack what a line that could not be read may hold', async () => {
    expect(await problemsIn(PLAIN.replace('10 Dawn Pebble', '10 Dawn Peble'))).toHaveLength(1);
  });

  it('is still said to lack what no such line can hold', async () => {
    expect(await problemsIn('1 Queen Orla\n4 Moss Sentri\n2 Dawn Pebble')).toEqual([
      'deck.txt: The main deck needs 40 cards at least. Even with the names that I could not find, it would have 4.',
      'deck.txt: The stone deck needs 10 magic stones at least. Even with the names that I could not find, it would have 6.',
      expect.stringContaining('Did you mean'),
    ]);
  });
});

describe('a file that cannot be a deck', () => {
  it.each([
    ['an empty one', ' \n', /empty/],
    ['one of headings', '//deck-1\n//play-1', /I found no cards/],
    ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), /picture.*Lackey/],
    ['a web page', '<!doctype html><html><body>4 Moss Sentry</body></html>', /not a deck from Lackey/],
    ['XML that is cut short', FORMATS.cockatrice.replace('  </zone>\n', ''), /^line \d+: The XML breaks/],
    ['XML with entities', `<!DOCTYPE deck [<!ENTITY a "aaaa">]>\n${FORMATS.lackey}`, /^line 1: .*entities/],
    ['XML nested deep', `<deck>${'<a>'.repeat(5000)}${'</a>'.repeat(5000)}</deck>`, /not a deck/],
    ['one past 64 kB', PLAIN.padEnd(2 ** 16 + 1), /64 kB at most/],
    ['one past 300 lines', '1 Dawn Pebble\n'.repeat(301), /300/],
    ['XML past 300 cards', `<deck><superzone name="Deck">${'<card/>'.repeat(301)}</superzone></deck>`, /300/],
    ['a count of millions', `${PLAIN}4000000 Moon Pebble`, /not a number of copies/],
    ['a count below zero', FORMATS.cockatrice.replace('"10"', '"-10"'), /“-10” is not a number of copies/],
  ])('is refused with its cause: %s', async (_, content, cause) => {
    expect(await problemsIn(content)).toEqual([expect.stringMatching(cause)]);
  });
});
