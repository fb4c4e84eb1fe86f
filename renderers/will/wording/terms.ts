/** The smallest words of a card. Will is written in signs, such as `{R}`, as printed cards write it. */
import {
  priceOf,
  type Quality,
  WILL_KINDS,
  type WillCost,
  type WillKind,
} from '../../../src/games/will/vocabulary/terms.ts';
import type { Values, Words } from '../../../src/text/words.ts';

const LETTERS = 'WRUGBMTV';

/** What our own cards use. Any other is shown as its pack spells it. */
const OUR_RACES = new Set('Angel Beast Bird Dragon Elf Goblin Human Merfolk Spirit Undead Vampire'.split(' '));

export function say(words: Words, id: string, values?: Values): string {
  return words.text(`will-text-${id}`, values);
}

export function letterOf(kind: WillKind): string {
  return LETTERS.charAt(WILL_KINDS.indexOf(kind));
}

export function willSigns(kinds: readonly WillKind[]): string {
  return kinds.map((kind) => `{${letterOf(kind)}}`).join('');
}

export function costSigns(cost: WillCost | undefined): string {
  const { symbols, free, xs } = priceOf(cost);
  return `${willSigns(symbols)}${'{X}'.repeat(xs)}${free > 0 || symbols.length + xs === 0 ? `{${free}}` : ''}`;
}

export function keywordName(keyword: Quality, words: Words): string {
  return words.text(`will-keyword-${keyword}`);
}

export function raceName(race: string, words: Words): string {
  return OUR_RACES.has(race) ? words.text(`will-race-${race.toLowerCase()}`) : race;
}

export function either(items: readonly string[], words: Words): string {
  return items.reduce((one, other) => say(words, 'either', { one, other }));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What stands after a colon or a comma. A figure's name, such as ATK, keeps its capitals. */
export function runOn(text: string): string {
  return /^.\p{Lu}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}
