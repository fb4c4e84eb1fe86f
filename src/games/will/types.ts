import type { Action } from './actions.ts';
import type { Setup } from './decks.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface WillTypes {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  view: View;
}
