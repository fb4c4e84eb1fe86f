/** Standing orders, which spare a duellist the wait for each turn (P5). */
import type { Plan } from './actions.ts';
import { type Deed, foeOf, SIDES, type Side } from './board.ts';
import { confide, type Draft } from './draft.ts';
import { bestDeed } from './instinct.ts';
import { type Objection, refusal } from './refusals.ts';
import type { State } from './state.ts';

export function setPlan(draft: Draft, side: Side, plan: Plan | null): Objection {
  const { fighters, secrets } = draft.state;
  // Instinct weighs the other side's Luck, which a player's moves must not give away.
  if (plan?.kind === 'instinct' && !fighters[side].npc) return refusal('not-an-npc', {});
  secrets[side].plan = plan;
  confide(draft, side, { type: 'planned', side, plan });
  return undefined;
}

export function plannedDeed(state: State, side: Side): Deed | undefined {
  const { plan } = state.secrets[side];
  if (!plan) return undefined;
  if (plan.kind === 'instinct') return bestDeed(state, side);
  return state.fighters[foeOf(side)].boxes < plan.boxes ? 'attack' : 'cut';
}

export function endPlans(draft: Draft, ends: (plan: Plan) => boolean): void {
  for (const side of SIDES) {
    const secrets = draft.state.secrets[side];
    if (!secrets.plan || !ends(secrets.plan)) continue;
    secrets.plan = null;
    confide(draft, side, { type: 'plan-ended', side });
  }
}
