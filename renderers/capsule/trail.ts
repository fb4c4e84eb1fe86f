/** What happened in the last turn and in this one so far. */
import { pieceAt } from '../../src/games/capsule/pieces.ts';
import type { Side, Square } from '../../src/games/capsule/squares.ts';
import type { Mark, View } from '../../src/games/capsule/view.ts';
import type { Pen } from '../kit/canvas.ts';
import type { Grid } from './grid.ts';
import { drawDamage } from './pieces.ts';
import {
  drawBeam,
  drawBurst,
  drawDeath,
  drawForcedMove,
  drawMove,
  drawRays,
  drawSpark,
  drawStreak,
  type Line,
} from './trail-marks.ts';

/** The last turn's lines grow thinner once this one has marks of its own. */
const OLDER = 0.62;

interface Step {
  mark: Mark;
  weight: number;
  /** The marks that came after it. */
  later: Mark[];
}

/** The marks that lie on the ground, under the pieces. */
export function drawTracks(pen: Pen, view: View, grid: Grid): void {
  const steps = stepsOf(view);
  for (const { mark, later } of steps) {
    if (mark.type !== 'summon') continue;
    const { at, fell } = follow(mark.seat, mark.at, later);
    if (!fell) drawRays(pen, at, grid);
  }
  for (const { mark, weight, later } of steps) {
    if (mark.type === 'move') {
      const isGrave = later.some((next) => next.type === 'death' && next.at === mark.to);
      drawMove(pen, mark, grid, weight, isGrave || pieceAt(view, mark.to) !== undefined);
    } else if (isJourney(mark)) drawForcedMove(pen, mark, grid, weight);
  }
  for (const { mark, weight } of steps) {
    if (mark.type === 'attack') drawStreak(pen, mark, grid, weight);
    if (mark.type === 'ability' && mark.from !== mark.to) drawBeam(pen, mark, grid, weight);
  }
}

/** The marks that fly over the pieces. */
export function drawBlows(pen: Pen, view: View, grid: Grid): void {
  const steps = stepsOf(view);
  for (const { mark } of steps) {
    if (mark.type === 'death') drawDeath(pen, mark, pieceAt(view, mark.at) !== undefined, grid);
  }
  for (const { mark, weight, later } of steps) {
    if (mark.type === 'attack') drawBurst(pen, mark, grid, weight);
    if (mark.type !== 'ability') continue;
    if (mark.from !== mark.to) drawSpark(pen, mark, grid, weight);
    // A shield or a boost has a badge of its own.
    else if (mark.effect === 'heal') {
      const { at } = follow(mark.seat, mark.from, later);
      drawSpark(pen, { ...mark, from: at, to: at }, grid, weight);
    }
  }
  for (const [square, amount] of damageBySquare(view, steps)) drawDamage(pen, view, grid, square, amount);
}

function stepsOf({ trail: { previous, current } }: View): Step[] {
  return [...previous, ...current].map((mark, index, marks) => ({
    mark,
    weight: index < previous.length && current.length > 0 ? OLDER : 1,
    later: marks.slice(index + 1),
  }));
}

function isJourney(mark: Mark): mark is Line {
  return 'from' in mark && mark.type !== 'attack' && mark.type !== 'ability';
}

/** Damage goes with the piece that took it, so that it never seems to be another's that has come to its square. */
function damageBySquare(view: View, steps: Step[]): Map<Square, number> {
  const totals = new Map<Square, number>();
  for (const { mark, later } of steps) {
    if (mark.type !== 'damage') continue;
    const { at, fell } = follow(mark.seat, mark.at, later);
    if (!(fell && pieceAt(view, at))) totals.set(at, (totals.get(at) ?? 0) + mark.amount);
  }
  return totals;
}

/** Where the piece that stood on a square is after these marks, or where it fell. */
function follow(seat: Side, start: Square, later: Mark[]): { at: Square; fell: boolean } {
  let at = start;
  let justTeleported = false;
  for (const mark of later) {
    // When two pieces swap circles, the second mark starts where the first one ended.
    const isSwap: boolean = justTeleported && mark.type === 'teleport';
    justTeleported = false;
    if (mark.seat !== seat || isSwap) continue;
    if (mark.type === 'death' && mark.at === at) return { at, fell: true };
    if (!isJourney(mark) || mark.from !== at) continue;
    at = mark.to;
    justTeleported = mark.type === 'teleport';
  }
  return { at, fell: false };
}
