/** Reading and writing CSV and its relatives. */
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Language } from '../engine/names.ts';
import { cleanName } from './clean-text.ts';
import type { Recognise } from './legacy-encodings.ts';
import { accepted, type Parsed, refusal } from './problem.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=([^"\n\w])"?[,;\t ]*\n/i;
const SAMPLE_LENGTH = 20_000;
const LEAST_WRAPPED_CELLS = 5;

/** What a spreadsheet would run as a formula or change into a number, or a reader would take for a comment. */
const ACTIVE = /^'*(?:\s*[-=+@#＝＋－＠−]|[\t\r]|\/\/|\d[\d\s.,:/eE%-]*$)/;
/** Where a formula would start inside a cell, if a spreadsheet split the file at the wrong separator. */
const ACTIVE_INSIDE = /(?<=[,;\t\n])'*(?="*(?:[=+@]|-(?! )|- [^\n,;\t]*[({|"]))/g;
const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,8})$/;

/** Rows and columns are numbered as a spreadsheet shows them. */
export interface Cell {
  row: number;
  column: number;
  text: string;
  /** It began with the apostrophe that says "this is only text". */
  guarded: boolean;
}

interface TableLimits {
  rows: number;
  columns: number;
  /** Cells that are not empty. */
  values: number;
}

/** The cells that are not empty. The separator is the one that sets apart the most recognised cells. */
export function readTable(whole: string, recognise: Recognise, limits: TableLimits): Parsed<Cell[]> {
  const [declaration = '', declared] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = withoutEmptyEnd(whole.slice(declaration.length));
  const separator = declared ?? likeliestSeparator(text, recognise);
  const parsed = parseRows(text, separator, limits.rows + 1);
  if (!parsed.ok) return parsed;
  if (parsed.value.length > limits.rows) return refusal('too-many-rows', {}, { most: limits.rows });
  const rows = parsed.value.map((row) => unwrapped(row, separator));
  if (rows.some((row) => row.findLastIndex((cell) => cell.trim()) >= limits.columns)) {
    return refusal('too-many-columns', {}, { most: limits.columns });
  }
  if (rows.flat().filter(Boolean).length > limits.values)
    return refusal('too-many-values', {}, { most: limits.values });
  return accepted(
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        cell && cleanName(cell) ? { row: row + 1, column: column + 1, ...unguarded(cell) } : [],
      ),
    ),
  );
}

/** A spreadsheet may save thousands of empty rows after the last full one. */
function withoutEmptyEnd(text: string): string {
  const lines = text.split('\n');
  return lines.slice(0, lines.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1).join('\n');
}

/** Headings run along one row, or down the first column. */
function likeliestSeparator(text: string, recognise: Recognise): string {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n');
  const scores = SEPARATORS.map((separator) => {
    const rows = lines.map((line) => line.split(separator)).filter((cells) => cells.length > 1);
    const firstColumn = rows.map((cells) => cells.find((cell) => cell.trim()) ?? '');
    return Math.max(...[firstColumn, ...rows].map((cells) => likenessToHeadings(cells, recognise)));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Cells that still hold separators are more likely a list that was split at its own commas. */
function likenessToHeadings(cells: string[], recognise: Recognise): number {
  const isSplitBadly = cells.some((cell) => SEPARATORS.some((separator) => cell.trim().includes(separator)));
  return new Set(cells.filter(recognise)).size / (isSplitBadly ? 10 : 1);
}

/** An Excel that expects another separator loads each row into one cell, and saves it so, in quotes. */
function unwrapped(row: string[], separator: string): string[] {
  const [only = ''] = row;
  if (row.length > 1 || only.split(separator, LEAST_WRAPPED_CELLS).length < LEAST_WRAPPED_CELLS) return row;
  const inner = parseRows(only, separator, 2);
  return (inner.ok && inner.value.length === 1 && inner.value[0]) || row;
}

function parseRows(text: string, delimiter: string, mostRows: number): Parsed<string[][]> {
  const common: Options = { delimiter, record_delimiter: '\n', relax_column_count: true, to: mostRows };
  const strict = tryParsing(text, { ...common, trim: true });
  if (strict.ok) return strict;
  // People leave quotes inside a cell, as in `"Doc" Holliday`.
  const relaxed = tryParsing(text, { ...common, ltrim: true, relax_quotes: true });
  const swallowsRows = (cell: string): boolean => cell.startsWith('"') && cell.includes('\n');
  const row = relaxed.ok ? relaxed.value.findIndex((cells) => cells.some(swallowsRows)) + 1 : 0;
  return row ? refusal('open-quote', { row }) : relaxed;
}

function tryParsing(text: string, options: Options): Parsed<string[][]> {
  try {
    return accepted(parse(text, options));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refusal('open-quote', { row: Number(error.records) + 1 });
  }
}

/** An apostrophe that guards nothing belongs to the text, as in `'Iolana`. */
function unguarded(cell: string): Pick<Cell, 'text' | 'guarded'> {
  const trimmed = cell.trim().replace(ACTIVE_INSIDE, (apostrophes) => apostrophes.slice(1));
  const [, formulaText] = /^="([^"]*)"$/.exec(trimmed) ?? [];
  const guarded = trimmed.startsWith("'") && ACTIVE.test(trimmed);
  return { text: guarded ? trimmed.slice(1) : (formulaText ?? trimmed), guarded };
}

/**
 * A file that Excel opens with a double click. It needs the byte-order mark to read UTF-8, and ignores that mark
 * after a `sep=` line, so the separator is the one that Excel expects where the language is spoken.
 */
export function writeTable(rows: string[][], language: Language): string {
  const guarded = (cell: string): string =>
    (ACTIVE.test(cell) && !PLAIN_NUMBER.test(cell) ? "'" : '') +
    cell.replace(ACTIVE_INSIDE, (apostrophes) => `${apostrophes}'`);
  return stringify(
    rows.map((row) => row.map(guarded)),
    { bom: true, delimiter: language === 'en' ? ',' : ';', record_delimiter: 'windows', quoted_match: /[,;\t\n|]/ },
  );
}
