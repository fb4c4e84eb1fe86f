/** Kiumbi: two heroes summon creatures onto hidden portals. Start reading at `apply.ts`, then `rounds.ts`. */
import type { SearchableGame } from '../../engine/game.ts';
import { actionSchema } from './actions.ts';
import { apply } from './apply.ts';
import { guess } from './guess.ts';
import { legalActions, waitingOn } from './legal-actions.ts';
import { SIDES } from './places.ts';
import { score } from './score.ts';
import { start } from './start.ts';
import { stateSchema } from './state.ts';
import type { KiumbiTypes } from './types.ts';
import { viewOf } from './viewing.ts';

export const kiumbi: SearchableGame<KiumbiTypes> = {
  id: 'kiumbi',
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
  thinking: { steps: 12_000, stepsPerGuess: 100, stepsToForesee: 650, turnOf: (state) => state.round },
};
