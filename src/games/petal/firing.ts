/** The servant's power (P7). */
import { openWindow } from './bystanders.ts';
import { announce, type Draft } from './draft.ts';
import { ask, change, FIGURE_OF } from './effects.ts';
import { endPlans } from './plans.ts';
import { markersOf, nextMarker, rearOf, segmentAt } from './ribbon.ts';

/** Fires every marker that both duellists have now passed, and opens one window for them all (P8). */
export function fireMarkers(draft: Draft): void {
  const { state } = draft;
  const firedBefore = state.fired;
  while (nextMarker(state) <= rearOf(state)) fire(draft);
  if (state.fired === firedBefore) return;
  endPlans(draft, (plan) => plan.kind === 'until' && !plan.steadfast);
  openWindow(draft, state.fired - firedBefore);
}

function fire(draft: Draft): void {
  const { state } = draft;
  const { duel, servant } = state.terms;
  const markers = markersOf(duel);
  const segment = segmentAt(nextMarker(state));
  announce(draft, { type: 'fired', segment, again: markers[(state.fired % markers.length) - 1] === segment });
  const endsLap = ++state.fired % markers.length === 0;
  if (endsLap || servant.each === 'firing') change(draft, 'challenger', FIGURE_OF[servant.effect], servant.amount);
  if (endsLap && servant.ruling) ask(draft, servant.names, servant.ruling);
}
