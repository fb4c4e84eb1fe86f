/** Who is awaited, and their ordinary moves. */
import type { Actor, Awaited } from '../../engine/game.ts';
import type { Action } from './actions.ts';
import { awaitedIn, sideOf } from './apply.ts';
import { attacksIn, blocksIn } from './flow/fighters.ts';
import { callObjection, isMainTiming, judgmentObjection } from './playing/permissions.ts';
import { playsFor } from './playing/plays.ts';
import type { State } from './state.ts';

export function waitingOn(state: State): Awaited<Action>[] {
  if (state.result) return [];
  const seat = awaitedIn(state);
  return [{ seat, harmless: { type: state.decision ? 'default' : isMainTiming(state, seat) ? 'end' : 'pass' } }];
}

export function legalActions(state: State, actor: Actor): Action[] {
  const seat = sideOf(actor);
  const { decision } = state;
  if (state.result || seat !== awaitedIn(state)) return [];
  if (decision) {
    const { options, picked, min, max } = decision;
    const open = picked.length < max ? [...options.keys()].filter((option) => !picked.includes(option)) : [];
    const picks = open.map((option): Action => ({ type: 'choose', option }));
    return picked.length >= min ? [...picks, { type: 'done' }] : picks;
  }
  if (state.step === 'declare-attack') return [...attacksIn(state), { type: 'pass' }];
  if (state.step === 'declare-block') return [...blocksIn(state), { type: 'pass' }];

  const actions = playsFor(state, seat, state[seat].hand);
  if (!isMainTiming(state, seat)) return [...actions, { type: 'pass' }];
  if (!callObjection(state, seat)) actions.unshift({ type: 'call' });
  if (!judgmentObjection(state, seat)) actions.push({ type: 'judgment' });
  return [...actions, ...(state.noMoreBattles ? [] : attacksIn(state)), { type: 'end' }];
}
