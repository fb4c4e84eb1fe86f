/** The kinds of ground (C13 to C30), and how a map's rows spell them. */
import { allSquares, columnOf, type Pattern, rowOf, type Side, type Size, type Square, sweep } from './squares.ts';

/** The character that stands for each terrain in a map's rows. */
export const LEGEND = {
  '.': 'cement',
  '~': 'water',
  g: 'grass',
  T: 'tree',
  '#': 'stone',
  '^': 'magma',
  e: 'dry-earth',
  s: 'sand',
  b: 'blood',
  O: 'circle',
  V: 'doll',
  c: 'clear-water',
  d: 'dark-water',
  '@': 'whirlpool',
  '!': 'voltage',
  m: 'metal',
  B: 'button',
  E: 'electric-machine',
  D: 'desert-monster',
  i: 'ice',
  X: 'precipice',
} as const;

export type Terrain = (typeof LEGEND)[keyof typeof LEGEND];
export const TERRAINS: readonly Terrain[] = Object.values(LEGEND);

export const DOLL_DEF = 1000;
/** What magma and high voltage take. */
export const BURN_DAMAGE = 500;
export const DESERT_DAMAGE = 400;
const DESERT_PATTERN: Pattern = 'x 3';
/** What the electric machine gives. */
export const CHARGE_HP = 300;
export const SUMMONING_ROWS = 2;

/** Rows of legend characters, the top row first. */
export interface Ground {
  rows: readonly string[];
}

const CHARACTERS = Object.keys(LEGEND);
const BY_CHARACTER: ReadonlyMap<string | undefined, Terrain> = new Map(Object.entries(LEGEND));
const OBSTACLES: ReadonlySet<Terrain> = new Set([
  'tree',
  'stone',
  'doll',
  'button',
  'electric-machine',
  'desert-monster',
]);
const HAZARDS: ReadonlySet<Terrain> = new Set(['magma', 'circle', 'whirlpool', 'voltage', 'ice', 'precipice']);

export function sizeOf({ rows }: Ground): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function terrainAt({ rows }: Ground, square: Square): Terrain {
  const terrain = BY_CHARACTER.get(rows[rows.length - 1 - rowOf(square)]?.[columnOf(square)]);
  if (terrain === undefined) throw new RangeError(`${square} is not on the map`);
  return terrain;
}

export function isObstacle(terrain: Terrain): boolean {
  return OBSTACLES.has(terrain);
}

/** Whether the terrain can hurt or carry off a piece that stands on it. */
export function isHazard(terrain: Terrain): boolean {
  return HAZARDS.has(terrain);
}

export function squaresOf(ground: Ground, terrain: Terrain): Square[] {
  // Asked at the end of every turn, and most maps have none of what is asked for.
  const character = CHARACTERS[TERRAINS.indexOf(terrain)] ?? '';
  if (!ground.rows.some((row) => row.includes(character))) return [];
  return allSquares(sizeOf(ground)).filter((square) => terrainAt(ground, square) === terrain);
}

/** The squares that desert monsters strike (C28), each listed once for every monster that reaches it. */
export function desertStrikes(ground: Ground): Square[] {
  const shields = (square: Square): boolean => isObstacle(terrainAt(ground, square));
  return squaresOf(ground, 'desert-monster')
    .flatMap((lair) => sweep(sizeOf(ground), lair, DESERT_PATTERN, shields))
    .filter((square) => !shields(square));
}

/** Where a side sets up (C3): its two outer rows, in the order of `allSquares`. */
export function summoningArea(ground: Ground, side: Side): Square[] {
  const size = sizeOf(ground);
  const squares = allSquares(size);
  const count = SUMMONING_ROWS * size.width;
  return side === 'south' ? squares.slice(0, count) : squares.slice(-count);
}
