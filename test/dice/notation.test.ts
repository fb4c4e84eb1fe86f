import { describe, expect, it } from 'vitest';
import { notationOf } from '../../src/dice/expression.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { oddsFor, parsed, problemIn, sheet } from './support.ts';

describe('the notation', () => {
  it.each([
    ['1d20', 1, 20, 10.5],
    ['7d1', 7, 7, 7],
    ['d%', 1, 100, 50.5],
    ['dF', -1, 1, 0],
    ['4df+2', -2, 6, 2],
    ['100d6', 100, 600, 350],
    ['2d8+1d6+4', 7, 26, 16.5],
    ['12-1d6', 6, 11, 8.5],
    ['9-4-2', 3, 3, 3],
    ['1+2*3', 7, 7, 7],
    ['24/2/3', 4, 4, 4],
    ['-7/2', -4, -4, -4],
    ['0-7/2', -3, -3, -3],
    ['2*-3+1', -5, -5, -5],
    ['(2d6+3)/2', 2, 7, 4.75],
    ['24/1d4', 6, 24, 12.5],
    ['1d4*1d6', 1, 24, 8.75],
    ['-(2d4+1)', -9, -3, -6],
    ['5+-1d4', 1, 4, 2.5],
    ['2d6--1', 3, 13, 8],
    ['1d6*-2', -12, -2, -7],
    ['+3', 3, 3, 3],
    ['2d20kh1', 1, 20, 13.825],
    ['2d20k', 1, 20, 13.825],
    ['2d20kh-1', 0, 19, 12.825],
    ['2d20kl1', 1, 20, 7.175],
    ['4d6k3', 3, 18, 15869 / 1296],
    ['4d6dl', 3, 18, 15869 / 1296],
    ['4d6dh1', 3, 18, 11347 / 1296],
    ['5d6ph2', 3, 18, 7.56983024691358],
    ['3d10pl2+1', 2, 11, 8.975],
    ['3d6kh2kl1', 1, 6, 3.5],
    ['2d6kh5', 2, 12, 7],
    ['1d20ro1+4', 5, 24, 14.975],
    ['2d6ro<2', 2, 12, 47 / 6],
    ['1d8ro>6', 1, 8, 3.75],
    ['1d6rr<=2', 3, 6, 4.5],
    ['4dFrr-1', 0, 4, 2],
    ['4d6rr1kh3', 6, 18, 13.4336],
    ['2d12mi3ma9', 6, 18, 12.5],
    ['3d8max5', 3, 15, 11.25],
    ['1d6!', 1, null, 4.2],
    ['2d4!+1d8', 3, null, 67 / 6],
    ['-1d6!', null, -1, -4.2],
    ['1d6!ma5', 1, null, 4],
    ['1d6ma5!', 1, 5, 10 / 3],
    ['1d6!kh1', 1, 6, 3.5],
    ['1d6!kl1', 1, 5, 3],
    ['5d10>=8', 0, 5, 1.5],
    ['5d10 ≥ 8', 0, 5, 1.5],
    ['5d10>8+1', 1, 6, 2],
    ['6d6=6', 0, 6, 1],
    ['3d6>6', 0, 0, 0],
    ['1d20>=15', 0, 1, 0.3],
    ['5d10!>=8', 0, null, 5 / 3],
    ['5d6!<3', 0, 5, 2],
    ['1d10 [cold] + 2', 3, 12, 7.5],
    [' ( 1D4 + 1 )\u00a0×\t2 ', 4, 10, 7],
    ['−1d4 – 1', -5, -2, -3.5],
    ['2К6÷1', 2, 12, 7],
    ['д20', 1, 20, 10.5],
    ['（１ｄ６＋１）＊２', 4, 14, 9],
  ])('gives %s a least of %s, a greatest of %s and a mean of %s', (text, min, max, mean) => {
    const odds = oddsFor(text);
    expect([odds.min, odds.max, odds.estimate]).toEqual([min, max, undefined]);
    expect(odds.mean).toBeCloseTo(mean, 11);
  });

  it('takes an expression that is just within each limit', () => {
    const texts = [
      '500d6+500d6',
      '1d1000000',
      `${'('.repeat(20)}1${')'.repeat(20)}`,
      `1d6 ${'🎲'.repeat(496)}`,
      '9007199254740991-1',
    ];
    expect(texts.filter((text) => !parseDice(text).ok)).toEqual([]);
  });
});

describe('names', () => {
  it.each([
    ['1d10+Turtle', '1d10 + Turtle', 4, undefined],
    ['coyote+BRAWL', 'Coyote + Brawl', 3, undefined],
    ['1к20+медведь атака', '1к20 + Медведь', 5, 'атака'],
    ['1d20+Bear', '1d20 + Bear', -1, undefined],
    ['1d20-Bear', '1d20 - Bear', 3, undefined],
    ['1d20+First  Aid to save him', '1d20 + First Aid', 6, 'to save him'],
    ['1d20+First Aide', '1d20 + First', 10, 'Aide'],
    ['Dodge+Kung+Dfence+dF', 'Dodge + Kung + Dfence + dF', 20, undefined],
    ['corps-a-corps-Turtle', 'Corps-à-corps - Turtle', 7, undefined],
    ['(Turtle-1)*2', '(Turtle - 1) × 2', 4, undefined],
    ['1d20 Turtle', '1d20', 1, 'Turtle'],
  ])('reads %s as %s', (text, notation, min, comment) => {
    const expression = parsed(text);
    expect([notationOf(expression.parts), oddsFor(text).min, expression.comment]).toEqual([notation, min, comment]);
  });

  it('hands back an unknown name as it was typed', () => {
    expect(problemIn(parseDice('1d20+Tortüee to hide', sheet))).toMatchObject({
      kind: 'unknown-name',
      name: 'Tortüee',
    });
    expect(problemIn(parseDice('1d20+Turtle'))).toMatchObject({ kind: 'unknown-name', name: 'Turtle' });
  });
});

describe('comments', () => {
  it.each([
    'frost damage',
    'for 2 rounds',
    'dégâts',
    "d'attaque",
    'dodge',
    'kick',
    'reflex',
    'xylophone',
    'ma hache',
    'mi ataque',
    'к атаке',
    'vs 15',
    'DC15',
    'with a +1 sword',
    'room B-5',
    '(sneak attack)',
    '"2 birds"',
    '🎲 3 times',
    '@everyone',
    '<@&123456>',
    '<script>',
    '**Hard** hit',
  ])('takes “%s” as a comment', (comment) => {
    for (const text of ['1d20', '2d6 + 3', '4d6kh3[x]']) expect(parsed(`${text} ${comment}`).comment).toBe(comment);
  });

  it.each([
    ['2d6 + 3 # 5 + 1d4', '5 + 1d4'],
    ['1d20#x2', 'x2'],
    ['1d20+5, to hit', 'to hit'],
    ['1d20+5: to\nhit ', 'to hit'],
    ['1d20 — атака', 'атака'],
    ['1d20 // hide', 'hide'],
    ['2d20kh1 adv', 'adv'],
    ['1d20.', undefined],
  ])('finds the comment of %j', (text, comment) => {
    expect(parsed(text).comment).toBe(comment);
  });
});
