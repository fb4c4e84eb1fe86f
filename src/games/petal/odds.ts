/** Exact chances for pools of d6. */
const SIDES_OF_A_DIE = 6;

/** By `successOn` and pool. Both are small, so this stays small. */
const spreads = new Map<number, number[]>();

export function successesIn(dice: readonly number[], successOn: number): number {
  return dice.filter((face) => face >= successOn).length;
}

export function chanceOfAtLeast(needed: number, pool: number, successOn: number): number {
  return needed <= 0 ? 1 : spreadOf(pool, successOn).reduce((sum, p, count) => (count >= needed ? sum + p : sum), 0);
}

/** That the first pool has at least as many successes as the second (P11). */
export function chanceToMatch(pool: number, against: number, successOn: number): number {
  const own = spreadOf(pool, successOn);
  let [atLeast, chance] = [1, 0];
  for (const [count, p] of spreadOf(against, successOn).entries()) {
    chance += p * Math.max(0, atLeast);
    atLeast -= own[count] ?? 0;
  }
  return chance;
}

/** The chance of each number of successes. */
function spreadOf(pool: number, successOn: number): number[] {
  const key = pool * 10 + successOn;
  const known = spreads.get(key);
  if (known) return known;
  const p = (SIDES_OF_A_DIE + 1 - successOn) / SIDES_OF_A_DIE;
  const fewer = pool === 0 ? undefined : spreadOf(pool - 1, successOn);
  const spread = fewer ? [...fewer, 0].map((q, count) => q * (1 - p) + (fewer[count - 1] ?? 0) * p) : [1];
  spreads.set(key, spread);
  return spread;
}
