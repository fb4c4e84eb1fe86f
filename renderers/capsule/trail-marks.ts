/** The artwork of the trail. A `weight` of 1 is a line's full thickness. */
import type { Side, Square } from '../../src/games/capsule/squares.ts';
import type { Mark } from '../../src/games/capsule/view.ts';
import type { Pen, Point } from '../kit/canvas.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { arrow, fill, fillEdged, polygon, stroke, strokeEdged } from '../kit/shapes.ts';
import type { Grid } from './grid.ts';
import { SIDE_COLOURS } from './scene.ts';
import { emblem } from './tokens.ts';

export type Line = Extract<Mark, { from: Square }>;

/** A token's radius, as a share of its square. */
const TOKEN = 0.42;

/** The ends of a line, each drawn in from the middle of its square by a share of a square. */
function span({ from, to }: Line, grid: Grid, afterStart: number, beforeEnd: number): [Point, Point] {
  const [start, end] = [grid.centreOf(from), grid.centreOf(to)];
  const squares = Math.hypot(end.x - start.x, end.y - start.y) / grid.cell;
  const along = (share: number): Point => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  return [along(afterStart / squares), along(1 - beforeEnd / squares)];
}

/** Behind a monster that has just been summoned. */
export function drawRays(pen: Pen, square: Square, grid: Grid): void {
  const { x, y } = grid.centreOf(square);
  const rays = polygon({ x, y: y - grid.cell * 0.04 }, 32, grid.cell * 0.56, grid.cell * 0.44);
  fillEdged(pen, rays, '#fff6c9', '#c98a12', 1.5);
}

/** An arrow stops short of whatever is on its last square, and otherwise runs to the middle. */
export function drawMove(pen: Pen, mark: Line, grid: Grid, weight: number, isTaken: boolean): void {
  const [start, end] = span(mark, grid, 0, isTaken ? 0.5 : 0.08);
  const unit = grid.cell * weight;
  const shapes = [arrow(start, end, unit * 0.14), emblem(mark.seat, start, unit * 0.12)];
  for (const shape of shapes) stroke(pen, shape, PALETTE.ink, 8 * weight);
  for (const shape of shapes) fillEdged(pen, shape, SIDE_COLOURS[mark.seat].main, PALETTE.text, 2 * weight);
}

/** A push, a pull, a slide or a teleport. */
export function drawForcedMove(pen: Pen, mark: Line, grid: Grid, weight: number): void {
  const colour = mark.type === 'teleport' ? PALETTE.magic : PALETTE.text;
  const [start, end] = span(mark, grid, 0, TOKEN);
  const [, neck] = span(mark, grid, 0, TOKEN + 0.24 * weight);
  drawDots(pen, start, neck, colour, grid.cell * weight);
  fillEdged(pen, arrow(neck, end, grid.cell * weight * 0.115), colour, PALETTE.ink, 2);
}

function drawDots(pen: Pen, from: Point, to: Point, colour: string, unit: number): void {
  pen.setLineDash([0.1, unit * 0.13 + 4]);
  strokeEdged(pen, `M${from.x} ${from.y}L${to.x} ${to.y}`, colour, unit * 0.08, PALETTE.ink, 2);
  pen.setLineDash([]);
}

/** An attack's line, which widens towards its target. */
export function drawStreak(pen: Pen, mark: Line, grid: Grid, weight: number): void {
  const [start, end] = span(mark, grid, 0.16, TOKEN);
  const unit = grid.cell * weight;
  const widening = (unit * 0.08) / Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(start.y - end.y) * widening, (end.x - start.x) * widening];
  const streak = `M${start.x} ${start.y}L${end.x + dx} ${end.y + dy}L${end.x - dx} ${end.y - dy}Z`;
  fillEdged(pen, streak, PALETTE.danger, PALETTE.ink, 2);
}

export function drawBurst(pen: Pen, mark: Line, grid: Grid, weight: number): void {
  const [, end] = span(mark, grid, 0, TOKEN);
  const unit = grid.cell * weight;
  fillEdged(pen, polygon(end, 16, unit * 0.22, unit * 0.12), PALETTE.danger, PALETTE.ink, 2);
  fill(pen, polygon(end, 16, unit * 0.12, unit * 0.06), PALETTE.gold);
}

/** An ability's line. */
export function drawBeam(pen: Pen, mark: Line, grid: Grid, weight: number): void {
  drawDots(pen, ...span(mark, grid, 0.16, TOKEN), PALETTE.magic, grid.cell * weight);
}

/** Where the beam meets its target, or on the shoulder of a monster that was its own. */
export function drawSpark(pen: Pen, mark: Line, grid: Grid, weight: number): void {
  const { x, y } = grid.centreOf(mark.to);
  const shoulder = { x: x - grid.cell * 0.34, y: y - grid.cell * 0.28 };
  const centre = mark.from === mark.to ? shoulder : span(mark, grid, 0, TOKEN)[1];
  const unit = grid.cell * weight;
  fillEdged(pen, polygon(centre, 8, unit * 0.2, unit * 0.075), PALETTE.magic, PALETTE.ink, 2);
}

/** If another piece has taken the square, the skull shrinks into a corner. */
export function drawDeath(pen: Pen, { seat, at }: { seat: Side; at: Square }, isTaken: boolean, grid: Grid): void {
  const { x, y } = grid.centreOf(at);
  const { cell } = grid;
  const centre = isTaken ? { x: x + cell * 0.33, y: y - cell * 0.3 } : { x, y: y + cell * 0.08 };
  const radius = cell * (isTaken ? 0.17 : 0.28);
  fillEdged(pen, emblem(seat, centre, radius), PALETTE.ink, SIDE_COLOURS[seat].main, 3);
  drawGlyph(pen, 'skull', centre, radius * 1.6, PALETTE.text);
}
