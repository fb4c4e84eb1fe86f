import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Box } from '../../renderers/kit/canvas.ts';

/** Decodes a PNG with the canvas's own decoder, to look at parts of it. */
export async function decode(png: Buffer) {
  const image = await loadImage(png);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const rgba = (box: Box = { x: 0, y: 0, width, height }) => pen.getImageData(box.x, box.y, box.width, box.height).data;
  const grey = (box?: Box) => {
    const data = rgba(box);
    return Array.from({ length: data.length / 4 }, (_, at) => {
      return 0.299 * data[at * 4] + 0.587 * data[at * 4 + 1] + 0.114 * data[at * 4 + 2];
    });
  };
  return { width, height, rgba, grey };
}

/** The share of values that differ by more than the rounding to a palette could explain. */
export function shareChanged(one: ArrayLike<number>, other: ArrayLike<number>, by = 40): number {
  return Array.from(one).filter((value, at) => Math.abs(value - other[at]) > by).length / one.length;
}
