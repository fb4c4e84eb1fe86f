/** Cuts a distribution into bars. */
import { bulkOf, forEachTotal, rangeOf } from '../../src/dice/distribution.ts';
import { type Range, sizeOf, within } from '../../src/dice/group.ts';
import type { Odds } from '../../src/dice/odds.ts';

/** A d100 still gets a bar for each face. Sampled bars are wider, so that their noise evens out. */
const MOST_BARS = { exact: 101, binned: 60, sampled: 40 };
/** Up to this many totals are all shown, however rare. */
const ALWAYS_WHOLE = 41;
const HIDDEN_TAIL = 0.0005;

export interface Bar {
  chance: number;
  /** The part of that chance which reaches the target. */
  reaching: number;
}

export interface Bars {
  bars: Bar[];
  /** The least total of the first bar. */
  first: number;
  /** The gap between possible totals: 10 for `1d6*10`. */
  stride: number;
  totalsPerBar: number;
  /** Whether some possible totals are too rare to be shown. */
  isCut: boolean;
}

export function barsOf(odds: Odds, target: number | undefined): Bars {
  const { distribution, estimate } = odds;
  const { min: least } = rangeOf(distribution);
  const stride = distribution.totals.reduce((gap, total) => commonDivisor(gap, total - least), 0) || 1;
  const shown = shownRange(odds, stride, target);
  const slots = Math.ceil((shown.max - shown.min) / stride) + 1;
  const exactWidth = slots <= MOST_BARS.exact ? 1 : roundStep(slots / MOST_BARS.binned);
  const sampledBars = estimate && Math.min(MOST_BARS.sampled, Math.sqrt(estimate.rolls));
  const totalsPerBar = sampledBars ? Math.max(1, roundStep(slots / sampledBars)) : exactWidth;

  const bars = Array.from({ length: Math.ceil(slots / totalsPerBar) }, () => ({ chance: 0, reaching: 0 }));
  forEachTotal(distribution, (total, chance) => {
    const bar = bars[Math.floor((total - shown.min) / stride / totalsPerBar)];
    if (!bar) return;
    bar.chance += chance;
    if (target !== undefined && total >= target) bar.reaching += chance;
  });
  const isCut =
    shown.min > (odds.min ?? -Infinity) || shown.min + bars.length * totalsPerBar * stride <= (odds.max ?? Infinity);
  return { bars, first: shown.min, stride, totalsPerBar, isCut };
}

/** Where a total falls, from 0 at the left of the first bar to 1 at the right of the last. */
export function shareAlong({ bars, first, stride, totalsPerBar }: Bars, total: number): number {
  return ((total - first) / stride + 0.5) / totalsPerBar / bars.length;
}

/** The least of 1, 2, 5, 10, 20… (or 0.1, 0.2…) that is no smaller than a number. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

/** Leaves out long thin tails, but reaches out to a target that is not far along one. */
function shownRange({ distribution, max }: Odds, stride: number, target: number | undefined): Range {
  const all = rangeOf(distribution);
  if (max === all.max && sizeOf(all) <= ALWAYS_WHOLE * stride) return all;
  const bulk = bulkOf(distribution, HIDDEN_TAIL);
  const slack = sizeOf(bulk) / 8;
  const shown = {
    min: bulk.min - all.min < slack ? all.min : bulk.min,
    max: all.max - bulk.max < slack ? all.max : bulk.max,
  };
  const near = { min: Math.max(all.min, bulk.min - slack * 4), max: Math.min(all.max, bulk.max + slack * 4) };
  if (target === undefined || !within(target, near)) return shown;
  const reached = all.min + Math.ceil((target - all.min) / stride) * stride;
  return { min: Math.min(shown.min, reached), max: Math.max(shown.max, reached) };
}

function commonDivisor(one: number, other: number): number {
  return one === 1 || other === 0 ? one : commonDivisor(other, one % other);
}
