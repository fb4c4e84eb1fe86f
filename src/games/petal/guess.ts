import type { Random } from '../../engine/random.ts';
import { bySide, foeOf, type Side } from './board.ts';
import { MILESTONE } from './gauge.ts';
import { LUCK_TO_WIN, luckFrom } from './luck.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';
import { boardOf } from './viewing.ts';

/** A hidden power could be anything, so the guess has none. Nor does it credit anyone with a plan. */
export function guess(view: View, random: Random): State {
  const secrets = bySide((side) => {
    const { luck = guessLuck(view, side, random), power = null, plan = null } = view.known[side];
    return { luck, power, plan };
  });
  return { ...boardOf(view), secrets, queued: view.queued };
}

/** Each failed cut was made against the gauge as it stands, or up to a milestone short of that. */
function guessLuck({ fighters }: View, side: Side, random: Random): number {
  const { npc, cutsTried } = fighters[side];
  const { boxes } = fighters[foeOf(side)];
  let luck = 0;
  for (let cut = 0; npc && cut < cutsTried; cut++) luck += luckFrom(Math.max(0, boxes - random.below(MILESTONE)));
  return Math.min(luck, LUCK_TO_WIN - 1);
}
