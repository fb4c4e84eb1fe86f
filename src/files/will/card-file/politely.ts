import { setImmediate as breathe } from 'node:timers/promises';

const SLICE_MS = 5;

/** A `map` that lets the bot answer other players meanwhile. */
export async function mapPolitely<From, To>(items: readonly From[], convert: (item: From) => To): Promise<To[]> {
  const results: To[] = [];
  let since = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    if (performance.now() - since > SLICE_MS) {
      await breathe();
      since = performance.now();
    }
    results.push(convert(item));
  }
  return results;
}
