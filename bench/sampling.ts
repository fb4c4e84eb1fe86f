import { SECOND } from '../src/clock.ts';

const SLICE_MS = 100;

export interface Rounds {
  warmUp: number;
  measured: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Samples both sides in turn, so that the machine's moods fall on both. Which goes first alternates. */
export async function interleave<One, Other>(
  { warmUp, measured }: Rounds,
  one: () => One | Promise<One>,
  other: () => Other | Promise<Other>,
): Promise<[One[], Other[]]> {
  const ones: One[] = [];
  const others: Other[] = [];
  for (let round = 0; round < warmUp + measured; round++) {
    if (round % 2 === 0) ones.push(await one());
    others.push(await other());
    if (round % 2 === 1) ones.push(await one());
  }
  return [ones.slice(warmUp), others.slice(warmUp)];
}

/** How often each can be done in a second: the median of interleaved slices of time. */
export async function compareRates(one: () => unknown, other: () => unknown): Promise<[number, number]> {
  const [ones, others] = await interleave(
    { warmUp: 10, measured: 30 },
    () => rateOf(one),
    () => rateOf(other),
  );
  return [median(ones), median(others)];
}

function rateOf(work: () => unknown): number {
  const start = performance.now();
  let times = 0;
  for (; performance.now() - start < SLICE_MS; times++) work();
  return (times * SECOND) / (performance.now() - start);
}
