import { combatModule } from '../../commands/combat/module.ts';
import { isFreeForm, ORDERS } from '../../src/games/systotem/combat/actions.ts';
import { DICE_OPTIONS } from '../../src/games/systotem/content.ts';
import { describeConformance } from '../conformance/suite.ts';
import { changeSecrets, meddling, randomSetup, strayActions } from './rules/random-fights.ts';

const UNTOLD = ['declared', 'round-started', 'round-ended', 'resumed', 'paused'];
/** Y5: a deed that is done shows what it was, its totals and its outcome, whoever did it. */
const DISCLOSED = ['type', 'text', 'report', 'rolls', 'roll', 'defence', 'soak', 'kind', 'total', 'outcome', 'success'];

describeConformance({
  module: combatModule,
  // Each twice, so that it is played both with and without the GM's meddling, which adds and removes seats.
  options: DICE_OPTIONS.flatMap((dice) => ORDERS.flatMap((order) => Array(2).fill({ dice, order }))),
  makeSetup: ({ dice, order }, random) => randomSetup(dice, order, random),
  seatsIn: ({ fighters }) => fighters.map(({ seat }) => seat),
  strayActions,
  changeSecrets,

  freeForm: { includes: isFreeForm, meddle: meddling },
  disclosedBy: (events) => JSON.stringify(events, DISCLOSED),
  // The heading says that a fight is over, and the story only who wakes.
  isUntold: ({ type, woken }) => UNTOLD.includes(type) || woken?.length === 0,
  choosesAmongActions: ([screen, from]) => screen === 'weapon' && from === 'attack',
});
