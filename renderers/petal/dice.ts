import type { Box, Pen } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillBox, oval } from '../kit/shapes.ts';
import { GARDEN } from './scene.ts';

const GAP = 4;
/** Each face's pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A row from the left of a box, as large as fits. Successes are light, and the rest dark. */
export function drawDice(pen: Pen, dice: readonly number[], successOn: number, box: Box): void {
  const side = Math.min(box.height, (box.width + GAP) / dice.length - GAP);
  dice.forEach((face, index) => {
    const [x, y] = [box.x + index * (side + GAP), box.y + (box.height - side) / 2];
    const [ground, ink] = face >= successOn ? [PALETTE.gold, PALETTE.ink] : [GARDEN.line, PALETTE.text];
    fillBox(pen, { x, y, width: side, height: side }, ground, side / 5);
    const along = (step: number): number => side * (0.25 + step * 0.25);
    for (const pip of PIPS[face - 1] ?? []) {
      fill(pen, oval(x + along(pip % 3), y + along(Math.floor(pip / 3)), side * 0.095), ink);
    }
  });
}
