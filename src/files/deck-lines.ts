/** One typed line of a deck list, in any of the ways in which people and spreadsheets write a count and a name. */
import { parse } from 'csv-parse/sync';
import { cleanName, wholeNumberIn } from './clean-text.ts';

export interface DeckLine {
  name: string;
  /** 1 for a bare name. Undefined if what stands for the count is not one whole number from 0 up. */
  count: number | undefined;
  /** The count as it was written, to quote in a problem. Empty for a bare name, which may be a heading. */
  figure: string;
}

type IsKnown = (name: string) => boolean;

/** No card's line is longer, and cutting one short keeps the patterns quick. */
const LONGEST_LINE = 500;

const COMMENT = /^["']?(?:#|\/\/|sep=)/i;
const COMMENT_AT_END = /\s(?:#(?!\d)|\/\/).*$/;
const BULLET = /^(?:[-–—*+>]\s+|[•◦▪‣·●]\s*|[-–—*](?=\p{L}))(?:\[[ xX]\]\s+)?/u;
const NUMBERING = /^(?:№\s?\d{1,3}[.)]?\s+|\d{1,3}(?:\)|\.(?!\d))\s*)/;
const WRAPPED = /^(?:"(.*)"|“(.*)”|«(.*)»|\*\*(.*)\*\*|`(.*)`)$/;

const FIGURE = String.raw`(?<figure>[-−+]?[\d０-９]+(?:[.,]\d+)?(?:e[-+]\d\d)?)`;
/** The second is Cyrillic. */
const TIMES = '[xх×✕✖*]';
const UNIT = String.raw`(?:штук[аи]?|шт|экз|pcs?|cop(?:y|ies|ias?|ie)|ex(?:emplaires?)?|ejemplar(?:es)?|unidad(?:es)?|uds?)\.?`;
const DASH = '[-–—:=]';
const NAME = String.raw`(?<name>\S.*?)`;

/** Those that say more come first. */
const FORMS = [
  `${FIGURE} ?(?:${TIMES}|${UNIT})(?: ?${DASH})? ${NAME}`,
  `${TIMES} ?${FIGURE}(?: ?${DASH})? ${NAME}`,
  String.raw`[(\[]${TIMES}?${FIGURE}${TIMES}?[)\]] ?${NAME}`,
  `${NAME}(?:(?:[.,]| ?${DASH})? ${TIMES}|[×*]) ?${FIGURE}`,
  `${NAME}(?:[.,] ?| ${DASH} | ?[–—:=] ?| )${FIGURE} ?(?:${TIMES}|${UNIT})`,
  String.raw`${NAME} ?[(\[](?:${TIMES} ?)?${FIGURE} ?(?:${TIMES}|${UNIT})?[)\]]`,
  `${FIGURE}(?: ?${DASH})? ${NAME}`,
  `${NAME}(?:[.,] | ?${DASH} | ?[–—:=]| )${FIGURE}`,
  String.raw`${FIGURE}${TIMES}(?<name>\p{L}.*?)`,
  String.raw`${FIGURE}(?<name>\p{L}.*?)`,
].map((form) => new RegExp(`^${form}[.,;]?$`, 'iu'));

const COUNT_CELL = new RegExp(`^'?(?:${TIMES} ?)?${FIGURE} ?(?:${TIMES}|${UNIT})?$`, 'iu');

/**
 * Nothing, for an empty line or a comment. A line can often be read in several ways (`7 Dwarves`, `Agent 9`), so the
 * first reading whose name `isKnown` wins, and failing that the likeliest.
 */
export function readDeckLine(line: string, isKnown: IsKnown = () => false): DeckLine | undefined {
  const start = line.trim().slice(0, LONGEST_LINE);
  if (COMMENT.test(cleanName(start)) || !/[\p{L}\p{N}]/u.test(start)) return undefined;
  const written = start.replace(COMMENT_AT_END, '');
  const whole = cleanName(written);
  const text = unwrapped(whole.replace(BULLET, '').replace(NUMBERING, ''));
  const cells = cellsOf(written);
  const likeliestFirst = [...fromRow(cells, isKnown), ...fromText(text)];
  const inOneCell = cells.length === 1 ? fromText(cells[0] ?? '') : [];
  const known = [bare(whole), bare(text), ...inOneCell, ...likeliestFirst, bare(text.replace(/[.,;]+$/, ''))];
  return known.find(({ name }) => isKnown(name)) ?? likeliestFirst[0] ?? bare(text);
}

export function holdsCount(text: string): boolean {
  return cellsOf(text).some((cell) => COUNT_CELL.test(cell));
}

/** The cells of a spreadsheet's row that are not empty. */
function cellsOf(line: string): string[] {
  const outsideQuotes = line.replace(/"[^"]*"/g, '');
  const delimiter = ['\t', ';', '|', ','].find((one) => outsideQuotes.includes(one)) ?? ',';
  const options = { delimiter, relax_quotes: true, ltrim: true, skip_records_with_error: true };
  const [cells = []]: string[][] = parse(line, options);
  return cells.map((cell) => unwrapped(cleanName(cell).replace(/^=(?=")/, ''))).filter(Boolean);
}

function fromRow(cells: string[], isKnown: IsKnown): DeckLine[] {
  const figures = cells.flatMap((cell) => COUNT_CELL.exec(cell)?.groups?.figure ?? []);
  const texts = cells.filter((cell) => !COUNT_CELL.test(cell));
  if (figures.length === 0 || texts.length === 0) return [];
  // A name may hold commas of its own, and a row may hold other columns.
  const joined = texts.join(', ');
  const name = [joined, ...texts].find(isKnown) ?? joined;
  return [counted(name, figures.join(' / '))];
}

function fromText(text: string): DeckLine[] {
  const readings = FORMS.flatMap((form) => {
    const { name, figure } = form.exec(text)?.groups ?? {};
    return name && figure ? [counted(unwrapped(name), figure)] : [];
  });
  return [...readings, bare(text)];
}

function counted(name: string, figure: string): DeckLine {
  const count = wholeNumberIn(figure);
  return { name, count: count !== undefined && count >= 0 ? count : undefined, figure };
}

function bare(name: string): DeckLine {
  return { name, count: 1, figure: '' };
}

function unwrapped(text: string): string {
  const inside = WRAPPED.exec(text)?.slice(1).find(Boolean);
  return inside?.trim() ?? text;
}
