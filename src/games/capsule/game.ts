/** Capsule Monsters: two sides of four monsters and a Symbol, on a grid. Start reading at `apply.ts`. */
import type { SearchableGame } from '../../engine/game.ts';
import { actionSchema } from './actions.ts';
import { apply } from './apply.ts';
import { guess } from './guess.ts';
import { legalActions, waitingOn } from './legal-actions.ts';
import { score } from './score.ts';
import { initialState } from './set-up.ts';
import { SIDES } from './squares.ts';
import { stateSchema } from './state.ts';
import type { CapsuleTypes } from './types.ts';
import { viewOf } from './viewing.ts';

export const capsule: SearchableGame<CapsuleTypes> = {
  id: 'capsule',
  seats: SIDES,
  schemas: { state: stateSchema, action: actionSchema },
  setup: (setup) => ({ state: initialState(setup), events: [] }),
  waitingOn,
  legalActions,
  apply,
  view: viewOf,
  result: (state) => state.result ?? undefined,
  score,
  guess,
  thinking: { steps: 50_000, stepsPerGuess: 200, stepsToForesee: 1500, turnOf: (state) => state.turn },
};
