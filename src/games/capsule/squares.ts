/** The geometry of the grid: squares, the two sides, and the patterns by which pieces move and attack. */

export const SIDES = ['south', 'north'] as const;
/** South has rows 1 and 2, at the bottom of the picture. */
export type Side = (typeof SIDES)[number];

export function opponentOf(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export const SMALLEST_SIDE = 5;
export const LARGEST_SIDE = 12;

/** A lower-case column letter and a row number, such as `c4`. `a1` is at the bottom left. */
export type Square = string;

export interface Size {
  width: number;
  height: number;
}

const LETTERS = 'abcdefghijkl';
const FIRST_LETTER = LETTERS.charCodeAt(0);
const FIRST_DIGIT = '1'.charCodeAt(0);
// Named once, so that walking the board builds no strings.
const NAMES = Array.from({ length: LARGEST_SIDE }, (_, row) => [...LETTERS].map((letter) => `${letter}${row + 1}`));

/** Counted from 0, from the left. */
export function columnOf(square: Square): number {
  return square.charCodeAt(0) - FIRST_LETTER;
}

/** Counted from 0, from the bottom. */
export function rowOf(square: Square): number {
  return square.length === 2 ? square.charCodeAt(1) - FIRST_DIGIT : Number(square.slice(1)) - 1;
}

/** The square at these coordinates, unless they are off the board. */
export function squareAt(size: Size, column: number, row: number): Square | undefined {
  return column >= 0 && row >= 0 && column < size.width && row < size.height ? NAMES[row]?.[column] : undefined;
}

/** Whether any text is the exact name of a square of this board. */
export function isOnBoard(size: Size, text: string): boolean {
  return squareAt(size, columnOf(text), rowOf(text)) === text;
}

/** Row by row from `a1`. */
export function allSquares(size: Size): Square[] {
  const squares: Square[] = [];
  for (const row of NAMES.slice(0, size.height)) squares.push(...row.slice(0, size.width));
  return squares;
}

/** Sorts as `allSquares` does. */
export function compareSquares(one: Square, other: Square): number {
  return rowOf(one) - rowOf(other) || columnOf(one) - columnOf(other);
}

export interface Direction {
  columns: number;
  rows: number;
}

export const RIGHT: Direction = { columns: 1, rows: 0 };

export function step(size: Size, from: Square, { columns, rows }: Direction): Square | undefined {
  return squareAt(size, columnOf(from) + columns, rowOf(from) + rows);
}

/** The direction from one square to another on the same row, column or diagonal. */
export function directionTo(from: Square, to: Square): Direction {
  return { columns: Math.sign(columnOf(to) - columnOf(from)), rows: Math.sign(rowOf(to) - rowOf(from)) };
}

/** In steps along any of the eight directions. */
export function distance(from: Square, to: Square): number {
  return Math.max(Math.abs(columnOf(to) - columnOf(from)), Math.abs(rowOf(to) - rowOf(from)));
}

/** A shape and a reach (C10): `+` is rows and columns, `x` diagonals, and `::` both. */
export type Pattern = `${'+' | 'x' | '::'} ${number}`;

const STRAIGHT = [{ columns: 0, rows: 1 }, RIGHT, { columns: 0, rows: -1 }, { columns: -1, rows: 0 }];
const DIAGONAL = [
  { columns: 1, rows: 1 },
  { columns: 1, rows: -1 },
  { columns: -1, rows: -1 },
  { columns: -1, rows: 1 },
];
const EVERY_WAY = [...STRAIGHT, ...DIAGONAL];

function directionsOf(pattern: Pattern): readonly Direction[] {
  if (pattern[0] === '+') return STRAIGHT;
  return pattern[0] === 'x' ? DIAGONAL : EVERY_WAY;
}

/** A reach is one digit. */
export function reachOf(pattern: Pattern): number {
  return pattern.charCodeAt(pattern.length - 1) - FIRST_DIGIT + 1;
}

/** Whether the pattern leads from one square to the other on an empty board. */
export function fitsPattern(pattern: Pattern, from: Square, to: Square): boolean {
  const columns = Math.abs(columnOf(to) - columnOf(from));
  const rows = Math.abs(rowOf(to) - rowOf(from));
  if (from === to || Math.max(columns, rows) > reachOf(pattern)) return false;
  if (columns === rows) return pattern[0] !== '+';
  return (columns === 0 || rows === 0) && pattern[0] !== 'x';
}

/** The squares that a pattern reaches. Each line runs up to and including the first square that `stops` it. */
export function sweep(size: Size, from: Square, pattern: Pattern, stops: (square: Square) => boolean): Square[] {
  const squares: Square[] = [];
  const reach = reachOf(pattern);
  const column = columnOf(from);
  const row = rowOf(from);
  for (const { columns, rows } of directionsOf(pattern)) {
    for (let steps = 1; steps <= reach; steps++) {
      const square = squareAt(size, column + columns * steps, row + rows * steps);
      if (square === undefined) break;
      squares.push(square);
      if (stops(square)) break;
    }
  }
  return squares;
}

/** The squares strictly between two that share a row, column or diagonal, nearest first. */
export function between(size: Size, from: Square, to: Square): Square[] {
  const direction = directionTo(from, to);
  const squares: Square[] = [];
  for (let at = step(size, from, direction); at !== undefined && at !== to; at = step(size, at, direction)) {
    squares.push(at);
  }
  return squares;
}
