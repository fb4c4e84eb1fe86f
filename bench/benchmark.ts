export type Benchmark = () => Promise<Row[]>;

export interface Row {
  work: string;
  unit: 'a second' | 'ms' | 'MB';
  ours: number;
  /** What it is measured against, in the same run. */
  beside?: { name: string; value: number };
  /** For ours divided by that. */
  target?: { atLeast: number } | { atMost: number };
}

export function ratioOf({ ours, beside }: Row): number {
  return ours / (beside?.value ?? Number.NaN);
}

/** A ratio that is not a number is a miss. */
export function isMissed(row: Row): boolean {
  const { target } = row;
  if (!target) return false;
  return !('atLeast' in target ? ratioOf(row) >= target.atLeast : ratioOf(row) <= target.atMost);
}
