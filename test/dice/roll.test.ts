import { describe, expect, it } from 'vitest';
import { plainRollText, rollText } from '../../commands/dice/roll-text.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { rollSchema } from '../../src/dice/stored-roll.ts';
import { wordsIn } from '../../src/text/words.ts';
import { parsed, problemIn, rolled, showing } from './support.ts';

const english = wordsIn('en');

describe('a roll', () => {
  it.each([
    ['2d6+3 to hit', [3, 4], '2d6 (3, 4) + 3 = **10** · to hit'],
    ['4d6kh3', [6, 1, 5, 1], '4d6kh3 (6, ~~1~~, 5, 1) = **12**'],
    ['2d6ro1', [1, 4, 1], '2d6ro1 (~~1~~↻, 1, 4) = **5**'],
    ['1d6rr<3', [1, 2, 5], '1d6rr\\<3 (~~1~~↻, ~~2~~↻, 5) = **5**'],
    ['2d6!', [6, 2, 6, 3], '2d6! (6!, 6!, 3, 2) = **17**'],
    ['2d6!kh2', [6, 2, 4], '2d6!kh2 (6!, 4, ~~2~~) = **10**'],
    ['2d6kl1!', [6, 2], '2d6kl1! (~~6~~, 2) = **2**'],
    ['2d6mi3', [1, 5], '2d6mi3 (1→3, 5) = **8**'],
    ['3d10>=8', [8, 7, 10], '3d10>=8 (8✓, 7, 10✓ → 2 successes) = **2**'],
    ['3dF', [1, 2, 3], '3dF (-1, 0, 1) = **0**'],
    ['-(1d6[fire]+Bear)*2', [5], '\\-(1d6 (5) \\[fire\\] + Bear (-2)) × 2 = **-6**'],
    ['Luck_** # **a** [b](c)', [1], 'Luck\\_\\*\\* (1) = **1** · \\*\\*a\\*\\* \\[b\\](c)'],
  ])('of %s with the dice %j shows each of them', (text, faces, shown) => {
    const roll = rolled(text, ...faces);
    expect(rollText(roll, english, 2000).source).toBe(shown);
    expect(rollSchema.parse(JSON.parse(JSON.stringify(roll)))).toStrictEqual(roll);
  });

  it('counts successes with the right plural', () => {
    const counted = ['1d2=1', '2d2=1', '5d2=1'].map((text) => rollText(rolled(text, 1), wordsIn('ru'), 200).source);
    expect(counted.map((line) => line.match(/→ (.*)\)/)?.[1])).toEqual(['1 успех', '2 успеха', '5 успехов']);
  });

  it('has a plain form for a terminal', () => {
    expect(plainRollText(rolled('2d20kh1 # *a*', 3, 9))).toBe('2d20kh1 (~3~, 9) = 9 · *a*');
  });

  it.each(['-0', '0*-1d6', '0/-1d6', '-(1d1-1)', '-Nothing'])('of %s is zero, and not negative zero', (text) => {
    expect(rolled(text, 1).total).toBe(0);
  });

  it('may use a thousand dice, explosions included, and no more', () => {
    expect(rolled('1d6!', ...Array(999).fill(6), 1).total).toBe(5995);
    expect(problemIn(rollDice(parsed('1d4+1d6!'), showing(1, ...Array(999).fill(6))))).toMatchObject({
      kind: 'too-many-dice',
      start: 4,
      end: 8,
    });
    expect(problemIn(rollDice(parsed('1000d6ro1'), showing(1))).kind).toBe('too-many-dice');
  });

  it('fails when a divisor comes up zero, and only then', () => {
    expect(rolled('6/(1d6-3)', 1).total).toBe(-3);
    expect(problemIn(rollDice(parsed('6/(1d6-3)'), showing(3)))).toMatchObject({
      kind: 'division-by-zero',
      start: 1,
      end: 9,
    });
  });
});

describe('a long roll', () => {
  const largest = rolled(`1000d1000000 #${'*'.repeat(486)}`, 1_000_000);

  it('loses dice before it loses any of its comment', () => {
    const { source } = rollText(largest, english, 1900);
    expect(source.length).toBeGreaterThan(1880);
    expect(source).toContain(`1000000, … → 1000000000) = **1000000000** · ${'\\*'.repeat(486)}`);
  });

  it('fits any room, with its total whole', () => {
    const rolls = [
      largest,
      rolled(`${'d9+'.repeat(150)}1 ${'é'.repeat(40)}`, 9),
      rolled('-9007199254740991 far', 1),
      rolled(`900d6kh3[${'_'.repeat(400)}]`, 2),
    ];
    for (const roll of rolls) {
      for (const room of [21, 24, 25, 26, 27, 30, 45, 80, 190, 700, 2000]) {
        const { source } = rollText(roll, english, room);
        expect(source.length).toBeLessThanOrEqual(room);
        expect(source).toContain(`**${roll.total}**`);
      }
    }
  });
});
