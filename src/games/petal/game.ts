/** Petal duels: the first to cut the other's petal wins. Start reading at `apply.ts`. */
import { type SearchableGame, toEveryone } from '../../engine/game.ts';
import { actionSchema } from './actions.ts';
import { apply } from './apply.ts';
import { SIDES } from './board.ts';
import { guess } from './guess.ts';
import { legalActions, waitingOn } from './legal-actions.ts';
import { score } from './score.ts';
import { initialState } from './set-up.ts';
import { stateSchema } from './state.ts';
import type { PetalTypes } from './types.ts';
import { viewOf } from './viewing.ts';

export const petal: SearchableGame<PetalTypes> = {
  id: 'petal',
  seats: SIDES,
  schemas: { state: stateSchema, action: actionSchema },
  setup: (setup) => ({ state: initialState(setup), events: [toEveryone({ type: 'started' })] }),
  waitingOn,
  legalActions,
  apply,
  view: viewOf,
  result: (state) => state.result ?? undefined,
  score,
  guess,
  // `score` sees far, so the steps are best spent on many throws of the dice, one deed deep.
  thinking: { steps: 8000, stepsPerGuess: 1, turnOf: ({ deedsDone }) => deedsDone },
};
