import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { certain, chanceToExceed, meanOf, shift, sum, uniform } from '../../src/dice/distribution.ts';
import { sample } from '../../src/dice/odds/sample.ts';
import { chanceToReach, oddsOf } from '../../src/dice/odds.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { chancesIn, groups, oddsFor, parsed, problemIn, sums } from './support.ts';

/** Rolls every sequence of dice that is likelier than the cut. `lost` is the chance of all the others. */
function bruteForce(text: string, cut: number) {
  const expression = parsed(text);
  const found = { chances: new Map<number, number>(), failure: 0, lost: 0 };
  const follow = (draws: number[], chance: number) => {
    let [next, wanted] = [0, 0];
    const below = (bound: number) => {
      if (next >= draws.length) wanted ||= bound;
      return draws[next++] ?? next % bound;
    };
    const result = rollDice(expression, { below });
    if (wanted && chance < cut) found.lost += chance;
    else if (wanted) for (let draw = 0; draw < wanted; draw++) follow([...draws, draw], chance / wanted);
    else if (result.ok) found.chances.set(result.value.total, (found.chances.get(result.value.total) ?? 0) + chance);
    else found.failure += chance;
  };
  follow([], 1);
  return found;
}

function expectAsBruteForce(text: string) {
  const { min, max, mean, distribution, failure, estimate } = oddsFor(text);
  const truth = bruteForce(text, 1e-4);
  const chances = chancesIn(distribution);
  const totals = [...truth.chances.keys()];
  expect(estimate).toBeUndefined();
  for (const total of new Set([...totals, ...chances.keys()])) {
    const surplus = (chances.get(total) ?? 0) * (1 - failure) - (truth.chances.get(total) ?? 0);
    expect(surplus > -1e-12 && surplus < truth.lost + 1e-12, `the chance of ${total}`).toBe(true);
  }
  expect(Math.abs(failure - truth.failure)).toBeLessThan(truth.lost + 1e-12);
  expect(chanceToExceed(distribution, -Infinity)).toBeCloseTo(1, 12);
  expect(mean).toBeCloseTo(meanOf(distribution), 9);
  // The chances are right, so a bound is right if it is where they end. Where there is none, they go on.
  const [least, greatest] = [distribution.totals[0], distribution.totals.at(-1)];
  if (truth.lost === 0 || !text.includes('/')) expect([min ?? least, max ?? greatest]).toEqual([least, greatest]);
  expect(least >= (min ?? least) && greatest <= (max ?? greatest)).toBe(true);
  if (min === null || max === null) expect(truth.lost).toBeGreaterThan(0);
}

const hasOdds = (text: string) => {
  const result = parseDice(text);
  return result.ok && oddsOf(result.value).ok;
};

/** The widest gap between the chances that two distributions give of exceeding a total. */
const distance = (one, other) =>
  Math.max(
    ...Array.from(other.totals as Float64Array, (total) =>
      Math.abs(chanceToExceed(one, total) - chanceToExceed(other, total)),
    ),
  );

