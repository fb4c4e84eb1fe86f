/** What makes a map unplayable. */
import { LARGEST_SIDE, rowOf, SIDES, SMALLEST_SIDE, type Square, sweep } from './squares.ts';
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

/** `row` counts from 0 at the top. The rest is for its text. */
type MapProblem = { kind: string; row?: number } & Record<string, string | number>;

export function mapProblems(ground: Ground): MapProblem[] {
  const unreadable = gridProblems(ground);
  if (unreadable.length > 0) return unreadable;
  return [...circleProblems(ground), ...summoningProblems(ground), ...pathProblems(ground)];
}

function gridProblems(ground: Ground): MapProblem[] {
  const { width, height } = sizeOf(ground);
  if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > LARGEST_SIDE) {
    return [{ kind: 'size', least: SMALLEST_SIDE, most: LARGEST_SIDE, width, height }];
  }
  return ground.rows.flatMap((text, row): MapProblem[] => {
    const stranger = [...text].find((character) => !Object.hasOwn(LEGEND, character));
    if (stranger) return [{ kind: 'sign', row, stranger, signs: Object.keys(LEGEND).join(' ') }];
    return text.length === width ? [] : [{ kind: 'row', row, count: text.length, width }];
  });
}

function circleProblems(ground: Ground): MapProblem[] {
  const { length } = squaresOf(ground, 'circle');
  return length === 0 || length === 2 ? [] : [{ kind: 'circles', count: length }];
}

function summoningProblems(ground: Ground): MapProblem[] {
  const struck = desertStrikes(ground);
  return SIDES.flatMap((side) => summoningArea(ground, side)).flatMap((square): MapProblem[] => {
    const at = { square, row: ground.rows.length - 1 - rowOf(square) };
    const terrain = terrainAt(ground, square);
    if (isObstacle(terrain)) return [{ kind: 'blocked', ...at }];
    if (isHazard(terrain)) return [{ kind: 'unsafe', ...at }];
    return struck.includes(square) ? [{ kind: 'struck', ...at }] : [];
  });
}

/** A piece that steps one square a turn must be able to cross the map alive. */
function pathProblems(ground: Ground): MapProblem[] {
  const canStand = (square: Square): boolean => {
    const terrain = terrainAt(ground, square);
    return !isObstacle(terrain) && terrain !== 'precipice' && terrain !== 'whirlpool';
  };
  const reached = new Set(summoningArea(ground, 'south'));
  for (const square of reached) {
    for (const next of sweep(sizeOf(ground), square, ':: 1', () => true).filter(canStand)) reached.add(next);
  }
  return summoningArea(ground, 'north').some((square) => reached.has(square)) ? [] : [{ kind: 'walled' }];
}
