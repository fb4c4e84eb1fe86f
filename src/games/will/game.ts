/** Force of Will: two Rulers, their stones and their resonators, and the chase. Start reading at `apply.ts`. */
import type { SearchableGame } from '../../engine/game.ts';
import { actionSchema } from './actions.ts';
import { apply } from './apply.ts';
import { guess } from './guess.ts';
import { legalActions, waitingOn } from './legal-actions.ts';
import { SIDES } from './parts.ts';
import { score } from './score.ts';
import { start } from './set-up.ts';
import { stateSchema } from './state.ts';
import type { WillTypes } from './types.ts';
import { viewOf } from './viewing.ts';

export const will: SearchableGame<WillTypes> = {
  id: 'will',
  seats: SIDES,
  schemas: { state: stateSchema, action: actionSchema },
  setup: start,
  waitingOn,
  legalActions,
  apply,
  view: viewOf,
  result: (state) => state.result ?? undefined,
  score,
  guess,
  thinking: { steps: 1500, stepsPerGuess: 250, turnOf: (state) => state.turn },
};
