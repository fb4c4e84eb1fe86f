import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Twice the 400 pixels that a phone gives a picture. */
export const PICTURE_WIDTH = 800;
/** Discord shrinks anything taller. */
export const MAX_PICTURE_HEIGHT = 1080;
const MAX_PICTURE_BYTES = 200_000;

/** Flat colours need no row filter, and trying the filters is most of what the default settings spend. */
const NO_FILTER = 8;
const QUICK = { compressionLevel: 3, filters: NO_FILTER };
const THOROUGH = { compressionLevel: 9, filters: NO_FILTER };

export function painted(width: number, height: number, paint: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paint(pen);
  return canvas;
}

/** Encodes in the thread pool. The rare picture that comes out too heavy is encoded again, slowly. */
export async function encodePng(canvas: Canvas): Promise<Buffer> {
  const png = await canvas.encode('png', QUICK);
  return png.length <= MAX_PICTURE_BYTES ? png : canvas.encode('png', THOROUGH);
}

/** Paints with the origin moved to a point and lengths scaled, and then puts the pen back as it was. */
export function placed(pen: Pen, origin: Point, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(origin.x, origin.y);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function squareAround({ x, y }: Point, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** A box made smaller on every side, or larger if `by` is negative. */
export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - by * 2, height: height - by * 2 };
}
