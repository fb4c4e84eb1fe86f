import { willModule } from '../../../commands/will/module.ts';
import { describeConformance } from '../../conformance/suite.ts';
import { randomSetup } from '../rules/random-cards.ts';
import { changeSecrets, disclosedBy, freeForm, strayActions } from '../rules/subject.ts';

describeConformance({
  module: willModule,
  // The starter decks have no card that is played by hand, and use only part of the vocabulary.
  options: [
    { deck: 'fire', against: 'water' },
    { cards: 'random' },
    { deck: 'wind', against: 'darkness', responses: 'discreet', 'first-draw': 'skip' },
  ],
  makeSetup(options, random) {
    const setup = options.cards ? randomSetup(random) : willModule.makeSetup(options, random);
    // Every state is stored and read again, which a pool of all five decks makes slow.
    const brought = Object.values(setup.decks).flatMap(({ ruler, main, stones }) => [ruler, ...main, ...stones]);
    return { ...setup, pool: setup.pool.filter((card) => brought.includes(card)) };
  },
  strayActions,
  changeSecrets,
  disclosedBy,
  freeForm,
  isUntold: ({ type }) => type === 'ended',
});
