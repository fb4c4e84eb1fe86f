/** What a play would come to, worked out from a view, so that a panel can show it beforehand. */
import type { Refusal } from '../../engine/game.ts';
import type { ActionOf } from './actions.ts';
import { begin } from './apply.ts';
import { guess } from './guess.ts';
import { billOf } from './playing/costs.ts';
import { planFor, usesIn } from './playing/payment.ts';
import { refusal } from './refusals.ts';
import { Run } from './run.ts';
import type { View } from './view.ts';
import { writtenCost } from './vocabulary/terms.ts';

export interface Preview {
  ok: true;
  /** In will, after discounts, and before any X or Awakening that is still to be chosen. */
  cost: string;
  /** The ids of what would be used to pay it. */
  sources: number[];
}

/** No play's cost depends on hidden cards, so any guess at them will do. */
const ANY = { below: (): number => 0 };

/** Without an action, it is about the play that the viewer is in the middle of. */
export function preview(view: View, action?: ActionOf<'play' | 'activate' | 'judgment'>): Preview | Refusal {
  if (!view.mine) return refusal('not-a-player', {});
  if (view.result) return refusal('match-over', {});
  const run = new Run(guess(view, ANY), ANY);
  const objection = action && begin(run, view.mine.seat, action);
  const { state } = run;
  if (objection || !state.announcing) return objection ?? refusal('nothing-to-withdraw', {});
  const bill = billOf(state, state.announcing.item, state.announcing.with);
  return { ok: true, cost: writtenCost(bill), sources: [...usesIn(planFor(state, bill, true) ?? []).keys()] };
}
