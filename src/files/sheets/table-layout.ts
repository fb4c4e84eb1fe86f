/** Finding a table's headings, and whether each character is a row or a column. A "line" is either. */
import type { Cell } from '../table.ts';
import { fieldHeaded, headingKey, isHeading } from './headings.ts';

export type Axis = 'row' | 'column';

/** The cells of one row or column, by their position along it. */
export interface Line {
  number: number;
  cells: Map<number, Cell>;
}

interface Layout {
  /** What a character is. */
  axis: Axis;
  header: Line;
  others: Line[];
  /** How many different headings the best line has. */
  score: number;
}

export function layoutOf(cells: Cell[]): Layout | undefined {
  const [byRow, byColumn] = [layoutAlong('row', cells), layoutAlong('column', cells)];
  if (!byRow || !byColumn) return byRow ?? byColumn;
  // Both may start from "Name", and characters may be called Wolf and Raven, so columns must win clearly.
  return byColumn.others.length > 0 && byColumn.score - 1 > 2 * (byRow.score - 1) ? byColumn : byRow;
}

export function linesOf(cells: Cell[], axis: Axis): Line[] {
  const lines = new Map<number, Line>();
  for (const cell of cells) {
    const line = lines.get(cell[axis]) ?? { number: cell[axis], cells: new Map() };
    lines.set(line.number, line);
    line.cells.set(cell[across(axis)], cell);
  }
  return [...lines.values()].sort((a, b) => a.number - b.number);
}

export function across(axis: Axis): Axis {
  return axis === 'row' ? 'column' : 'row';
}

export function positionOfNameHeading({ cells }: Line): number | undefined {
  return [...cells].find(([, { text }]) => fieldHeaded(text) === 'name')?.[0];
}

function layoutAlong(axis: Axis, cells: Cell[]): Layout | undefined {
  const lines = linesOf(cells, axis);
  const scored = lines.map((line) => {
    const headings = [...line.cells.values()].map(({ text }) => text).filter(isHeading);
    const named = headings.some((text) => fieldHeaded(text) === 'name');
    return { line, score: new Set(headings.map(headingKey)).size, named };
  });
  const score = Math.max(0, ...scored.map((one) => one.score));
  const best = scored.find((one) => one.score === score && (one.named || score > 1))?.line;
  if (!best) return undefined;

  // A smaller table may come first. A line just above the best is rather the upper half of one header.
  const first = scored.find((one) => one.named && one.score > 1 && one.line.number < best.number - 1)?.line ?? best;
  const above = lines.find(({ number }) => number === first.number - 1);
  return { axis, header: completed(first, above), others: lines.filter((line) => line !== first), score };
}

/** A heading in a cell that is merged over two lines is saved in the upper one. */
function completed(header: Line, above: Line | undefined): Line {
  const inherited = [...(above?.cells ?? [])].filter(([at, { text }]) => !header.cells.has(at) && isHeading(text));
  return { number: header.number, cells: new Map([...header.cells, ...inherited].sort(([a], [b]) => a - b)) };
}
