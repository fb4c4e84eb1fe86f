/** From a list's text to its counts and names, whether it was typed or comes from a spreadsheet. */
import { fold } from '../engine/names.ts';
import { type DeckLine, holdsCount, readDeckLine } from './deck-lines.ts';
import { accepted, type Parsed, refusal } from './problem.ts';
import { type Cell, readTable } from './table.ts';

export const LIST_LIMITS = { bytes: 2 ** 18, lines: 300, columns: 50 } as const;
const TABLE_LIMITS = { rows: LIST_LIMITS.lines * 4, columns: LIST_LIMITS.columns, values: LIST_LIMITS.lines * 20 };

export const NAME_HEADINGS = 'name, card, card name, nom, carte, nombre, carta, название, имя, карта, наименование';
export const COUNT_HEADINGS = `count, copies, quantity, qty, amount, number, quantité, qté, nombre, nb, exemplaires, cantidad,
  cant, copias, количество, кол-во, шт, штук, число`;
const isNameHeading = oneOf(NAME_HEADINGS);
const isCountHeading = oneOf(COUNT_HEADINGS);

export interface ListLine extends DeckLine {
  line: number;
}

type IsKnown = (name: string) => boolean;

/** Without case, accents, spaces or punctuation, so that an id is a name too. */
export function keyOf(name: string): string {
  return fold(name).replace(/[\s\p{P}]/gu, '') || name;
}

export function oneOf(list: string): (text: string) => boolean {
  const keys = new Set(list.split(',').map(keyOf));
  return (text) => keys.has(keyOf(text));
}

export function linesOf(text: string, isKnown: IsKnown): Parsed<ListLine[]> {
  const written = text.split('\n');
  const filled = written.filter((line) => /[\p{L}\p{N}]/u.test(line));
  if (filled.length > LIST_LIMITS.lines) return refusal('too-many-rows', {}, { most: LIST_LIMITS.lines });

  const rows = filled.some(isHeadingRow) ? rowsOf(text) : accepted(written);
  if (!rows.ok) return rows;
  return accepted(
    rows.value.flatMap((row, index) =>
      (typeof row === 'string' ? entriesOf(row, isKnown) : [row]).map((each) => ({ ...each, line: index + 1 })),
    ),
  );
}

/** A command's option has only one line, so a line may hold a whole list. */
function entriesOf(line: string, isKnown: IsKnown): DeckLine[] {
  const whole = readDeckLine(line, isKnown);
  if (!whole) return [];
  if (isKnown(whole.name) && /[,;]/.test(whole.name)) return [whole];
  const parts = line.split(/[,;]/, LIST_LIMITS.columns).flatMap((part) => readDeckLine(part, isKnown) ?? []);
  const cards = parts.filter(({ name }) => isKnown(name));
  const isList = cards.length > 1 || (cards.length > 0 && parts.filter(({ figure }) => figure).length > 1);
  return isList && !parts.some(({ name }) => /^[\d\s]+$/.test(name)) ? parts : [whole];
}

function isHeadingRow(line: string): boolean {
  const cells = line.split(/[,;\t|]/, LIST_LIMITS.columns);
  return cells.some(isNameHeading) && cells.some(isCountHeading);
}

/** Under headings, each row comes down to its name and its count. Other columns, and any title, are left out. */
function rowsOf(text: string): Parsed<(string | DeckLine)[]> {
  const table = readTable(text, (cell) => isNameHeading(cell) || isCountHeading(cell), TABLE_LIMITS);
  if (!table.ok) return table;
  const cells = table.value;
  const countBeside = (name: Cell): Cell | undefined =>
    cells.findLast((cell) => cell.row === name.row && cell !== name && isCountHeading(cell.text));
  // In French "Nombre" heads the counts, and in Spanish the names.
  const name = cells.find((cell) => isNameHeading(cell.text) && countBeside(cell));
  const count = name && countBeside(name);
  if (!name || !count) return accepted(text.split('\n'));

  const rows = Array.from({ length: cells.at(-1)?.row ?? 0 }, (): Cell[] => []);
  for (const cell of cells) if (cell.row > name.row) rows[cell.row - 1]?.push(cell);
  return accepted(
    rows.map((row) => {
      if (/^(?:#|\/\/)/.test(row[0]?.text ?? '')) return '';
      const under = ({ column }: Cell): string => row.find((cell) => cell.column === column)?.text ?? '';
      const [card, figure] = [under(name), under(count)];
      // Read as a typed line, "n/a" would pass for a part of the name, and "#REF!" for a comment.
      const isMiscounted = card && figure && !holdsCount(figure) && !isCountHeading(figure);
      return isMiscounted ? { name: card, count: undefined, figure } : `${card}\t${figure}`;
    }),
  );
}
