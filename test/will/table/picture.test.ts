import { describe, expect, it } from 'vitest';
import { willBoard } from '../../../renderers/will/board.ts';
import { willCard } from '../../../renderers/will/card.ts';
import { layoutOf } from '../../../renderers/will/layout.ts';
import { sceneOf } from '../../../renderers/will/scene.ts';
import { nameLine, nameLines } from '../../../renderers/will/tile-names.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { card, namesOf, position, unit } from '../rules/position.ts';
import { chaseOfThree, crowded } from './scenes.ts';
import { NAMES } from './tables.ts';

const optionsIn = (language = 'en') => ({ words: wordsIn(language), names: NAMES });
const pngOf = (view) => willBoard(view, optionsIn()).png();

async function expectFitsPhone(picture, tallest = 1.35) {
  const png = await picture.png();
  expect(png.length).toBeLessThanOrEqual(200_000);
  expect(png.readUInt32BE(20) / png.readUInt32BE(16)).toBeLessThanOrEqual(tallest);
  expect(picture.alt.length).toBeLessThanOrEqual(1024);
}

describe('the board', () => {
  it.each([
    [4, 4, 'en'],
    [10, 10, 'fr'],
    [30, 5, 'es'],
    // Two such fields make the picture taller, and no card smaller.
    [30, 30, 'ru', 1.6],
  ])('fits a phone with %i cards against %i, and leaves none out', async (mine, theirs, language, tallest?) => {
    const view = crowded(mine, theirs).view('south');
    await expectFitsPhone(willBoard(view, optionsIn(language)), tallest);
    const { spreads } = layoutOf(sceneOf(view, optionsIn(language)));
    // Each field has its Ruler too.
    expect(spreads.map(({ placed }) => placed.length)).toEqual([theirs + 1, mine + 1, 7]);
  });

  it('shares six cards between two rows, and centres both', () => {
    const hand = [1, 2, 3, 4, 5, 6].map((atk) => unit(atk * 100, 100));
    const { placed } = layoutOf(sceneOf(position({ south: { hand } }).view('south'), optionsIn())).spreads[2];
    const middles = placed.map(({ box }) => box.x + box.width / 2);
    expect(middles.slice(3)).toEqual(middles.slice(0, 3));
    expect(Math.abs(middles[1] - 400)).toBeLessThan(2);
  });

  it('gives the chase in the order in which it resolves', () => {
    expect(willBoard(chaseOfThree().view(), optionsIn()).alt).toMatch(
      /resolve first: Cinder Dart » [^;]+; Ebb Away » [^;]+; Horde Drums\./,
    );
  });

  it('shows a hand to its owner alone', async () => {
    const [one, other] = [unit(100, 100), unit(900, 900)].map((each) => position({ south: { hand: [each] } }));
    const looksSame = async (seat?) => (await pngOf(one.view(seat))).equals(await pngOf(other.view(seat)));
    expect([await looksSame('south'), await looksSame('north'), await looksSame()]).toEqual([false, true, true]);
  });

  it('shows rest, damage, counters, stones and life', async () => {
    const ox = unit(500, 500);
    const sides = [
      { field: [ox] },
      ...[{ rested: true }, { damage: 100 }, { counters: [{ counter: 'doom', count: 1 }] }].map((state) => ({
        field: [{ card: ox, ...state }],
      })),
      { field: [ox], will: 'R' },
      { field: [ox], life: 3900 },
    ];
    const pictures = await Promise.all(sides.map((south) => pngOf(position({ south }).view())));
    expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(sides.length);
  });
});

describe('a long name', () => {
  const numbering = ' 2';

  it('loses its title before its number', () => {
    const name = 'Orla, Queen of All the Northern Marches';
    expect(nameLine({ name, numbering }, { maxWidth: 130 })).toBe('Orla 2');
    expect(nameLines({ name, numbering }, 130)).toEqual(['Orla 2']);
  });

  it('keeps its number when it is cut', () => {
    const name = 'Keeper of All the Northern Marches and Fens';
    expect(nameLine({ name, numbering }, { maxWidth: 130 })).toMatch(/^Keeper.*… 2$/);
    expect(nameLines({ name, numbering }, 130)).toEqual([
      expect.stringMatching(/^Keeper/),
      expect.stringMatching(/… 2$/),
    ]);
  });
});

it('a card stays light enough, even a Ruler with the longest text on both faces', async () => {
  const printed = 'Whenever a thing happens ⇒ pay {R}{2} and do another thing. '.repeat(49);
  const jRuler = { names: namesOf('Щ'.repeat(100)), type: 'j-ruler', atk: 99900, def: 99900, printed };
  const png = await willCard(card('wordy', 'ruler', { printed, jRuler }), wordsIn('en')).png();
  expect(png.length).toBeLessThanOrEqual(200_000);
});
