/** What surrounds the fighters: the title, and the marks of the GM's own view. */
import { type Box, centreOf, type Pen, PICTURE_WIDTH } from '../../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../../kit/chips.ts';
import { drawIcon } from '../../kit/icons.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fillBox, roundBox, stroke } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { type Scene, titleOf } from './scene.ts';

export function drawTitle(pen: Pen, scene: Scene, box: Box): void {
  const { view, words, isGms } = scene;
  const { title, detail } = titleOf(scene);
  const isOver = view.phase === 'over';
  const { y } = centreOf(box);
  const colour = isOver ? PALETTE.ink : PALETTE.text;
  if (isOver) fillBox(pen, box, PALETTE.gold, 12);
  drawIcon(pen, isOver ? 'flying-flag' : 'crossed-swords', { x: box.x + 28, y }, 36, isOver ? colour : PALETTE.gold);
  const x = box.x + 56 + drawText(pen, title, { x: box.x + 56, y }, { size: 34, colour, maxWidth: 300 }) + 16;
  let end = box.x + box.width - 10;
  if (isGms) {
    const label = words.text('systotem-picture-gm-only');
    const chip: Chip = { label, glyph: 'eye', ground: PALETTE.magic, colour: PALETTE.ink };
    end -= chipWidth(chip);
    drawChip(pen, chip, { x: end, y });
  }
  const shade = { paused: PALETTE.gold, over: colour, declaring: PALETTE.muted, acting: PALETTE.muted }[view.phase];
  drawText(pen, detail, { x, y: y + 4 }, { size: 24, colour: shade, maxWidth: end - x - 10 });
}

export function drawGmFrame(pen: Pen, height: number): void {
  stroke(pen, roundBox({ x: 0, y: 0, width: PICTURE_WIDTH, height }, 0), PALETTE.magic, 10);
}

export function drawEmptyNotice(pen: Pen, { words }: Scene, box: Box): void {
  const style = { size: 26, weight: 500, colour: PALETTE.muted, align: 'center' } as const;
  fillBox(pen, box, PALETTE.panel, 12);
  drawText(pen, words.text('systotem-picture-nobody'), centreOf(box), style);
}
