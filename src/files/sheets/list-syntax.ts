/** What the text forms of all lists share: items, quoted names, figures and repeats. */
import { SHEET_LIMITS } from '../../games/systotem/sheet.ts';
import { cleanName, isBlank, wholeNumberIn } from '../clean-text.ts';
import type { Piece } from '../document.ts';
import { accepted, allOf, type Parsed, type Place, refusal } from '../problem.ts';

/** Text as it was typed, or pieces of a file that know their place. */
export type Written = string | readonly Piece[];

/** Commas and semicolons end an item, unless they are in quotes, in brackets or inside a number. */
const ITEM = /(?:"[^"]*"|\((?:"[^"]*"|[^()"])*\)|\d,(?=\d(?![\d ]{0,9}\p{L}))|[^,;，；])+/gu;
const BULLET = /^(?:[-–—*] |• ?|\d\d?[.)] (?=\p{L}))/u;
const QUOTED = /^(?:"[^"]*")+$/;
const PLAIN_NAME = /^\p{L}(?:[\p{L}\p{M}'’ &-]*[\p{L}\p{M}])?$/u;
const LONGEST_ITEM = 270;
const LONGEST_LINE = 10_000;

/** Sources of regular expressions. */
export const NAME = '(?:"[^"]*")+|[^"].*?';
export const FIGURE = '[-+−]?[0-9０-９]{1,12}(?:[.,][0-9]{1,6}| [0-9]{3}){0,3}';
export const LINK = '(?: ?[:=：] ?| ?[-–—] | [x×](?=[0-9])| ?)';

export function itemsOf(written: Written): Piece[] {
  const pieces =
    typeof written === 'string' ? written.split('\n').map((text, at) => ({ text, place: { line: at + 1 } })) : written;
  return pieces.flatMap(({ text, place }) =>
    text
      .split('\n')
      .flatMap((line) => (line.length > LONGEST_LINE ? line : (cleanName(line).match(ITEM) ?? [])))
      .map((item) => ({ text: item.trim().replace(BULLET, ''), place }))
      .filter((item) => !isBlank(item.text)),
  );
}

interface ListRules<Item> {
  most: number;
  read(item: Piece): Parsed<Item>;
  /** Two items with the same identity are one said twice. */
  identity?(item: Item): string;
}

export function readList<Item>(items: Piece[], { most, read, identity }: ListRules<Item>): Parsed<Item[]> {
  const surplus = items[most];
  if (surplus) return refusal('too-many-items', surplus.place, { most });
  const seen = new Set<string>();
  return allOf(
    items.map((item) => {
      if (item.text.length > LONGEST_ITEM) return tooLong(item, SHEET_LIMITS.term);
      const result = read(item);
      if (!result.ok || !identity) return result;
      if (seen.has(identity(result.value))) return refusal('repeated-item', item.place, { value: item.text });
      seen.add(identity(result.value));
      return result;
    }),
  );
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function unquoted(text: string): string {
  return cleanName(QUOTED.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text);
}

/** A name as it is written next to a figure: in quotes if it holds digits or punctuation. */
export function writtenName(name: string): string {
  return PLAIN_NAME.test(name) ? name : quoted(name);
}

export function readTerm(text: string, place: Place): Parsed<string> {
  const term = unquoted(text);
  if (term === '') return refusal('unnamed-item', place);
  return term.length > SHEET_LIMITS.term ? tooLong({ text: term, place }, SHEET_LIMITS.term) : accepted(term);
}

export function readFigure({ text, place }: Piece, least: number, most: number): Parsed<number> {
  const figure = wholeNumberIn(text);
  if (figure !== undefined && figure >= least && figure <= most) return accepted(figure);
  return refusal(figure === undefined ? 'not-a-number' : 'out-of-range', place, { value: text, least, most });
}

export function tooLong({ text, place }: Piece, most: number): Parsed<never> {
  return refusal('too-long', place, { value: text, most });
}
