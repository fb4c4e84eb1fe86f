/** What an NPC does when it is left to act by itself: the deed that leaves it furthest ahead, on average. */
import { type Deed, foeOf, type Side } from './board.ts';
import { resolve } from './deeds.ts';
import { beginDraft } from './draft.ts';
import { chanceOf, whyPointless } from './forecast.ts';
import { nextCutWins } from './luck.ts';
import { leadOf } from './outlook.ts';
import type { State } from './state.ts';

/** It never stoops to tiring or wounding. */
const HONOURABLE: Deed[] = ['attack', 'cut', 'special'];

export function bestDeed(state: State, side: Side): Deed {
  if (nextCutWins(state.secrets[side].luck, state.fighters[foeOf(side)].boxes)) return 'cut';
  const leadAfter = (deed: Deed, succeeded: boolean): number => {
    const draft = beginDraft(state);
    resolve(draft, side, deed, succeeded);
    return leadOf(draft.state, side).lead;
  };
  const judged = HONOURABLE.filter((deed) => !whyPointless(state, side, deed)).map((deed) => {
    const chance = deed === 'cut' ? 0 : chanceOf(state, side, deed);
    return { deed, lead: (chance && chance * leadAfter(deed, true)) + (1 - chance) * leadAfter(deed, false) };
  });
  return judged.reduce((best, each) => (each.lead > best.lead ? each : best)).deed;
}
