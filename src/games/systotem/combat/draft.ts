import { type Told, toEveryone, toGm } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { Event, PlainEvent } from './events.ts';
import { FULL_SIGHT, PUBLIC_SIGHT, type Sight } from './reports.ts';
import type { State } from './state.ts';
import type { Who } from './view.ts';

/** The next state while an action is being worked out. The rules change it in place; a refusal throws it away. */
export interface Draft {
  state: State;
  random: Random;
  events: Told<Event>[];
  rolled: boolean;
  /** The fight has moved on, which depends on what others have declared, and on their stances. */
  movedOn: boolean;
}

/** Copies what the rules change in place. Sheets, results and all that a fighter holds are only ever replaced. */
export function beginDraft(state: State, random: Random): Draft {
  const draft: Draft = {
    state: { ...state, fighters: state.fighters.map((fighter) => ({ ...fighter })), agenda: [...state.agenda] },
    random: {
      below(bound) {
        draft.rolled = true;
        return random.below(bound);
      },
    },
    events: [],
    rolled: false,
    movedOn: false,
  };
  return draft;
}

export function announce(draft: Draft, event: PlainEvent): void {
  draft.events.push(toEveryone(event));
}

/** Tells everyone what they may see of an event, and then the GM the whole of it, if there is more. */
export function announceAsSeen(draft: Draft, eventFor: (sees: Sight) => PlainEvent): void {
  const [open, whole] = [eventFor(PUBLIC_SIGHT), eventFor(FULL_SIGHT)];
  announce(draft, open);
  if (JSON.stringify(open) !== JSON.stringify(whole)) draft.events.push(toGm({ type: 'in-full', event: whole }));
}

/** Tells the GM and the fighter whom the event is about. */
export function confide(draft: Draft, event: PlainEvent & { who: Who }): void {
  draft.events.push({ audience: { seats: [event.who.seat], gm: true }, event });
}
