import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainProblemText, problemText } from '../../commands/dice/problem-text.ts';
import { rollText } from '../../commands/dice/roll-text.ts';
import { oddsOf } from '../../src/dice/odds.ts';
import { parseDice } from '../../src/dice/parse.ts';
import type { Problem } from '../../src/dice/problem.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { rollSchema } from '../../src/dice/stored-roll.ts';
import { Stream } from '../../src/engine/stream.ts';
import { wordsIn } from '../../src/text/words.ts';
import { groups, sheet, sums } from './support.ts';

const words = wordsIn('ru');
const piece = fc.constantFrom(
  ...'0 1 2 6 20 999 d d6 2d6 к ｄ F % k kh kl dl ro rr mi ma ! < >= = + - * / ( ) [ ] # , . x ` Bear First İ 🎲 \ud83c \n'.split(
    ' ',
  ),
  ' ',
);
const soup = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
const damaged = fc
  .tuple(sums(groups(5, 8)), fc.nat(30), fc.nat(2), piece)
  .map(([text, at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost));

function expectStated(problem: Problem) {
  const { kind, text, start, end } = problem;
  expect(start >= 0 && end <= text.length && (start < end || kind === 'empty')).toBe(true);
  expect(problemText(problem, words).source.length).toBeLessThan(400);
  expect(plainProblemText(problem).split('\n').length).toBeLessThanOrEqual(4);
}

function expectSound(text: string) {
  const expression = parseDice(text, sheet);
  if (!expression.ok) return expectStated(expression.problem);
  const odds = oddsOf(expression.value);
  const random = new Stream(text);
  for (let count = 0; count < 5; count++) {
    const roll = rollDice(expression.value, random);
    if (!roll.ok) {
      expect(['too-many-dice', 'division-by-zero']).toContain(roll.problem.kind);
      expectStated(roll.problem);
      continue;
    }
    const { total } = rollSchema.parse(roll.value);
    expect(odds.ok && total >= (odds.value.min ?? total) && total <= (odds.value.max ?? total)).toBe(true);
    expect(odds.ok && Number.isFinite(odds.value.mean) && !Object.is(total, -0)).toBe(true);
    expect(rollText(roll.value, words, 60).source.length).toBeLessThanOrEqual(60);
  }
}

it.each([
  ['any text', fc.string({ unit: 'binary', maxLength: 600, size: 'max' }), 200],
  ['a jumble of notation', soup, 3000],
  ['a damaged expression', damaged, 700],
])('%s gives a stated problem, or rolls within the bounds of its odds', (_, texts, numRuns) => {
  fc.assert(fc.property(texts, expectSound), { seed: 4, numRuns });
});
