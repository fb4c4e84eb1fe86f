/** Chooses the colours that serve a picture best. Flat areas keep theirs. */
import { BINS, binOf, difference, FURTHEST } from './colours.ts';

/** One row in this many is looked at. */
const SAMPLED_ROWS = 5;

export interface Choice {
  chosen: number[];
  /** The colour that stands for each bin that was seen. */
  met: number[];
}

/** A bin that the picture uses. */
interface Candidate {
  /** The one that made its longest run. */
  colour: number;
  longestRun: number;
  pixels: number;
  /** To the nearest of the first `compared` colours chosen. */
  distance: number;
  compared: number;
}

/** Adds, again and again, the colour that is worst served: the most pixels, the furthest from any colour so far. */
export function chooseColours(pixels: Int32Array, width: number, most: number): Choice {
  const candidates = takeCensus(pixels, width).sort((one, other) => other.pixels - one.pixels);
  const chosen: number[] = [];
  // An error can only fall, so a candidate needs bringing up to date only when it seems the worst.
  for (let [worst] = candidates; worst && worst.distance > 0 && chosen.length < most; [worst] = candidates) {
    if (worst.compared === chosen.length) chosen.push(worst.colour);
    while (worst.compared < chosen.length) {
      worst.distance = Math.min(worst.distance, difference(worst.colour, chosen[worst.compared++] as number));
    }
    sink(candidates, worst);
  }
  return { chosen, met: candidates.map(({ colour }) => colour) };
}

/** Moves the top of a binary heap down to its place. */
function sink(heap: Candidate[], top: Candidate): void {
  let at = 0;
  for (let child = 1; child < heap.length; child = at * 2 + 1) {
    if (child + 1 < heap.length && errorOf(heap[child + 1] as Candidate) > errorOf(heap[child] as Candidate)) child++;
    if (errorOf(heap[child] as Candidate) <= errorOf(top)) break;
    heap[at] = heap[child] as Candidate;
    at = child;
  }
  heap[at] = top;
}

function errorOf({ pixels, distance }: Candidate): number {
  return pixels * distance;
}

function takeCensus(pixels: Int32Array, width: number): Candidate[] {
  const met: Candidate[] = [];
  /** Each bin's place in `met`, counted from 1. */
  const numbers = new Uint16Array(BINS);
  for (let row = 0; row < pixels.length; row += width * SAMPLED_ROWS) {
    for (let at = row, end = row + width; at < end; ) {
      const start = at;
      const colour = pixels[at] as number;
      do at++;
      while (at < end && pixels[at] === colour);

      const bin = binOf(colour);
      numbers[bin] ||= met.push({ colour, longestRun: 0, pixels: 0, distance: FURTHEST, compared: 0 });
      const candidate = met[(numbers[bin] as number) - 1] as Candidate;
      candidate.pixels += at - start;
      if (at - start <= candidate.longestRun) continue;
      candidate.longestRun = at - start;
      candidate.colour = colour;
    }
  }
  return met;
}
