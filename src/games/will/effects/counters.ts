/** Counters on cards (W56). */
import { MOST_COUNTERS } from '../limits.ts';
import type { Piece } from '../parts.ts';
import { countersOn, permanent, textAt } from '../pieces.ts';
import { countOf } from '../reading/filters.ts';
import { sightOf } from '../reading/layers.ts';
import { spokenBy } from '../reading/scope.ts';
import type { Run } from '../run.ts';

export function addCounters(run: Run, id: number, counter: string, more: number): void {
  const card = permanent(run.state, id);
  const before = countersOn(card, counter);
  const count = Math.max(0, Math.min(MOST_COUNTERS, before + more));
  if (!card || count === before) return;
  const others = card.counters.filter((each) => each.counter !== counter);
  run.changeCard(id, { counters: count > 0 ? [...others, { counter, count }] : others });
  run.tell({ type: 'counters', card: run.named(card), counter, change: count - before, count });
}

export function addStartingCounters(run: Run, card: Piece): void {
  const { entersWith } = textAt(run.state, card).face;
  if (entersWith)
    addCounters(run, card.id, entersWith.counter, countOf(spokenBy(sightOf(run.state), card), entersWith.count));
}
