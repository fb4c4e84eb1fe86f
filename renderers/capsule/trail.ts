/** What happened in the last turn and in this one so far. */
import type { Side, Square } from '../../src/games/capsule/squares.ts';
import type { Mark, View } from '../../src/games/capsule/view.ts';
import type { Pen, Point } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { arrow, fillEdged, polygon, stroke, strokeEdged } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { drawGlyph } from './glyphs.ts';
import type { Grid } from './grid.ts';
import { SIDE_COLOURS } from './scene.ts';
import { emblem } from './tokens.ts';

type Line = Extract<Mark, { from: Square }>;

/** How strongly the last turn shows once this one has marks of its own. */
const FADED = 0.55;
/** A token's radius, as a share of its square. */
const TOKEN = 0.42;

/** The marks that lie on the ground, under the pieces. */
export function drawTracks(pen: Pen, view: View, grid: Grid): void {
  eachMark(pen, view, (mark) => {
    if (mark.type === 'summon') drawRays(pen, grid.centreOf(mark.at), grid.cell);
    else if (mark.type === 'move') drawMove(pen, mark, grid);
    else if (isJourney(mark)) drawForcedMove(pen, mark, grid);
  });
}

/** The marks that fly over the pieces. */
export function drawBlows(pen: Pen, view: View, grid: Grid): void {
  eachMark(pen, view, (mark) => {
    if (mark.type === 'death') drawDeath(pen, mark, isTaken(view, mark.at), grid);
  });
  eachMark(pen, view, (mark) => {
    if (mark.type === 'attack') drawAttack(pen, mark, grid);
    else if (mark.type === 'ability') drawAbility(pen, mark, grid);
  });
  for (const [square, amount] of damageBySquare(view)) {
    const { x, y, width } = grid.boxOf(square);
    const style = {
      size: grid.cell * 0.28,
      colour: '#ffd0d4',
      align: 'center',
      outlined: true,
      maxWidth: width + 8,
    } as const;
    drawText(pen, amount > 0 ? `−${amount}` : '0', { x: x + width / 2, y: y + 8 }, style);
  }
}

function eachMark(pen: Pen, { trail }: View, draw: (mark: Mark) => void): void {
  pen.globalAlpha = trail.current.length > 0 ? FADED : 1;
  trail.previous.forEach(draw);
  pen.globalAlpha = 1;
  trail.current.forEach(draw);
}

function isJourney(mark: Mark): mark is Line {
  return 'from' in mark && mark.type !== 'attack' && mark.type !== 'ability';
}

function isTaken(view: View, square: Square): boolean {
  return view.pieces.some(({ at }) => at === square);
}

/** Damage follows the piece that took it, so that it never seems to belong to another that has come to its square. */
function damageBySquare(view: View): Map<Square, number> {
  const marks = [...view.trail.previous, ...view.trail.current];
  const totals = new Map<Square, number>();
  marks.forEach((mark, index) => {
    if (mark.type !== 'damage') return;
    const { at, fell } = follow(mark, marks.slice(index + 1));
    if (!(fell && isTaken(view, at))) totals.set(at, (totals.get(at) ?? 0) + mark.amount);
  });
  return totals;
}

function follow(piece: { seat: Side; at: Square }, later: Mark[]): { at: Square; fell: boolean } {
  let { at } = piece;
  let justTeleported = false;
  for (const mark of later) {
    // When two pieces swap circles, the second mark starts where the first one ended.
    const isSwap: boolean = justTeleported && mark.type === 'teleport';
    justTeleported = false;
    if (mark.seat !== piece.seat || isSwap) continue;
    if (mark.type === 'death' && mark.at === at) return { at, fell: true };
    if (!isJourney(mark) || mark.from !== at) continue;
    at = mark.to;
    justTeleported = mark.type === 'teleport';
  }
  return { at, fell: false };
}

