/** What is wrong with a file or worth saying about it, as data, and its wording in the reader's language. */
import type { Names } from '../engine/names.ts';
import type { Words } from '../text/words.ts';
import { cleanName } from './clean-text.ts';

const MOST_PROBLEMS = 30;
const LONGEST_QUOTATION = 60;

/** These are told which formats are welcome. */
const NOT_TEXT = ['spreadsheet', 'picture', 'binary'];
const SHARED_KINDS = new Set([
  ...NOT_TEXT,
  ...['empty', 'mixed-encodings', 'note-encoding', 'note-repaired', 'note-lost-letters'],
  ...['open-quote', 'unsplit-row', 'tab-indent', 'yaml-syntax', 'json-syntax', 'unknown-alias'],
  ...['too-large', 'too-many-rows', 'too-many-columns', 'too-many-values', 'too-many-aliases', 'too-deep'],
  ...['too-many-items', 'too-long', 'more'],
  ...['unknown-key', 'not-a-number', 'out-of-range', 'not-a-value', 'bad-choice', 'repeated-item'],
]);

/** A cell, row or column of a table, a line of text, or a whole file. Each is counted from 1. */
export interface Place {
  file?: string;
  row?: number;
  column?: number;
  line?: number;
  heading?: string;
}

export interface Problem {
  /** Its text is `file-KIND` if any file can have it, and otherwise `FAMILY-KIND`. */
  kind: string;
  place: Place;
  values: Record<string, string | number | readonly (Names | string)[]>;
}

export type Parsed<Value> = { ok: true; value: Value } | Refusal;

export interface Refusal {
  ok: false;
  problems: Problem[];
}

export function problem(kind: string, place: Place, values: Problem['values'] = {}): Problem {
  return { kind, place, values };
}

export function refusal(kind: string, place: Place, values: Problem['values'] = {}): Refusal {
  return { ok: false, problems: [problem(kind, place, values)] };
}

export function accepted<Value>(value: Value): Parsed<Value> {
  return { ok: true, value };
}

/** Every value, or else every problem. */
export function allOf<Value>(results: readonly Parsed<Value>[]): Parsed<Value[]> {
  const problems = results.flatMap((result) => (result.ok ? [] : result.problems));
  if (problems.length > 0) return { ok: false, problems };
  return accepted(results.flatMap((result) => (result.ok ? [result.value] : [])));
}

/** In the order of the file, each once, and no more than someone would read. */
export function shortlist(problems: readonly Problem[]): Problem[] {
  const distinct = [...new Map(problems.map((one) => [JSON.stringify(one), one])).values()];
  const down = ({ place }: Problem): number => place.row ?? place.line ?? 0;
  distinct.sort((a, b) => down(a) - down(b) || (a.place.column ?? 0) - (b.place.column ?? 0));
  const count = distinct.length - MOST_PROBLEMS;
  return count > 0 ? [...distinct.slice(0, MOST_PROBLEMS), problem('more', {}, { count })] : distinct;
}

/** The shortlist, in which a problem of the whole file is labelled with its name. */
export function listedFor(file: string, problems: readonly Problem[]): Problem[] {
  return shortlist(problems).map((one) => (Object.keys(one.place).length > 0 ? one : { ...one, place: { file } }));
}

/**
 * Both are plain text that quotes the file, so a message must escape them. `family` begins the ids of this kind of
 * file's own texts, among which `FAMILY-formats` says what to send.
 */
export function problemText(
  { kind, place, values }: Problem,
  words: Words,
  family = 'sheet-file',
): { where: string; message: string } {
  const worded = Object.entries(values).map(([key, value]) => {
    if (typeof value !== 'object') return [key, typeof value === 'string' ? quotation(value) : value];
    return [key, value.map((item) => (typeof item === 'string' ? quotation(item) : words.name(item))).join(', ')];
  });
  if (NOT_TEXT.includes(kind)) worded.push(['formats', words.text(`${family}-formats`)]);
  const id = `${SHARED_KINDS.has(kind) ? 'file' : family}-${kind}`;
  return { where: placeText(place, words), message: words.text(id, Object.fromEntries(worded)) };
}

function placeText({ file, row, column, line, heading }: Place, words: Words): string {
  const where = [
    row && words.text('file-at-row', { row }),
    column && words.text('file-at-column', { column: columnLetters(column) }),
    line && words.text('file-at-line', { line }),
  ].filter(Boolean);
  if (where.length === 0) return quotation(file ?? '') || words.text('file-at-file');
  return heading ? `${where.join(', ')} (${quotation(heading)})` : where.join(', ');
}

function columnLetters(column: number): string {
  if (column === 0) return '';
  return columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function quotation(text: string): string {
  const characters = [...cleanName(text)];
  return characters.length > LONGEST_QUOTATION
    ? `${characters.slice(0, LONGEST_QUOTATION - 1).join('')}…`
    : characters.join('');
}
