/** Successive halving: the way to pick one of many actions within a budget. */

/** One action in this many goes on to the next round. */
const CUT = 3;
/** About what it takes to make a move and let the turn run out. */
export const STEPS_A_GLANCE = 2;

export interface Judged<Action> {
  action: Action;
  value: number;
}

/** Each round has an equal part of the steps. `judge` gives the values of those left, with `share` steps for each. */
export function sift<Action>(
  actions: Action[],
  steps: number,
  judge: (actions: Action[], share: number) => number[],
): Judged<Action> {
  const needed = Math.ceil(Math.log(actions.length) / Math.log(CUT));
  const rounds = Math.max(1, Math.min(needed, Math.floor(steps / (actions.length * STEPS_A_GLANCE))));
  let left = actions;
  for (let round = 1; ; round++) {
    const values = judge(left, steps / rounds / left.length);
    const ranked = left.map((action, index) => ({ action, value: values[index] as number }));
    ranked.sort((one, other) => other.value - one.value);
    if (round === rounds || left.length <= 2) return ranked[0] as Judged<Action>;
    left = ranked.slice(0, Math.max(2, Math.ceil(left.length / CUT))).map(({ action }) => action);
  }
}
