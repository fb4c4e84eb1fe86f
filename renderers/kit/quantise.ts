/**
 * Reduces an opaque picture to 256 colours. Flat areas keep theirs, and smoothed edges are rounded.
 * This runs over a million pixels for every picture, hence the typed arrays and plain loops.
 */
import type { Box } from './canvas.ts';

interface Indexed {
  /** Red, green and blue for each colour. */
  palette: Uint8Array;
  /** Each row of pixels as places in the palette, after a zero byte, which is how PNG stores them. */
  scanlines: Uint8Array;
}

const PALETTE_SIZE = 256;
/** Colours that agree in the top five bits of each channel share a bin, and a place in the palette. */
const BINS = 1 << 15;
/** The palette is chosen from one row in this many. */
const SAMPLED_ROWS = 5;
const UNPLACED = -1;
const CHANNELS = 3;

/** For each bin that was met: the colour that made its longest run, and how many pixels it has. */
interface Census {
  colours: Int32Array;
  counts: Int32Array;
}

interface Palette {
  colours: Int32Array;
  /** For each bin, filled in as it is met. */
  places: Int16Array;
}

/** `pixels` are RGBA bytes read as little-endian words. */
export function quantise(pixels: Int32Array, width: number, photo?: Box): Indexed {
  const chosen = choosePalette(takeCensus(pixels, width));
  const scanlines = new Uint8Array(pixels.length + pixels.length / width);
  for (let from = 0, to = 1; from < pixels.length; from += width, to += width + 1) {
    indexRow(pixels.subarray(from, from + width), scanlines.subarray(to, to + width), chosen);
  }
  if (photo) dither(pixels, scanlines, width, photo, chosen);
  const palette = Uint8Array.from([...chosen.colours].flatMap((colour) => [colour, colour >> 8, colour >> 16]));
  return { palette, scanlines };
}

function indexRow(row: Int32Array, indexed: Uint8Array, palette: Palette): void {
  for (let at = 0; at < row.length; ) {
    const colour = row[at] as number;
    const place = placeOf(palette, colour);
    do indexed[at++] = place;
    while (at < row.length && row[at] === colour);
  }
}

function placeOf({ colours, places }: Palette, colour: number): number {
  const bin = binOf(colour);
  if (places[bin] === UNPLACED) places[bin] = nearest(colours, colour);
  return places[bin] as number;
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
      const place = placeOf(palette, wanted);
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

function channelOf(colour: number, channel: number): number {
  return (colour >> (channel * 8)) & 0xff;
}

function binOf(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}

function takeCensus(pixels: Int32Array, width: number): Census {
  const bins = new Map<number, { colour: number; longest: number; count: number }>();
  for (let row = 0; row < pixels.length; row += width * SAMPLED_ROWS) {
    for (let at = row, run = 1; at < row + width; at += run) {
      const colour = pixels[at] as number;
      for (run = 1; at + run < row + width && pixels[at + run] === colour; ) run++;
      const bin = bins.get(binOf(colour)) ?? { colour, longest: 0, count: 0 };
      if (bin.count === 0) bins.set(binOf(colour), bin);
      bin.count += run;
      if (run <= bin.longest) continue;
      bin.longest = run;
      bin.colour = colour;
    }
  }
  const met = [...bins.values()];
  return {
    colours: new Int32Array(met.map(({ colour }) => colour)),
    counts: new Int32Array(met.map(({ count }) => count)),
  };
}

/** Adds, again and again, the colour that is worst served: the most pixels, the furthest from any colour so far. */
function choosePalette(census: Census): Palette {
  const colours = new Int32Array(PALETTE_SIZE);
  const places = new Int16Array(BINS).fill(UNPLACED);
  const distances = new Int32Array(census.colours.length).fill(2 ** 31 - 1);
  for (let place = 0, next = 0; place < PALETTE_SIZE; place++) {
    const chosen = census.colours[next] as number;
    colours[place] = chosen;
    for (let index = 0, worst = 0; index < distances.length; index++) {
      const colour = census.colours[index] as number;
      const distance = difference(chosen, colour);
      if (distance < (distances[index] as number)) {
        distances[index] = distance;
        places[binOf(colour)] = place;
      }
      const error = (distances[index] as number) * (census.counts[index] as number);
      if (error <= worst) continue;
      worst = error;
      next = index;
    }
  }
  return { colours, places };
}

function nearest(palette: Int32Array, colour: number): number {
  let best = 0;
  for (let place = 0, least = 2 ** 31 - 1; place < palette.length; place++) {
    const distance = difference(colour, palette[place] as number);
    if (distance >= least) continue;
    least = distance;
    best = place;
  }
  return best;
}

/** Squared, and weighted as the eye weighs the channels. */
function difference(one: number, other: number): number {
  const red = (one & 0xff) - (other & 0xff);
  const green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
  const blue = ((one >> 16) & 0xff) - ((other >> 16) & 0xff);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}
