/** Numbers, will symbols, attributes, races, names and counters. */
import {
  ATTRIBUTES,
  type Attribute,
  priceOf,
  type WillCost,
  type WillKind,
  willCostSchema,
} from '../../../../games/will/vocabulary/terms.ts';
import { anyOf, type Match, oneOf, phrase, type Rule, token } from '../parsing.ts';

const NUMERALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const WILL_SYMBOL = /^\{(?:[WRUGBMTX]|\d{1,2})\}$/i;
const LONGEST_RACE = 5;

export const number: Rule<number> = token((text) => {
  if (/^\d{1,5}$/.test(text)) return Number(text);
  const value = NUMERALS.indexOf(text.toLowerCase());
  return value < 0 ? undefined : value;
});

/** How many cards or counters. */
export const quantity: Rule<number> = anyOf(phrase`a|an`.is(1), number);

/** Reads `{W}{W}{1}`, in any order, and a bare number. */
export function costIn(text: string): WillCost | undefined {
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const symbols = text.replaceAll(' ', '').split(/(?=\{)/);
  if (!symbols.every((symbol) => WILL_SYMBOL.test(symbol))) return undefined;
  const parts = symbols.map((symbol) => symbol.slice(1, -1).toUpperCase());
  const letters = parts.filter((part) => Number.isNaN(Number(part))).join('');
  const free = parts.reduce((sum, part) => sum + (Number(part) || 0), 0);
  return willCostSchema.safeParse(letters === '' ? free : `${letters}${free || ''}`).data;
}

/** A whole run of symbols. */
export const will: Rule<WillCost> = ({ tokens }, at) => {
  let end = at;
  while (WILL_SYMBOL.test(tokens[end] ?? '')) end++;
  const value = end > at ? costIn(tokens.slice(at, end).join('')) : undefined;
  return value === undefined ? [] : [{ value, end }];
};

export const willKind: Rule<WillKind> = token((text) => {
  if (text === '{1}') return 'void';
  return WILL_SYMBOL.test(text) ? priceOf(text.slice(1, -1).toUpperCase()).symbols[0] : undefined;
});

export const attribute: Rule<Attribute> = oneOf(Object.fromEntries(ATTRIBUTES.map((one) => [one, one])));

export const attributeSymbol: Rule<Attribute> = phrase`${willKind}`.means((kind) =>
  ATTRIBUTES.find((one) => one === kind),
);

export const race: Rule<string> = anyOf(({ written, lexicon }, at) => {
  const matches: Match<string>[] = [];
  for (let end = at + 1; end <= Math.min(written.length, at + LONGEST_RACE); end++) {
    const value = lexicon.race(written.slice(at, end));
    if (value) matches.push({ value, end });
  }
  // "Ancient Magic" is one race, even in a file that also has "Ancient".
  return matches.slice(-1);
});

export const quoted: Rule<string> = token((text) => /^"(.+)"$/.exec(text)?.[1]);

export const cardName: Rule<string[]> = token((text, lexicon) => {
  const names = text.startsWith('"') ? lexicon.names(text.slice(1, -1)) : [];
  return names.length > 0 ? names : undefined;
});

const figureCounter = token((text) => {
  const [, atk, def] = /^\[([+-]\d{1,4}|0)\/([+-]\d{1,4}|0)\]$/.exec(text) ?? [];
  return atk && def ? [atk, def].map((figure) => (figure === '0' ? '+0' : figure)).join('/') : undefined;
});

/** Words that can stand before "counters" without being part of their name. */
const NOT_A_NAME = new Set([
  ...NUMERALS,
  ...`the any all more less fewer many much those these that other another additional extra different same each
    random chosen total and least most`.split(/\s+/),
]);
const counterWord = token((text) => (/^[a-z]{3,14}$/.test(text) && !NOT_A_NAME.has(text) ? text : undefined));

export const counter: Rule<string> = anyOf(
  phrase`${anyOf(figureCounter, counterWord)} counter|counters`.means((name) => name),
  phrase`${counterWord} ${counterWord} counter|counters`.means((first, second) => `${first} ${second}`),
);
