/** What happens by itself before anyone gets priority (W18 to W20). */
import { destroy } from '../effects/deeds.ts';
import { moveCards } from '../effects/moves.ts';
import { type Item, opponentOf, type Permanent, SIDES, type WillResult } from '../parts.ts';
import { permanent, textAt } from '../pieces.ts';
import { startTrigger } from '../playing/announcing.ts';
import { matching } from '../reading/filters.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf, type Sight, spokenBy } from '../reading/scope.ts';
import { cardOptions, type Run } from '../run.ts';
import type { State } from '../state.ts';
import { cardOf, faceOf } from '../view.ts';

/** Figures under which the rule processes have found nothing to do. */
let settled: Sight['altered'] | undefined;

/** One round of them. Gives whether it changed anything. */
export function runProcesses(run: Run): boolean {
  const { state } = run;
  const sight = sightOf(state);
  if (sight.altered === settled) return false;

  const spent: Permanent[] = [];
  const stranded: Permanent[] = [];
  for (const card of state.field) {
    const { isUnit, needsHost } = textAt(state, card);
    if (needsHost && card.host === null) return seekHost(run, card);
    if (isUnit && isSpent(sight, card)) spent.push(card);
    if (needsHost && isStranded(state, card)) stranded.push(card);
  }
  const losers = SIDES.filter((seat) => state[seat].life <= 0 || state[seat].failedDraw);
  if (spent.length > 0) destroy(run, spent);
  if (stranded.length > 0) moveCards(run, stranded, { to: 'graveyard', cause: 'no-host' });
  const [loser, other] = losers;
  if (other) finish(run, { winners: [], reason: 'both' });
  else if (loser) finish(run, { winners: [opponentOf(loser)], reason: state[loser].life <= 0 ? 'life' : 'deck' });

  const changed = losers.length + spent.length + stranded.length > 0;
  if (!changed) settled = sight.altered;
  return changed;
}

function isSpent(sight: Sight, card: Permanent): boolean {
  const { face } = textAt(sight.state, card);
  const { def, keywords } = figuresOf(sight, card);
  // A manual card's text may define a blank DEF (W57), which its player has yet to set.
  const awaitsFigures = face.manual && face.def === undefined && def === 0 && card.damage === 0;
  return def <= card.damage && !keywords.includes('eternal') && !awaitsFigures;
}

function isStranded(state: State, card: Permanent): boolean {
  const { addTo } = cardOf(state, card.card);
  const host = permanent(state, card.host);
  return !host || (addTo?.type ? !addTo.type.includes(faceOf(state, host).type) : host.zone !== 'field');
}

/** An addition that an effect or a manual step has just put into the field. */
export function hostless(state: State): Permanent | undefined {
  return state.field.find((card) => card.host === null && textAt(state, card).needsHost);
}

/** Choosing a host is not targeting. */
function seekHost(run: Run, addition: Permanent): true {
  const { state } = run;
  const hosts = matching(spokenBy(sightOf(state), addition), {
    ...cardOf(state, addition.card).addTo,
    zone: 'field',
    other: true,
  });
  if (hosts.length > 0) run.ask(addition.seat, 'host', cardOptions(hosts), 1);
  else moveCards(run, [addition], { to: 'graveyard', cause: 'no-host' });
  return true;
}

export function finish(run: Run, result: WillResult): void {
  run.state.result = result;
  run.tell({ type: 'ended', result });
}

/** Puts the next trigger on the chase, or first asks its controller for their order. Alike ones need none. */
export function stackTrigger(run: Run): void {
  const { state } = run;
  if (state.ordered === 0) {
    const group = nextGroup(state);
    const [{ seat, source, what }] = group as [Item];
    if (group.some((each) => each.what !== what || (typeof what === 'number' && each.source.card !== source.card))) {
      run.ask(
        seat,
        'triggers',
        group.map((item) => ({ is: 'item', item })),
        0,
        group.length - 1,
      );
      return;
    }
    orderTriggers(run, []);
  }
  const [item, ...others] = state.triggers;
  state.triggers = others;
  state.ordered--;
  startTrigger(run, item as Item);
}

function nextGroup({ triggers, active }: State): Item[] {
  const turnPlayers = triggers.filter(({ seat }) => seat === active);
  return turnPlayers.length > 0 ? turnPlayers : triggers;
}

/** `first` are indexes in the group that is next. */
export function orderTriggers({ state }: Run, first: readonly number[]): void {
  const group = nextGroup(state);
  const chosen = first.flatMap((index) => group[index] ?? []);
  state.triggers = [...new Set([...chosen, ...group, ...state.triggers])];
  state.ordered = group.length;
}
