/** What surrounds the board: its title, its result and its coordinates. */
import { SIDES, squareAt } from '../../src/games/capsule/squares.ts';
import { SUMMONING_ROWS } from '../../src/games/capsule/terrain.ts';
import { type Box, centreOf, inset, type Pen } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox, roundBox, stroke, strokeEdged } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import type { Grid } from './grid.ts';
import { mapName, type Scene, SIDE_COLOURS } from './scene.ts';

export function drawTitle(pen: Pen, scene: Scene, box: Box): void {
  const { view, words } = scene;
  const { y } = centreOf(box);
  const stage =
    view.phase === 'setup'
      ? words.text('capsule-board-set-up')
      : words.text('capsule-board-turn', { turn: view.turn, limit: view.turnLimit });
  const taken = drawText(
    pen,
    stage,
    { x: box.x + box.width - 4, y },
    { size: 24, align: 'right', colour: PALETTE.muted },
  );
  drawText(pen, mapName(scene), { x: box.x + 4, y }, { size: 26, maxWidth: box.width - taken - 30 });
}

/** The board's rim, with the letters at its foot and the numbers on both sides. */
export function drawRim(pen: Pen, grid: Grid): void {
  const { box, size } = grid;
  const style = { colour: PALETTE.muted, align: 'center' } as const;
  fillBox(pen, inset(box, -4), PALETTE.ink, 6);
  for (let column = 0; column < size.width; column++) {
    const square = squareAt(size, column, 0) ?? '';
    drawText(pen, square.charAt(0), { x: grid.centreOf(square).x, y: box.y + box.height + 16 }, { ...style, size: 22 });
  }
  for (let row = 0; row < size.height; row++) {
    const square = squareAt(size, 0, row) ?? '';
    const { y } = grid.centreOf(square);
    for (const x of [box.x - 20, box.x + box.width + 20])
      drawText(pen, square.slice(1), { x, y }, { ...style, size: 22 });
  }
}

export function drawSummoningAreas(pen: Pen, grid: Grid): void {
  const depth = SUMMONING_ROWS * grid.cell;
  const { y, height } = grid.box;
  fillBox(pen, { ...grid.box, y: y + depth, height: height - depth * 2 }, `${PALETTE.ink}48`);
  for (const side of SIDES) {
    const area = { ...grid.box, y: side === 'north' ? y : y + height - depth, height: depth };
    const { main } = SIDE_COLOURS[side];
    const edge = roundBox(inset(area, 2), 6);
    strokeEdged(pen, edge, main, 8, PALETTE.ink, 2);
    pen.setLineDash([10, 14]);
    stroke(pen, edge, PALETTE.text, 3);
    pen.setLineDash([]);
  }
}