/** The ends of a line, each drawn in from the middle of its square by a share of a square. */
function span({ from, to }: Line, grid: Grid, afterStart: number, beforeEnd: number): [Point, Point] {
  const [start, end] = [grid.centreOf(from), grid.centreOf(to)];
  const squares = Math.hypot(end.x - start.x, end.y - start.y) / grid.cell;
  const at = (share: number): Point => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  return [at(afterStart / squares), at(1 - beforeEnd / squares)];
}

function drawRays(pen: Pen, centre: Point, cell: number): void {
  fillEdged(pen, polygon(centre, 24, cell * 0.58, cell * 0.4), '#fff6c9', '#c98a12', 1.5);
}

function drawMove(pen: Pen, mark: Line, grid: Grid): void {
  const { main } = SIDE_COLOURS[mark.seat];
  const [start, end] = span(mark, grid, 0, TOKEN);
  const shapes = [arrow(start, end, grid.cell * 0.14), emblem(mark.seat, start, grid.cell * 0.12)];
  for (const shape of shapes) stroke(pen, shape, PALETTE.ink, 8);
  for (const shape of shapes) fillEdged(pen, shape, main, PALETTE.text, 2);
}

function drawForcedMove(pen: Pen, mark: Line, grid: Grid): void {
  const colour = mark.type === 'teleport' ? PALETTE.magic : PALETTE.text;
  const [start, end] = span(mark, grid, 0, TOKEN);
  const [, neck] = span(mark, grid, 0, TOKEN + 0.24);
  drawDots(pen, start, neck, colour, grid.cell);
  fillEdged(pen, arrow(neck, end, grid.cell * 0.115), colour, PALETTE.ink, 2);
}

function drawDots(pen: Pen, from: Point, to: Point, colour: string, cell: number): void {
  pen.setLineDash([0.1, cell * 0.17]);
  strokeEdged(pen, `M${from.x} ${from.y}L${to.x} ${to.y}`, colour, cell * 0.08, PALETTE.ink, 2);
  pen.setLineDash([]);
}

/** A streak that widens towards a burst. */
function drawAttack(pen: Pen, mark: Line, grid: Grid): void {
  const [start, end] = span(mark, grid, 0.22, TOKEN - 0.04);
  const widening = (grid.cell * 0.075) / Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(start.y - end.y) * widening, (end.x - start.x) * widening];
  const streak = `M${start.x} ${start.y}L${end.x + dx} ${end.y + dy}L${end.x - dx} ${end.y - dy}Z`;
  const burst = polygon(end, 16, grid.cell * 0.21, grid.cell * 0.11);
  fillEdged(pen, streak, PALETTE.danger, PALETTE.ink, 2);
  fillEdged(pen, burst, PALETTE.danger, PALETTE.ink, 2);
  fillEdged(pen, polygon(end, 16, grid.cell * 0.1, grid.cell * 0.05), PALETTE.gold, PALETTE.gold, 1);
}

function drawAbility(pen: Pen, mark: Line, grid: Grid): void {
  const { x, y } = grid.centreOf(mark.to);
  let spark = { x: x - grid.cell * 0.33, y: y - grid.cell * 0.2 };
  if (mark.from !== mark.to) {
    const [start, end] = span(mark, grid, TOKEN, TOKEN);
    drawDots(pen, start, end, PALETTE.magic, grid.cell);
    spark = end;
  }
  fillEdged(pen, polygon(spark, 8, grid.cell * 0.2, grid.cell * 0.075), PALETTE.magic, PALETTE.ink, 2);
}

/** If another piece has taken the square, the skull shrinks into a corner. */
function drawDeath(pen: Pen, { seat, at }: { seat: Side; at: Square }, taken: boolean, grid: Grid): void {
  const { x, y } = grid.centreOf(at);
  const { cell } = grid;
  const centre = taken ? { x: x + cell * 0.33, y: y - cell * 0.3 } : { x, y: y + cell * 0.04 };
  const radius = cell * (taken ? 0.17 : 0.3);
  fillEdged(pen, emblem(seat, centre, radius), PALETTE.ink, SIDE_COLOURS[seat].main, 3);
  drawGlyph(pen, 'skull', centre, radius * 1.5, PALETTE.text);
}
