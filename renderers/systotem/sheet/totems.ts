import type { Characteristic } from '../../../src/games/systotem/terms.ts';
import { CHARACTERISTIC_NAMES } from '../../../src/games/systotem/terms.ts';
import type { Words } from '../../../src/text/words.ts';
import { type Box, centreOf, columns, inset, type Pen } from '../../kit/canvas.ts';
import { drawIcon } from '../../kit/icons.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fill, fillBox, oval, roundBox, stroke } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { MUTATION_COLOURS } from '../look.ts';
import type { Totem } from './card.ts';

export const TOTEM_ICONS: Record<Characteristic, string> = {
  eagle: 'eagle-head',
  wolf: 'wolf-head',
  turtle: 'turtle',
  raven: 'raven',
  bear: 'bear-face',
  spider: 'masked-spider',
  coyote: 'fox-head',
  owl: 'barn-owl',
};

/** The human maximum (Y1). */
const EXPERT = 3;
const PER_ROW = 4;
const GAP = 8;

export function drawTotems(pen: Pen, words: Words, totems: readonly Totem[], area: Box): void {
  const height = (area.height - GAP) / 2;
  const boxes = [area.y, area.y + height + GAP].flatMap((y) => columns({ ...area, y, height }, PER_ROW, GAP));
  for (const [index, totem] of totems.entries()) drawTotem(pen, words, totem, boxes[index] ?? area);
}

function drawTotem(pen: Pen, words: Words, { totem, rating, change }: Totem, box: Box): void {
  const isExpert = rating >= EXPERT;
  const medal = { x: box.x + 41, y: centreOf(box).y };
  fillBox(pen, box, change === 0 ? PALETTE.panel : MUTATION_COLOURS.ground, 12);
  if (change !== 0) stroke(pen, roundBox(inset(box, 1), 11), MUTATION_COLOURS.colour, 2);
  fill(pen, oval(medal.x, medal.y, 33), isExpert ? PALETTE.gold : PALETTE.backdrop);
  drawIcon(pen, TOTEM_ICONS[totem], medal, 48, isExpert ? PALETTE.ink : rating > 0 ? PALETTE.text : PALETTE.muted);

  const x = box.x + 82;
  const name = words.name(CHARACTERISTIC_NAMES[totem]);
  drawText(pen, name, { x, y: box.y + 22 }, { size: 22, weight: 500, maxWidth: box.x + box.width - 7 - x });
  const y = box.y + 59;
  const width = drawText(pen, String(rating), { x, y }, { size: 40, colour: isExpert ? PALETTE.gold : PALETTE.text });
  if (change === 0) return;
  const start = x + width + 8;
  const style = { weight: 500, colour: MUTATION_COLOURS.colour, maxWidth: box.x + box.width - 7 - start } as const;
  drawText(pen, words.text('systotem-picture-was', { rating: rating - change }), { x: start, y: y + 7 }, style);
}
