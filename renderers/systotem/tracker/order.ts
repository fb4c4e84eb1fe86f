/** The column of initiatives. Each is on its side's shape, and those that act at once are bound together (Y10). */
import type { Side } from '../../../src/games/systotem/combat/actions.ts';
import { type Box, centreOf, type Pen, type Point } from '../../kit/canvas.ts';
import { drawGlyph } from '../../kit/glyphs.ts';
import { PALETTE, SIDES } from '../../kit/palette.ts';
import { fill, sideShape, stroke } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { figureText } from '../look.ts';
import { initiativeShown, isOut, isTied, type Row, type Scene, SIDE_LOOKS } from './scene.ts';

const TIE = { neck: 16, rim: 6 };

export function orderWidth(row: Box): number {
  return radiusIn(row) * 2 + 22;
}

export function drawOrder(pen: Pen, scene: Scene, rows: readonly Row[]): void {
  for (const [index, { fighter, box }] of rows.entries()) {
    const previous = rows[index - 1]?.box;
    if (previous && isTied(scene, fighter)) drawTie(pen, centreIn(previous), centreIn(box), TIE.neck);
  }
  for (const [index, { fighter, box }] of rows.entries()) {
    const [centre, radius] = [centreIn(box), radiusIn(box)];
    const initiative = initiativeShown(scene, fighter);
    // A hollow shape holds the figure of the round before.
    const isHollow = isOut(fighter) || (initiative !== null && scene.view.phase !== 'acting');
    const next = rows[index + 1]?.fighter;
    const isBound = isTied(scene, fighter) || (next !== undefined && isTied(scene, next));
    if (isBound) stroke(pen, sideShape(SIDE_LOOKS[fighter.side], centre, radius), PALETTE.text, TIE.rim);
    const colour = drawToken(pen, fighter.side, centre, radius, isHollow);
    const style = { size: radius * 1.1, colour, align: 'center', maxWidth: Math.max(30, radius * 1.7) } as const;
    if (initiative === null) drawGlyph(pen, fighter.npc ? 'mask' : 'person', centre, radius * 1.15, colour);
    else drawText(pen, figureText(initiative), centre, style);
  }
}

/** Returns the colour for what is written on it. */
export function drawToken(pen: Pen, side: Side, centre: Point, radius: number, isHollow: boolean): string {
  const colours = SIDES[SIDE_LOOKS[side]];
  const shape = sideShape(SIDE_LOOKS[side], centre, radius - 1);
  fill(pen, shape, isHollow ? PALETTE.ink : colours.main);
  stroke(pen, shape, colours.main, Math.max(2, radius / 7));
  return isHollow ? colours.light : colours.onMain;
}

export function drawTie(pen: Pen, from: Point, to: Point, thickness: number): void {
  stroke(pen, `M${from.x} ${from.y}L${to.x} ${to.y}`, PALETTE.text, thickness);
}

function radiusIn(row: Box): number {
  return Math.min(26, Math.floor(row.height * 0.22 + 8.5));
}

function centreIn(row: Box): Point {
  return { x: row.x + 10 + radiusIn(row), y: centreOf(row).y };
}
