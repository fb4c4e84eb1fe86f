/** The four dice of a cut. Real or staged, they are one draw from a list of rolls, and nothing marks which (P14). */
import { pick, type Random } from '../../engine/random.ts';
import { CUT_DICE } from './gauge.ts';
import { successesIn } from './odds.ts';

type Dice = readonly number[];

const EVERY_ROLL: Dice[] = Array.from({ length: 6 ** CUT_DICE }, (_, number) =>
  Array.from({ length: CUT_DICE }, (_, die) => (Math.floor(number / 6 ** die) % 6) + 1),
);
const agreeing = new Map<string, Dice[]>();

export function realCut(random: Random): number[] {
  return [...pick(random, EVERY_ROLL)];
}

/** Any of the rolls that agree with the outcome, each as likely as the next, as it is among real ones. */
export function stagedCut(random: Random, needed: number, successOn: number, wins: boolean): number[] {
  const key = `${needed} ${successOn} ${wins}`;
  const rolls = agreeing.get(key) ?? EVERY_ROLL.filter((dice) => successesIn(dice, successOn) >= needed === wins);
  agreeing.set(key, rolls);
  return [...pick(random, rolls)];
}
