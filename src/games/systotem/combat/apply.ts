/** Judges who may act, hands each action to its rule, and plays on from there. */
import type { Actor, Applied, Refusal, Started } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { type Action, isRuling } from './actions.ts';
import { beginDraft, type Draft } from './draft.ts';
import { fighterAt } from './fighter.ts';
import { join } from './joining.ts';
import { makeMove } from './moves.ts';
import { type Objection, refusal } from './refusals.ts';
import { offerRound, playOn } from './round.ts';
import { rule } from './rulings.ts';
import type { State } from './state.ts';
import type { CombatTypes, Setup } from './types.ts';

const BEFORE_THE_FIGHT: Omit<State, 'rulebook' | 'order'> = {
  round: 0,
  phase: 'paused',
  pause: null,
  fighters: [],
  place: null,
  agenda: [],
  simultaneous: false,
  asked: [],
  results: [],
  lastResult: 0,
};

export function setUp({ rulebook, order, fighters }: Setup, random: Random): Started<CombatTypes> {
  const draft = beginDraft({ rulebook, order, ...BEFORE_THE_FIGHT }, random);
  const objection = join(draft, fighters);
  if (objection) throw new RangeError(`These fighters cannot start a fight: ${objection.reason}`);
  offerRound(draft);
  playOn(draft);
  return { state: draft.state, events: draft.events };
}

export function apply(state: State, actor: Actor, action: Action, random: Random): Applied<CombatTypes> | Refusal {
  if (state.phase === 'over') return refusal('fight-over', {});
  const draft = beginDraft(state, random);
  const objection = handOver(draft, actor, action);
  if (objection) return objection;
  playOn(draft);

  // Nothing is hidden from the GM, but the end of a fight is final.
  const learntNothing = actor.kind === 'gm' ? action.type !== 'end' : !draft.movedOn;
  return {
    ok: true,
    state: draft.state,
    events: draft.events,
    freeToUndo: learntNothing && !draft.rolled,
    newRound: draft.state.round > state.round,
  };
}

function handOver(draft: Draft, actor: Actor, action: Action): Objection {
  if (isRuling(action)) return actor.kind === 'gm' ? rule(draft, action) : refusal('gm-only', {});
  const fighter = actor.kind === 'seat' ? fighterAt(draft.state, actor.seat) : undefined;
  return fighter ? makeMove(draft, fighter, action) : refusal('not-a-fighter', {});
}
