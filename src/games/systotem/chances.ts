/** The exact chances of a roll that is yet to be made. */
import {
  certain,
  chanceToExceed,
  type Distribution,
  forEachTotal,
  mixture,
  shift,
  sum,
  uniform,
} from '../../dice/distribution.ts';
import { bonusOf, type Formula } from './roll.ts';

/** The chance that a roll comes out above a figure, or above another roll. */
export function chanceToBeat(formula: Formula, against: number | Formula): number {
  const totals = totalsOf(formula);
  if (typeof against === 'number') return chanceToExceed(totals, against);
  let chance = 0;
  forEachTotal(totalsOf(against), (total, share) => {
    chance += share * chanceToExceed(totals, total);
  });
  return Math.min(1, chance);
}

function totalsOf(formula: Formula): Distribution {
  const dice = Array<Distribution>(formula.count).fill(oneDie(formula));
  return dice.reduce((total, die) => sum(total, die), certain(bonusOf(formula)));
}

function oneDie({ faces, tensAgain }: Formula): Distribution {
  const plain = uniform({ min: 1, max: faces });
  if (!tensAgain) return plain;
  return mixture([
    [1 - 1 / faces, uniform({ min: 1, max: faces - 1 })],
    [1 / faces, shift(plain, faces)],
  ]);
}
