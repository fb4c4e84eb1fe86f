import { describe, expect, it } from 'vitest';
import { chanceToBeat } from '../../../src/games/systotem/chances.ts';
import { formulaFor, rollFormula, rollSchema, soakFormula, withGmModifier } from '../../../src/games/systotem/roll.ts';
import { LADDER, opposedOutcome, outcomeOf, rollTest } from '../../../src/games/systotem/test.ts';
import { viaJson } from '../../conformance/walk.ts';
import { dice, FLAT, POOL, sheet } from './fight.ts';

const ANN = sheet({ coyote: 3, skills: { Brawl: 2 }, specialities: ['Clé de bras'] });
const BRAWL = { trait: 'coyote', skill: 'Brawl' };
const causes = ({ modifiers }) => Object.fromEntries(modifiers.map(({ cause, value }) => [cause, value]));

describe('a roll', () => {
  it('Y5: under pool sums one d10 more than the skill, and rolls a 10 just once more', () => {
    const script = dice(10, 10, 4, 1);
    const { roll } = rollTest(ANN, POOL, BRAWL, script);
    expect(roll).toMatchObject({ dice: [{ face: 10, extra: 10 }, { face: 4 }, { face: 1 }], total: 28 });
    expect(script.drawn).toEqual([10, 10, 10, 10]);
    expect(rollSchema.parse(viaJson(roll))).toEqual(roll);
  });

  it("Y5: under flat adds totem, skill and the GM's modifier to one d20", () => {
    const script = dice(20);
    const { roll } = rollTest(ANN, FLAT, { ...BRAWL, modifier: -4 }, script);
    expect([roll.total, causes(roll), script.drawn]).toEqual([21, { trait: 3, skill: 2, gm: -4 }, [20]]);
  });

  it('Y2: counts a skill that the sheet lacks as 0, and says so, but never of Athlete', () => {
    const skillOf = (skill) => formulaFor(ANN, POOL, { trait: 'owl', skill });
    expect(skillOf('Discrétion')).toMatchObject({ count: 1, skill: { name: 'Stealth', level: 0, lacking: true } });
    expect(skillOf('Athlete').skill.lacking).toBe(false);
  });

  it('Y6: gains 2 for a speciality and 1 for each point of Spirit, which is spent', () => {
    const rolled = rollTest(ANN, POOL, { ...BRAWL, speciality: 'cle de bras', spirit: 3 }, dice(1, 2, 3));
    expect(causes(rolled.roll)).toEqual({ trait: 3, speciality: 2, spirit: 3 });
    expect(rolled).toMatchObject({ roll: { total: 14, speciality: 'Clé de bras' }, sheet: { spiritSpent: 3 } });
  });

  it('Y6: is refused, with no die rolled, for a speciality or Spirit that the sheet does not have', () => {
    const script = dice();
    expect(rollTest(ANN, POOL, { ...BRAWL, speciality: 'Locks' }, script).reason).toBe('unknown-speciality');
    expect(rollTest(ANN, POOL, { ...BRAWL, spirit: 7 }, script).reason).toBe('not-enough-spirit');
    expect(script.drawn).toEqual([]);
  });

  it('Y7: succeeds only above the difficulty, and an opposed tie has no winner', () => {
    expect(Object.values(LADDER)).toEqual([6, 10, 15, 20, 25]);
    expect(outcomeOf(10, 10)).toEqual({ success: false, margin: 0 });
    expect(outcomeOf(11, 10)).toEqual({ success: true, margin: 1 });
    expect([9, 12, 14].map((total) => opposedOutcome(total, 12))).toEqual([
      { winner: 'second', margin: 3 },
      { winner: 'tie', margin: 0 },
      { winner: 'first', margin: 2 },
    ]);
  });

  it('Y22: loses a die, or 2 under flat, for each empty box after the first, but a soak loses nothing', () => {
    const hurt = (lifeLost) => ({ ...ANN, lifeLost });
    expect([6, 12, 18].map((lost) => formulaFor(hurt(lost), POOL, BRAWL).count)).toEqual([3, 2, 1]);
    expect(formulaFor(hurt(18), POOL, { trait: 'owl' })).toMatchObject({ count: 1, diceLost: 0 });
    expect(causes(formulaFor(hurt(18), FLAT, BRAWL)).wounds).toBe(-4);
    expect(soakFormula(hurt(18), FLAT, {})).toEqual(soakFormula(ANN, FLAT, {}));
  });

  it("keeps its dice when the GM's modifier is changed, and is as it was when that is changed back", () => {
    const { roll } = rollTest(ANN, POOL, { ...BRAWL, modifier: 2 }, dice(10, 3, 4, 5));
    expect(withGmModifier(roll, -1)).toMatchObject({ dice: roll.dice, total: roll.total - 3 });
    expect(withGmModifier(withGmModifier(roll, 0), 2)).toEqual(roll);
  });
});

describe('the chance of a roll', () => {
  /** Every way in which the dice can fall, found by rolling them all. */
  function everyTotal(formula, faces = []) {
    const script = dice(...faces);
    const { total } = rollFormula(formula, script);
    if (script.drawn.length === faces.length) return [{ total, chance: formula.faces ** -faces.length }];
    return Array.from({ length: formula.faces }, (_, face) => everyTotal(formula, [...faces, face + 1])).flat();
  }

  it.each([POOL, FLAT])('is the share of all the falls of its dice, under $dice', (rulebook) => {
    const mine = formulaFor(sheet({ skills: { Brawl: 1 } }), rulebook, BRAWL);
    const theirs = formulaFor(ANN, rulebook, { trait: 'coyote', modifier: 2 });
    const falls = everyTotal(mine);
    const above = (figure) => falls.reduce((sum, { total, chance }) => sum + (total > figure ? chance : 0), 0);
    for (const figure of [0, 4, 12, 13, 22, 41, 42]) expect(chanceToBeat(mine, figure)).toBeCloseTo(above(figure), 12);
    const opposed = everyTotal(theirs).reduce((sum, { total, chance }) => sum + chance * above(total), 0);
    expect(chanceToBeat(mine, theirs)).toBeCloseTo(opposed, 12);
  });
});
