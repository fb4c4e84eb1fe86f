/** A SYSTOTEM combat, in which each fighter is a seat. Start reading at `apply.ts`, and then `round.ts`. */
import type { Game } from '../../../engine/game.ts';
import { actionSchema } from './actions.ts';
import { apply, setUp } from './apply.ts';
import { legalActions, waitingOn } from './legal-actions.ts';
import { stateSchema } from './state.ts';
import type { CombatTypes } from './types.ts';
import { viewOf } from './viewing.ts';

export const combat: Game<CombatTypes> = {
  id: 'combat',
  seats: [],
  schemas: { state: stateSchema, action: actionSchema },
  setup: setUp,
  waitingOn,
  legalActions,
  apply,
  view: viewOf,
  result: ({ phase }) => (phase === 'over' ? { winners: [], reason: 'ended' } : undefined),
};
