import { type Told, toEveryone } from '../../engine/game.ts';
import { bySide, type Ending } from './board.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';

/** The next state while an action is being worked out. The rules change it in place; a refusal throws it away. */
export interface Draft {
  state: State;
  events: Told<Event>[];
}

/** Copies what the rules change in place. Everything else is only ever replaced. */
export function beginDraft(state: State): Draft {
  const fighters = bySide((side) => ({ ...state.fighters[side] }));
  const secrets = bySide((side) => ({ ...state.secrets[side] }));
  return { state: { ...state, fighters, secrets }, events: [] };
}

export function announce(draft: Draft, event: Event): void {
  draft.events.push(toEveryone(event));
}

/** For one seat, and the Storyteller. */
export function confide(draft: Draft, seat: string, event: Event): void {
  draft.events.push({ audience: { seats: [seat], gm: true }, event });
}

export function finish(draft: Draft, result: Ending, text?: string): void {
  Object.assign(draft.state, { result, window: null, questions: [] });
  announce(draft, { type: 'finished', result, text });
}
