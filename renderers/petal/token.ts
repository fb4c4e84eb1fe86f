import type { Side } from '../../src/games/petal/board.ts';
import type { Pen, Point } from '../kit/canvas.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillEdged, sideShape } from '../kit/shapes.ts';
import { COLOURS, type Scene, SHAPES } from './scene.ts';

/** A duellist: the side's shape and colour, with the weapon on it. */
export function drawToken(pen: Pen, { board }: Scene, side: Side, centre: Point, radius: number): void {
  const { main, onMain } = COLOURS[side];
  fillEdged(pen, sideShape(SHAPES[side], centre, radius), main, PALETTE.ink, 3);
  drawIcon(pen, board.fighters[side].weapon.icon, centre, radius * 1.4, onMain);
}
