/** Judges who may act, hands each action to its rule, and then lets markers fire and plans run. */
import type { Actor, Applied, Refusal } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { type Action, type ActionOf, LONGEST_TEXT } from './actions.ts';
import { bySide, type Deed, foeOf, isSide, SIDES, type Side } from './board.ts';
import { actAtTheEdge, closeWindowIfDone, join } from './bystanders.ts';
import { perform, whyNotDeed } from './deeds.ts';
import { beginDraft, type Draft } from './draft.ts';
import { fireMarkers } from './firing.ts';
import { couldKill } from './forecast.ts';
import { endPlans, plannedDeed, setPlan } from './plans.ts';
import { type Objection, refusal } from './refusals.ts';
import { nextToAct } from './ribbon.ts';
import type { State } from './state.ts';
import { moveOn, preside } from './storyteller.ts';
import type { PetalTypes } from './types.ts';

/** Two plans, with a pack's weapons, might never end a duel. After so many deeds in a row, both lapse. */
const MOST_PLANNED_DEEDS = 60;

export function apply(state: State, actor: Actor, action: Action, random: Random): Applied<PetalTypes> | Refusal {
  const draft = beginDraft(state);
  const objection = whyNotAtAll(state, action) ?? carryOut(draft, actor, action, random);
  if (objection) return objection;
  runOn(draft, random);
  if (hasMoved(state, draft.state)) {
    draft.state.before = bySide((side) => ({ spent: state.fighters[side].spent, boxes: state.fighters[side].boxes }));
  }
  // Anything else may have met, or shown the lack of, someone's plan or queued interaction.
  const isOwnAffair = (action.type === 'plan' || action.type === 'queue') && draft.events.length === 1;
  const isAnswered = draft.state.window !== null && actor.kind === 'seat' && !isSide(actor.seat);
  const freeToUndo = isOwnAffair || (isAnswered && action.type !== 'join' && draft.state.fired === state.fired);
  return { ok: true, state: draft.state, events: draft.events, freeToUndo };
}

function whyNotAtAll({ result }: State, action: Action): Objection {
  if (result) return refusal('duel-over', {});
  const speaking = 'interaction' in action ? action.interaction : action;
  const text = speaking && 'text' in speaking ? (speaking.text ?? '') : '';
  return text.length > LONGEST_TEXT ? refusal('text-too-long', { most: LONGEST_TEXT }) : undefined;
}

function carryOut(draft: Draft, actor: Actor, action: Action, random: Random): Objection {
  const seat = actor.kind === 'seat' ? actor.seat : undefined;
  const presides = actor.kind === 'gm' && draft.state.terms.hasStoryteller;
  switch (action.type) {
    case 'join':
      if (seat === undefined || isSide(seat)) return refusal('not-a-bystander', {});
      return join(draft, seat, action.name);
    case 'interact':
    case 'queue':
    case 'pass':
    case 'rest': {
      const bystander = draft.state.bystanders.find((each) => each.seat === seat);
      return bystander ? actAtTheEdge(draft, bystander, action) : refusal('not-a-bystander', {});
    }
    case 'move-on':
      if (actor.kind === 'clock') return moveOn(draft, 'clock');
      return presides ? moveOn(draft, 'gm') : refusal('not-the-storyteller', {});
    case 'reveal':
    case 'rule':
    case 'adjust':
    case 'end':
      return presides ? preside(draft, action) : refusal('not-the-storyteller', {});
    default:
      if (!isSide(seat)) return refusal('not-a-duellist', {});
      return action.type === 'plan' ? setPlan(draft, seat, action.plan) : takeTurn(draft, seat, action, random);
  }
}

function takeTurn(draft: Draft, side: Side, action: ActionOf<Deed>, random: Random): Objection {
  const objection = whyNotDeed(draft.state, side, action.type);
  if (objection) return objection;
  if (action.type === 'wound' && !action.evenIfLethal && couldKill(draft.state, side)) {
    return refusal('could-kill', { side: foeOf(side) });
  }
  perform(draft, side, action.type, random, action.text);
  return undefined;
}

/** Goes on until somebody has something to decide. */
function runOn(draft: Draft, random: Random): void {
  const { state } = draft;
  for (let planned = 0; !state.result; planned++) {
    fireMarkers(draft);
    closeWindowIfDone(draft);
    if (planned === MOST_PLANNED_DEEDS) endPlans(draft, () => true);
    const side = nextToAct(state);
    const deed = state.window ? undefined : plannedDeed(state, side);
    if (!deed) return;
    perform(draft, side, deed, random);
  }
}

function hasMoved({ fighters: before }: State, { fighters: after }: State): boolean {
  return SIDES.some((side) => before[side].spent !== after[side].spent || before[side].boxes !== after[side].boxes);
}
