import { kiumbiModule } from '../../commands/kiumbi/module.ts';
import { describeConformance } from '../conformance/suite.ts';
import { changeSecrets, disclosedBy, strayActions } from './rules/subject.ts';

describeConformance({
  module: kiumbiModule,
  options: [
    { deck: 'forest', against: 'earth' },
    { deck: 'fire', against: 'water' },
    { deck: 'earth', against: 'fire', rest: 'short', mana: 'rising' },
    { deck: 'water', against: 'forest', mana: 'capped' },
    { deck: 'water', against: 'earth', rest: 'short' },
    { deck: 'fire', against: 'forest', mana: 'capped' },
  ],
  strayActions,
  changeSecrets,
  disclosedBy,
  isUntold: ({ type }) => type === 'returned',
  picksSeveral: ([verb]) => verb === 'attack',
});