describe('exact odds', () => {
  it('of a group are those of rolling it in every way', () => {
    fc.assert(fc.property(groups(3, 4).filter(hasOdds), expectAsBruteForce), { seed: 1, numRuns: 300 });
  });

  it('of arithmetic are those of rolling it in every way', () => {
    fc.assert(fc.property(sums(groups(2, 3)).filter(hasOdds), expectAsBruteForce), { seed: 2, numRuns: 150 });
  });

  it.each(['3d4mi3!kh2', '2d4!ro1kl3', '3d4kh2ro4kl1', '2d3!dh1', '2dF!dl1kh2', '24/(4*1d2-6)', '1d3*1000000+1d3'])(
    'of %s are those of rolling it in every way',
    expectAsBruteForce,
  );

  it('of larger groups agree with sampling', () => {
    const agrees = (text: string) => {
      const odds = oddsFor(text);
      const { distribution, rolls } = sample(parsed(text), 3e6);
      expect(distance(odds.distribution, distribution)).toBeLessThan(2.2 / Math.sqrt(rolls));
      expect(distribution.totals.every((total) => total >= (odds.min ?? total) && total <= (odds.max ?? total))).toBe(
        true,
      );
    };
    fc.assert(
      fc.property(
        groups(12, 10).filter((text) => parseDice(text).ok),
        agrees,
      ),
      { seed: 3, numRuns: 120 },
    );
  });

  it('keep their precision far out in the tails', () => {
    expect((chancesIn(oddsFor('100d6').distribution).get(600) ?? 0) * 6 ** 100).toBeCloseTo(1, 10);
    expect((chancesIn(oddsFor('20d20kl3').distribution).get(60) ?? 0) * 20 ** 20).toBeCloseTo(1, 10);
  });

  it.each([
    '1000d6',
    '100d100',
    '1d1000000',
    '100d6!',
    '1000d10>=8',
    '100d6dl1',
    '20d20kh10',
    '10d10!kh5',
    '1d1000*1d1000',
  ])('are affordable for %s', (text) => {
    const { estimate, distribution } = oddsFor(text);
    expect(estimate).toBeUndefined();
    expect(chanceToExceed(distribution, -Infinity)).toBeCloseTo(1, 9);
  });

  it('leave out the rolls that divide by zero, and say how many they are', () => {
    expect(oddsFor('6/(1d3-1)')).toMatchObject({ min: 3, max: 6, mean: 4.5, failure: 1 / 3 });
    expect(problemIn(oddsOf(parsed('6/(1d6>6)'))).kind).toBe('division-by-zero');
  });

  it('know that a quotient by an exploding die has bounds', () => {
    expect(oddsFor('-100/1d6!')).toMatchObject({ min: -100, max: -1 });
    expect(oddsFor('100/1d6!')).toMatchObject({ min: 0, max: 100 });
  });
});

describe('estimated odds', () => {
  it.each([
    ['1000d1000000', 1000, 1e9, 500_000_500],
    ['1d1000000!', 1, null, 500_000.5 / 0.999_999],
    ['500d1000000rr<500001', 250_000_500, 5e8, 375_000_250],
    ['100d100kh50+100d100kl50', 100, 10_000, 5050],
  ])('of %s keep exact bounds and an exact mean', (text, min, max, mean) => {
    const odds = oddsFor(text);
    expect(odds).toMatchObject({ min, max, estimate: { isMeanExact: true } });
    expect(odds.mean / mean).toBeCloseTo(1, 12);
    expect(meanOf(odds.distribution) / mean).toBeCloseTo(1, 2);
  });

  it('say when the mean is sampled too, and are the same every time', () => {
    const odds = oddsFor('2d1000000kh1');
    expect(odds.estimate?.isMeanExact).toBe(false);
    expect(odds.mean / 666_667).toBeCloseTo(1, 2);
    expect(oddsFor('2d1000000kh1').mean).toBe(odds.mean);
  });
});

describe('the chance of reaching a target', () => {
  it('counts the target itself', () => {
    expect(chanceToReach(oddsFor('2d6'), 10)).toBeCloseTo(1 / 6, 14);
  });

  it('is 0 only for the impossible, and 1 only for the certain', () => {
    const odds = oddsFor('1000d6');
    const [certainly, nearly, barely, never] = [1000, 1001, 6000, 6001].map((target) => chanceToReach(odds, target));
    expect([certainly, nearly < 1, barely > 0, never]).toEqual([1, true, true, 0]);
  });
});

describe('distributions', () => {
  it('can be summed, shifted and compared by other rules', () => {
    const d10 = uniform({ min: 1, max: 10 });
    expect(chanceToExceed(shift(sum(d10, d10), 2), 19)).toBeCloseTo(0.06, 14);
    expect(meanOf(sum(certain(-3), d10))).toBeCloseTo(2.5, 14);
  });
});
