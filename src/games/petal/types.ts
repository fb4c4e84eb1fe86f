import type { Action } from './actions.ts';
import type { Event } from './events.ts';
import type { Setup } from './set-up.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface PetalTypes {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  view: View;
}
