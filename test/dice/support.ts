import fc from 'fast-check';
import { forEachTotal } from '../../src/dice/distribution.ts';
import { oddsOf } from '../../src/dice/odds.ts';
import { type Lookup, parseDice } from '../../src/dice/parse.ts';
import type { Result } from '../../src/dice/problem.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { fold } from '../../src/engine/names.ts';

const SHEET = {
  Turtle: 3,
  Tortue: 3,
  Bear: -2,
  Медведь: 4,
  Coyote: 2,
  Brawl: 1,
  First: 9,
  'First Aid': 5,
  Dodge: 6,
  Kung: 7,
  Dfence: 8,
  'Corps-à-corps': 10,
  '**Star** <@1>': 1,
  'Luck_**': 1,
  Nothing: 0,
};

export const sheet: Lookup = (typed) => {
  const found = Object.entries(SHEET).find(([name]) => fold(name) === fold(typed));
  return found && { name: found[0], value: found[1] };
};

export function valueIn<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
  return result.value;
}

export function problemIn(result: Result<unknown>) {
  if (result.ok) throw new Error('It was accepted');
  return result.problem;
}

export const parsed = (text: string) => valueIn(parseDice(text, sheet));
export const oddsFor = (text: string) => valueIn(oddsOf(parsed(text)));

/** Dice that show these faces in turn, counted from 1, and start again when they run out. */
export function showing(...faces: number[]) {
  let next = 0;
  return { below: () => faces[next++ % faces.length] - 1 };
}

export const rolled = (text: string, ...faces: number[]) => valueIn(rollDice(parsed(text), showing(...faces)));

export function chancesIn(distribution): Map<number, number> {
  const chances = new Map();
  forEachTotal(distribution, (total, chance) => chances.set(total, chance));
  return chances;
}

const small = (min: number, max: number) => fc.integer({ min, max });
const glued = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((each) => each.join(''));
const oneOf = fc.constantFrom;

/** Any group, with its modifiers in any order. A few are refused, as endless or as exploding twice. */
export function groups(mostDice: number, mostFaces: number) {
  const modifier = fc.oneof(
    glued(oneOf('kh', 'kl', 'dh', 'dl'), small(0, mostDice + 1)),
    glued(oneOf('ro', 'rr'), oneOf('', '<', '>'), small(1, mostFaces)),
    glued(oneOf('mi', 'ma'), small(0, mostFaces + 1)),
    oneOf('!'),
  );
  return glued(
    small(1, mostDice),
    oneOf('d'),
    fc.oneof({ arbitrary: small(1, mostFaces), weight: 5 }, oneOf('F')),
    fc.array(modifier, { maxLength: 3 }).map((each) => each.join('')),
    fc.oneof({ arbitrary: oneOf(''), weight: 3 }, glued(oneOf('>', '<=', ' = '), small(0, mostFaces))),
  );
}

export function sums(group: fc.Arbitrary<string>) {
  const operator = oneOf('+', '-', '*', '/');
  const side = fc.oneof(group, glued(oneOf('(', '-('), group, operator, small(-4, 4), oneOf(')')), small(-7, 7));
  return glued(side, operator, side);
}
