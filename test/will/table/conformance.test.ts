import { willModule } from '../../../commands/will/module.ts';
import { describeConformance } from '../../conformance/suite.ts';
import { randomSetup } from '../rules/random-cards.ts';
import { changeSecrets, disclosedBy, freeForm, strayActions } from '../rules/subject.ts';

/** A position has thousands of manual steps. Each is given a different quarter of every choice that leads to one. */
function panel(desk, path) {
  const whole = willModule.panel(desk, path);
  const thinned = (controls) => controls.filter((_, index) => (index + desk.view.nextId + path.length) % 4 === 0);
  const rows = whole.rows.map((row) => (Array.isArray(row) ? thinned(row) : { ...row, options: thinned(row.options) }));
  return path[0] === 'manual' || desk.view.mine?.decision?.kind === 'manual' ? { ...whole, rows } : whole;
}

describeConformance({
  module: { ...willModule, panel },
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
