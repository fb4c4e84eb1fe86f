/** Odds in words and figures, for the chart, its alt text and the message beside it. */
import { bulkOf } from '../../src/dice/distribution.ts';
import { type Expression, notationOf } from '../../src/dice/expression.ts';
import { chanceToReach, type Odds } from '../../src/dice/odds.ts';
import type { Values, Words } from '../../src/text/words.ts';
import { shorten } from '../kit/text.ts';

const LONGEST_NOTATION = 200;
/** Below this many totals, the range says all that there is to say. */
const FEW_TOTALS = 7;

export interface OddsOptions {
  words: Words;
  /** A total to reach or beat. */
  target?: number | undefined;
}

export interface Sentence {
  id: string;
  values: Values<string>;
}

export function shortNotation({ parts }: Expression): string {
  return shorten(notationOf(parts), (text) => text.length <= LONGEST_NOTATION);
}

/** The range, the mean, where most rolls fall, and what is left out. */
export function summaryOf(odds: Odds, words: Words): Sentence[] {
  const { min, max, distribution, failure } = odds;
  const sentences: Sentence[] = [{ id: rangeId(odds), values: { min: String(min), max: String(max) } }];
  if (min === null || min !== max) sentences.push({ id: 'dice-odds-mean', values: { mean: meanText(odds, words) } });
  const bulk = bulkOf(distribution, 0.05);
  if (distribution.totals.length >= FEW_TOTALS && bulk.min < bulk.max && (bulk.min !== min || bulk.max !== max)) {
    sentences.push({ id: 'dice-odds-bulk', values: { min: String(bulk.min), max: String(bulk.max) } });
  }
  if (failure > 0) sentences.push({ id: 'dice-odds-failure', values: { chance: chanceText(failure, odds, words) } });
  return sentences;
}

export function targetSentence(odds: Odds, { words, target }: OddsOptions): Sentence | undefined {
  if (target === undefined) return undefined;
  const chance = chanceText(chanceToReach(odds, target), odds, words);
  return { id: 'dice-odds-target', values: { target: String(target), chance } };
}

export function estimateSentence({ estimate }: Odds): Sentence | undefined {
  return estimate && { id: 'dice-odds-estimated', values: { rolls: String(estimate.rolls) } };
}

export function meanText({ mean, estimate }: Odds, words: Words): string {
  const isRough = estimate && !estimate.isMeanExact;
  const digits = Math.abs(mean) >= 1000 || isRough ? 1 : 2;
  const format = { maximumFractionDigits: digits, useGrouping: false, signDisplay: 'negative' } as const;
  return `${isRough ? '~' : ''}${mean.toLocaleString(words.language, format)}`;
}

/** Only what cannot happen is 0%, and only what must is 100%. */
export function chanceText(chance: number, { estimate }: Odds, words: Words): string {
  if (chance === 0 || chance === 1) return percent(chance, 0, words);
  const digits = estimate ? 0 : 2;
  const least = 0.01 / 10 ** digits;
  if (chance < least) return `<${percent(least, digits, words)}`;
  if (chance > 1 - least) return `>${percent(1 - least, digits, words)}`;
  return `${estimate ? '~' : ''}${percent(chance, digits, words)}`;
}

export function percent(chance: number, digits: number, { language }: Words): string {
  return chance.toLocaleString(language, { style: 'percent', maximumFractionDigits: digits });
}

function rangeId({ min, max }: Odds): string {
  if (min === null) return max === null ? 'dice-odds-unbounded' : 'dice-odds-up-to';
  if (max === null) return 'dice-odds-from';
  return min === max ? 'dice-odds-always' : 'dice-odds-between';
}
