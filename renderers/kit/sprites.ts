import type { Canvas } from '@napi-rs/canvas';
import { type Box, discard, type Pen, painted } from './canvas.ts';
import { Recent } from './recent.ts';

/** Artwork is drawn on a square of this side, whatever size it ends up. */
export const ART_SIDE = 100;

const sprites = new Recent<Canvas>(400, discard);

/** Copies artwork into a square box. It is painted once for each key and size, so the key must name all that it shows. */
export function drawSprite(pen: Pen, key: string, box: Box, paint: (pen: Pen) => void): void {
  const side = Math.round(box.width);
  const sprite = sprites.get(`${side} ${key}`, () =>
    painted(side, side, (spritePen) => {
      spritePen.scale(side / ART_SIDE, side / ART_SIDE);
      paint(spritePen);
    }),
  );
  pen.drawImage(sprite, Math.round(box.x), Math.round(box.y));
}
