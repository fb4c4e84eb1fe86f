/** What makes a map unplayable, in words for its author. */
import { LARGEST_SIDE, SIDES, SMALLEST_SIDE, type Square, sweep } from './squares.ts';
import {
  desertStrikes,
  type Ground,
  isHazard,
  isObstacle,
  LEGEND,
  sizeOf,
  squaresOf,
  summoningArea,
  terrainAt,
} from './terrain.ts';

export function mapProblems(ground: Ground): string[] {
  const unreadable = gridProblems(ground);
  if (unreadable.length > 0) return unreadable;
  return [...circleProblems(ground), ...summoningProblems(ground), ...pathProblems(ground)];
}

function gridProblems(ground: Ground): string[] {
  const { width, height } = sizeOf(ground);
  if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > LARGEST_SIDE) {
    return [`A map is ${SMALLEST_SIDE} to ${LARGEST_SIDE} squares a side, and this one is ${width} by ${height}`];
  }
  return ground.rows.flatMap((row, index) => {
    const stranger = [...row].find((character) => !Object.hasOwn(LEGEND, character));
    const name = `Row ${height - index}`;
    if (stranger) return `${name} has "${stranger}", which is none of ${Object.keys(LEGEND).join(' ')}`;
    return row.length === width ? [] : `${name} has ${row.length} squares, and the top row has ${width}`;
  });
}

function circleProblems(ground: Ground): string[] {
  const { length } = squaresOf(ground, 'circle');
  return length === 0 || length === 2 ? [] : [`A map has two magic circles or none, and this one has ${length}`];
}

function summoningProblems(ground: Ground): string[] {
  const struck = desertStrikes(ground);
  return SIDES.flatMap((side) => summoningArea(ground, side)).flatMap((square) => {
    const terrain = terrainAt(ground, square);
    if (isObstacle(terrain)) return `The summoning rows must be free, and ${square} has ${terrain}`;
    if (isHazard(terrain)) return `The summoning rows must be safe, and ${square} has ${terrain}`;
    return struck.includes(square) ? `The summoning rows must be safe, and a desert monster reaches ${square}` : [];
  });
}

/** A piece that steps one square a turn must be able to cross the map alive. */
function pathProblems(ground: Ground): string[] {
  const canStand = (square: Square): boolean => {
    const terrain = terrainAt(ground, square);
    return !isObstacle(terrain) && terrain !== 'precipice' && terrain !== 'whirlpool';
  };
  const reached = new Set(summoningArea(ground, 'south'));
  for (const square of reached) {
    for (const next of sweep(sizeOf(ground), square, ':: 1', () => true).filter(canStand)) reached.add(next);
  }
  return summoningArea(ground, 'north').some((square) => reached.has(square))
    ? []
    : ['Obstacles, precipices or whirlpools wall the two sides apart: leave a way across'];
}
