/**
 * Reduces an opaque picture to 256 colours. Flat areas keep theirs, and smoothed edges are rounded.
 * This runs over a million pixels for every picture, hence the typed arrays and plain loops.
 */
import type { Box } from './canvas.ts';
import { type Choice, chooseColours } from './choose-colours.ts';
import { BINS, binOf, channelOf, difference, differenceInGreen, FURTHEST, greenOf } from './colours.ts';

interface Indexed {
  /** Red, green and blue for each colour. */
  palette: Uint8Array;
  /** Each row of pixels as places in the palette, after a zero byte, which is how PNG stores them. */
  scanlines: Uint8Array;
}

const PALETTE_SIZE = 256;
const UNPLACED = -1;
const CHANNELS = 3;
const IN_EVERY_BYTE = 0x01010101;

/** `pixels` are RGBA bytes read as little-endian words. */
export function quantise(pixels: Int32Array, width: number, photo?: Box): Indexed {
  const palette = new Palette(chooseColours(pixels, width, PALETTE_SIZE));
  const scanlines = new Uint8Array(pixels.length + pixels.length / width);
  const output = new DataView(scanlines.buffer);
  for (let from = 0, to = 1; from < pixels.length; from += width, to += width + 1) {
    indexRow(pixels, from, from + width, output, to, palette);
  }
  if (photo) dither(pixels, scanlines, width, photo, palette);
  return { palette: palette.bytes(), scanlines };
}

/** Four pixels at a time, since most fours only go on with the colour before them. */
function indexRow(pixels: Int32Array, from: number, end: number, output: DataView, to: number, palette: Palette): void {
  let last = pixels[from] as number;
  let lastPlace = palette.placeOf(last);
  for (; from + 4 <= end; from += 4, to += 4) {
    const first = pixels[from] as number;
    const second = pixels[from + 1] as number;
    const third = pixels[from + 2] as number;
    const fourth = pixels[from + 3] as number;
    if (((first ^ last) | (second ^ last) | (third ^ last) | (fourth ^ last)) === 0) {
      output.setInt32(to, Math.imul(lastPlace, IN_EVERY_BYTE));
      continue;
    }
    last = fourth;
    lastPlace = palette.placeOf(fourth);
    const three = (palette.placeOf(first) << 24) | (palette.placeOf(second) << 16) | (palette.placeOf(third) << 8);
    output.setInt32(to, three | lastPlace);
  }
  while (from < end) output.setUint8(to++, palette.placeOf(pixels[from++] as number));
}

class Palette {
  /** From the least green to the most. */
  readonly colours: Int32Array;
  /** For each bin, filled in as it is met. */
  readonly #places = new Int16Array(BINS).fill(UNPLACED);

  constructor({ chosen, met }: Choice) {
    this.colours = new Int32Array(chosen.toSorted((one, other) => greenOf(one) - greenOf(other)));
    for (const colour of met) this.#place(colour);
  }

  placeOf(colour: number): number {
    const place = this.#places[binOf(colour)] as number;
    return place === UNPLACED ? this.#place(colour) : place;
  }

  bytes(): Uint8Array {
    const bytes = Buffer.alloc(this.colours.length * CHANNELS);
    for (const [place, colour] of this.colours.entries())
      bytes.writeUIntLE(colour & 0xffffff, place * CHANNELS, CHANNELS);
    return bytes;
  }

  /** Looks both ways from the colour's own green, as far as a nearer colour could lie. */
  #place(colour: number): number {
    const { colours } = this;
    let start = 0;
    for (let stride = PALETTE_SIZE / 2; stride > 0; stride >>= 1) {
      if (start + stride < colours.length && greenOf(colours[start + stride] as number) <= greenOf(colour))
        start += stride;
    }
    let nearest = start;
    let least = FURTHEST;
    for (let step = -1; step <= 1; step += 2) {
      for (let place = step < 0 ? start : start + 1; place >= 0 && place < colours.length; place += step) {
        if (differenceInGreen(colour, colours[place] as number) >= least) break;
        const distance = difference(colour, colours[place] as number);
        if (distance >= least) continue;
        least = distance;
        nearest = place;
      }
    }
    this.#places[binOf(colour)] = nearest;
    return nearest;
  }
}

/** Passes each pixel's rounding on to its neighbours (Sierra Lite), or skin and sky would show bands. */
function dither(pixels: Int32Array, scanlines: Uint8Array, width: number, box: Box, palette: Palette): void {
  const stride = (box.width + 2) * CHANNELS;
  const owed = new Float32Array(stride * (box.height + 1));
  for (let row = 0; row < box.height; row++) {
    for (let column = 0; column < box.width; column++) {
      const at = (box.y + row) * width + box.x + column;
      const cell = row * stride + (column + 1) * CHANNELS;
      const wanted = corrected(pixels[at] as number, owed, cell);
      const place = palette.placeOf(wanted);
      scanlines[at + box.y + row + 1] = place;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const error = channelOf(wanted, channel) - channelOf(palette.colours[place] as number, channel);
        (owed[cell + channel + CHANNELS] as number) += error / 2;
        (owed[cell + channel + stride - CHANNELS] as number) += error / 4;
        (owed[cell + channel + stride] as number) += error / 4;
      }
    }
  }
}

function corrected(colour: number, owed: Float32Array, cell: number): number {
  let result = 0;
  for (let channel = 0; channel < CHANNELS; channel++) {
    const value = Math.round(channelOf(colour, channel) + (owed[cell + channel] as number));
    result |= Math.max(0, Math.min(0xff, value)) << (channel * 8);
  }
  return result;
}
