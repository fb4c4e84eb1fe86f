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

/** Whole pictures take turns on one canvas, since a new one is megabytes that only a full collection gives back. */
let easel: Canvas | undefined;

export function painted(width: number, height: number, paint: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(width, height);
  paint(penFor(canvas));
  return canvas;
}

/** The RGBA bytes of a picture, a word for each pixel. */
export function pixelsOf(width: number, height: number, paint: (pen: Pen) => void): Int32Array {
  easel ??= createCanvas(PICTURE_WIDTH, MAX_PICTURE_HEIGHT);
  const pen = penFor(width === easel.width && height <= easel.height ? easel : createCanvas(width, height));
  try {
    paint(pen);
    const { buffer, byteOffset } = pen.canvas.data();
    return new Int32Array(buffer, byteOffset, width * height);
  } finally {
    pen.reset();
  }
}

/** Gives a canvas's pixels back now. Left to the collector, old canvases pile up between its rare full passes. */
export function discard(canvas: Canvas): void {
  canvas.width = 1;
  canvas.height = 1;
}

function penFor(canvas: Canvas): Pen {
  const pen = canvas.getContext('2d');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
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

/** A box cut into equal columns, on whole pixels. */
export function columns(box: Box, count: number, gap: number): Box[] {
  const edge = (index: number): number => Math.round(box.x + (index * (box.width + gap)) / count);
  return Array.from({ length: count }, (_, index) => ({
    ...box,
    x: edge(index),
    width: edge(index + 1) - edge(index) - gap,
  }));
}
