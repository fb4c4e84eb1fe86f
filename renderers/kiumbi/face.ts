/** The face of a card, at any size: its art, cost, name and figures. */
import type { Card } from '../../src/games/kiumbi/pool.ts';
import { type Box, inset, type Pen, type Point } from '../kit/canvas.ts';
import { wrap } from '../kit/chips.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { clipped, fill, fillBox, oval, polygon, roundBox } from '../kit/shapes.ts';
import { textWidth } from '../kit/text.ts';
import { drawBadge, tintOf } from './look.ts';

/** It gives the centre of what is left below the art, which ends at `artHeight`. */
export function drawFace(pen: Pen, card: Card, box: Box, artHeight: number, badge: number): Point {
  const tint = tintOf(card);
  const art = { ...inset(box, 3), height: artHeight };
  const centre = { x: art.x + art.width / 2, y: art.y + art.height / 2 };
  const size = Math.min(art.width, art.height) * 0.74;
  fillBox(pen, box, tint.light, 13);
  clipped(pen, roundBox(inset(box, 3), 10), () => {
    fillBox(pen, box, tint.deep);
    fillBox(pen, art, tint.main);
    clipped(pen, roundBox(art, 0), () => fill(pen, polygon(centre, 28, size * 1.5, size * 0.5), '#ffffff14'));
    fill(pen, oval(centre.x, centre.y, size * 0.6), `${tint.deep}b0`);
    drawIcon(pen, card.icon, centre, size, PALETTE.text);
  });
  const [left, right] = [box.x + badge * 0.56, box.x + box.width - badge * 0.68];
  if (card.type !== 'portal') drawBadge(pen, 'mana', card.cost, { x: left, y: box.y + badge * 0.56 }, badge);
  if (card.type === 'kiumbi') {
    const y = art.y + art.height - badge * 0.45;
    drawBadge(pen, 'life', card.life, { x: left, y: y + 1 }, badge);
    drawBadge(pen, 'attack', card.attack, { x: right, y }, badge);
  }
  return { x: centre.x, y: (art.y + art.height + box.y + box.height) / 2 - 1 };
}

export function linesOf(text: string, width: number, size: number, weight: 500 | 700 = 500): string[] {
  const fits = (line: readonly string[]): boolean => textWidth(line.join(' '), { size, weight }) <= width;
  return wrap(text.split(' '), fits).map((line) => line.join(' '));
}
