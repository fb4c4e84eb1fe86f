import { describe, expect, it } from 'vitest';
import { duelPicture, PANELS } from '../../renderers/petal/duel.ts';
import { pointAt } from '../../renderers/petal/ribbon.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { inEveryLanguage } from '../../src/games/petal/board.ts';
import { wordsIn } from '../../src/text/words.ts';
import { decode, shareChanged } from '../renderers/pixels.ts';
import { Duel } from './rules/duel.ts';

const pictureOf = (duel, language = 'en', seat?) =>
  duelPicture(duel.view(seat), wordsIn(language), duel.state.result ?? undefined);
const pixelsOf = async (terms?) => decode(await pictureOf(new Duel(terms)).png());
const differIn = (one, other, box) => shareChanged(one.grey(box), other.grey(box)) > 0;

describe('the picture of a duel', () => {
  it('says in its alt text who acts, where both stand, and what a cut needs', () => {
    const { alt } = pictureOf(new Duel({ duel: 2, defender: { boxes: 8, wounds: 1 } }).succeeds('attack'));
    expect(alt).toMatch(/^Second duel, lap 1\. Rowan to act\. Iris is on segment 3/);
    expect(alt).toContain('10/20, fatigue 0 and wounds 1; cutting that petal takes 2 successes (41%)');
  });

  it('shows each figure on its own duellist’s side', async () => {
    const plain = await pixelsOf();
    for (const figure of ['boxes', 'fatigue', 'wounds', 'dice']) {
      const changed = await pixelsOf({ defender: { [figure]: 1 } });
      const sides = [PANELS.challenger, PANELS.defender].map((box) => differIn(plain, changed, box));
      expect(sides, figure).toEqual([false, true]);
    }
  });

  it('P6 has the markers of its duel', async () => {
    const [first, second] = await Promise.all([1, 2].map((duel) => pixelsOf({ duel })));
    const around = (segment) => {
      const { x, y } = pointAt(segment, 265);
      return { x: Math.round(x) - 15, y: Math.round(y) - 15, width: 30, height: 30 };
    };
    expect([3, 4, 6, 8, 12].filter((segment) => differIn(first, second, around(segment)))).toEqual([4, 6, 8]);
  });

  it('is the same for the Storyteller as for anyone', async () => {
    const duel = new Duel({ challenger: { npc: true }, defender: { boxes: 10 } }).act('challenger', 'cut');
    const [hers, theirs] = await Promise.all(['gm', undefined].map((seat) => pictureOf(duel, 'en', seat).png()));
    expect(hers.equals(theirs)).toBe(true);
  });

  it.each(LANGUAGES)('stays light, and keeps a long name on its own side, in %s', async (language) => {
    const crowded = (name) => {
      const figures = { boxes: 19, fatigue: 5, wounds: 4, dice: 6, lastingDice: 6, ratings: { virtue: 6, attack: 6 } };
      const duel = new Duel({ duel: 4, challenger: { ...figures, names: inEveryLanguage(name) }, defender: figures });
      return pictureOf(duel.joinedBy(...'abcdefgh').succeeds('attack', 'cut'), language).png();
    };
    const [long, short] = await Promise.all(['Щ'.repeat(60), 'Al'].map(crowded));
    expect(long.length).toBeLessThan(200_000);
    expect(differIn(await decode(long), await decode(short), PANELS.defender)).toBe(false);
  });
});
