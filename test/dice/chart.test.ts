import { describe, expect, it } from 'vitest';
import { oddsText } from '../../commands/dice/odds-text.ts';
import { barsOf } from '../../renderers/dice/bars.ts';
import { oddsChart } from '../../renderers/dice/odds-chart.ts';
import { percent } from '../../renderers/dice/summary.ts';
import { canDraw } from '../../renderers/kit/fonts.ts';
import { LANGUAGES, type Language } from '../../src/engine/names.ts';
import { wordsIn } from '../../src/text/words.ts';
import { decode } from '../renderers/pixels.ts';
import { oddsFor, parsed } from './support.ts';

const inputs = (text: string, target?: number, language: Language = 'en') =>
  [parsed(text), oddsFor(text), { words: wordsIn(language), target }] as const;
const said = (text: string, target?: number, language?: Language) => oddsText(...inputs(text, target, language)).source;

describe('odds in words', () => {
  it('give the range, the mean, the usual totals and the target’s chance', () => {
    expect(said('2d6+3', 12).split('\n')).toEqual([
      '**2d6 + 3**',
      'From 5 to 15. Mean: 10. At least 9 rolls in 10 give 6 to 14.',
      '**Chance of 12 or more: 27.78%.**',
    ]);
    expect(said('4d6kh3', undefined, 'fr')).toContain('Moyenne : 12,24.');
  });

  it.each([
    ['10d6', 10, ': 100%'],
    ['10d6', 11, '>99.99%'],
    ['10d6', 60, '<0.01%'],
    ['10d6', 61, ': 0%'],
    ['1d6!', 1000, '<0.01%'],
    ['1000d1000', 1_000_000, '<1%'],
  ])('of %s for %i round nothing possible away', (text, target, chance) => {
    expect(said(text, target)).toContain(chance);
  });

  it('say what is unbounded, left out or estimated', () => {
    expect(said('1d6!')).toContain('From 1, with no upper limit.');
    expect(said('1d6!-1d6!')).toContain('No limit either way. Mean: 0.');
    expect(said('6/(1d4-1)')).toContain('divide by zero (25%)');
    expect(said('1000d1000')).toContain('Estimated from');
    expect(said('1000d6')).not.toContain('Estimated');
  });
});

describe('the bars', () => {
  it.each([
    ['2d6', { first: 2, stride: 1, totalsPerBar: 1, isCut: false }, 11],
    ['1d6*100', { first: 100, stride: 100, totalsPerBar: 1, isCut: false }, 6],
    ['1d1000', { first: 1, totalsPerBar: 20, isCut: false }, 50],
    ['1d6!', { first: 1, totalsPerBar: 1, isCut: true }, 27],
    ['100d100', { totalsPerBar: 50, isCut: true }, 38],
  ])('of %s are few enough to read, and hold nearly all the chance', (text, expected, count) => {
    const { bars, ...layout } = barsOf(oddsFor(text), undefined);
    expect(layout).toMatchObject(expected);
    expect(bars).toHaveLength(count);
    expect(bars.reduce((total, { chance }) => total + chance, 0)).toBeGreaterThan(0.999);
  });
});

describe('the chart', () => {
  it('lights the share of the bars that reaches the target', async () => {
    const rgba = (await decode(await oddsChart(...inputs('1d20', 16)).png())).rgba({
      x: 0,
      y: 300,
      width: 800,
      height: 1,
    });
    const count = (isOf) => rgba.filter((red, at) => at % 4 === 0 && isOf(red, rgba[at + 2])).length;
    const [lit, plain] = [count((red, blue) => red > 200 && blue < 80), count((red, blue) => red < 80 && blue > 200)];
    expect(lit / (lit + plain)).toBeCloseTo(0.25, 1);
  });

  it.each(LANGUAGES)('is small and has short alt text in %s, whatever it shows', async (language) => {
    const texts = [
      '7',
      '-1d6!',
      '4dF',
      '1000d1000',
      '9007199254740000+1d6',
      '1d2*4000000000000000',
      `1d6[漢🎲]${'+Bear'.repeat(90)}`,
    ];
    for (const text of texts) {
      const picture = oddsChart(...inputs(text, 3, language));
      expect((await picture.png()).length).toBeLessThan(200_000);
      expect(picture.alt.length).toBeLessThanOrEqual(1024);
    }
    expect(canDraw(percent(0.125, 1, wordsIn(language)))).toBe(true);
  });
});
