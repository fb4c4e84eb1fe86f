/** Chooses the colours that serve a picture best. Flat areas keep theirs. */
import { BINS, binOf, difference, FURTHEST } from './colours.ts';

/** One row in this many is looked at. */
const SAMPLED_ROWS = 5;
const LOWERING = 0.6;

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

/**
 * Takes the colours that are worst served: those with the most pixels, the furthest from any colour so far. Each pass
 * takes all whose error reaches a bar, which then comes down.
 */
export function chooseColours(pixels: Int32Array, width: number, most: number): Choice {
  const candidates = takeCensus(pixels, width);
  const chosen: number[] = [];
  for (let bar = pixels.length * FURTHEST; bar > LOWERING && chosen.length < most; bar *= LOWERING) {
    for (const candidate of candidates) {
      if (chosen.length < most && reaches(bar, candidate, chosen)) chosen.push(candidate.colour);
    }
  }
  return { chosen, met: candidates.map(({ colour }) => colour) };
}

/** An error can only fall, so a candidate is compared with no more colours than it takes to bring it under the bar. */
function reaches(bar: number, candidate: Candidate, chosen: readonly number[]): boolean {
  while (candidate.pixels * candidate.distance >= bar) {
    if (candidate.compared === chosen.length) return true;
    const distance = difference(candidate.colour, chosen[candidate.compared++] as number);
    if (distance < candidate.distance) candidate.distance = distance;
  }
  return false;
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
