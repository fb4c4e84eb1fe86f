import type { Box, Pen } from '../kit/canvas.ts';
import { centreOf, columns, inset } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { clipped, fillBox, roundBox, stroke } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';

/** Dark enough to carry white figures. */
const FILLS = { full: '#1c8a52', hurt: '#b9640a', empty: '#3a1524' };

/** The health boxes (Y21), which drain from the left. An empty one is struck out. */
export function drawHealthBoxes(pen: Pen, boxes: readonly number[], lifePerBox: number, area: Box): void {
  const radius = area.height / 5;
  for (const [index, box] of columns(area, boxes.length, Math.round(area.height / 8)).entries()) {
    const life = boxes[index] ?? 0;
    if (life === 0) {
      drawEmptyBox(pen, box, radius);
      continue;
    }
    const colour = life < lifePerBox ? FILLS.hurt : FILLS.full;
    clipped(pen, roundBox(box, radius), () => {
      fillBox(pen, box, PALETTE.ink);
      const width = Math.ceil((box.width * life) / lifePerBox);
      fillBox(pen, { ...box, x: box.x + box.width - width, width }, colour);
    });
    stroke(pen, roundBox(inset(box, 1), radius), colour, 2);
    drawText(pen, String(life), centreOf(box), { size: box.height * 0.62, align: 'center' });
  }
}

function drawEmptyBox(pen: Pen, box: Box, radius: number): void {
  const { x, y } = centreOf(box);
  const arm = box.height / 5;
  fillBox(pen, box, FILLS.empty, radius);
  stroke(pen, `M${x - arm} ${y - arm}l${arm * 2} ${arm * 2}m0 ${-arm * 2}l${-arm * 2} ${arm * 2}`, PALETTE.danger, 3);
}
