import type { Rulebook } from '../content.ts';
import type { Action, Entrant, Order } from './actions.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Setup {
  rulebook: Rulebook;
  order: Order;
  /** `whyNotJoin` must have nothing against them. */
  fighters: Entrant[];
}

export interface CombatTypes {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  view: View;
}
