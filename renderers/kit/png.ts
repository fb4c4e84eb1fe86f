/**
 * Pictures are sent as PNGs with a palette, which the canvas cannot write. In full colour a busy board passes 200 kB
 * even at the best compression; with a palette it is far below that, and has a quarter of the bytes to compress.
 */
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { type Box, type Pen, pixelsOf } from './canvas.ts';
import { PALETTE } from './palette.ts';
import { quantise } from './quantise.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BITS_PER_PIXEL = 8;
const WITH_PALETTE = 3;
/** One chunk holds a whole picture, which thus takes one trip to the thread pool. */
const COMPRESSION = { level: 1, chunkSize: 200_000 };

/** Paints a picture on the backdrop, and compresses it in the thread pool. `photo` is where a photograph lies. */
export async function renderPng(
  width: number,
  height: number,
  paint: (pen: Pen) => void,
  photo?: Box,
): Promise<Buffer> {
  const onBackdrop = (pen: Pen): void => {
    pen.fillStyle = PALETTE.backdrop;
    pen.fillRect(0, 0, width, height);
    paint(pen);
  };
  // The pixels have no name, so that they are not kept while zlib works.
  const { palette, scanlines } = quantise(pixelsOf(width, height, onBackdrop), width, photo);
  const header = Buffer.concat([word(width), word(height), Buffer.of(BITS_PER_PIXEL, WITH_PALETTE, 0, 0, 0)]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', palette),
    ...chunk('IDAT', await promisify(deflate)(scanlines, COMPRESSION)),
    ...chunk('IEND', Buffer.of()),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [word(data.length), body, word(crc32(body))];
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
