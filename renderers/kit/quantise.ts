/**
 * Reduces an opaque picture to 256 colours. Flat areas keep theirs, and smoothed edges are rounded.
 * This runs over a million pixels for every picture, hence the typed arrays and plain loops.
 */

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

/** For each bin that was met: the colour that made its longest run, and how many pixels it has. */
interface Census {
  colours: Int32Array;
  counts: Int32Array;
}

/** `pixels` are RGBA bytes read as little-endian words. */
export function quantise(pixels: Int32Array, width: number): Indexed {
  const { colours, places } = choosePalette(takeCensus(pixels, width));
  const scanlines = new Uint8Array(pixels.length + pixels.length / width);
  for (let from = 0, to = 1; from < pixels.length; from += width, to += width + 1) {
    indexRow(pixels.subarray(from, from + width), scanlines.subarray(to, to + width), colours, places);
  }
  const palette = Uint8Array.from([...colours].flatMap((colour) => [colour, colour >> 8, colour >> 16]));
  return { palette, scanlines };
}

function indexRow(row: Int32Array, indexed: Uint8Array, palette: Int32Array, places: Int16Array): void {
  for (let at = 0; at < row.length; ) {
    const colour = row[at] as number;
    const bin = binOf(colour);
    if (places[bin] === UNPLACED) places[bin] = nearest(palette, colour);
    const place = places[bin] as number;
    do indexed[at++] = place;
    while (at < row.length && row[at] === colour);
  }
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
function choosePalette(census: Census): { colours: Int32Array; places: Int16Array } {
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
