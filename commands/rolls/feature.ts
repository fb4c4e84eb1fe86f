import type { Feature } from '../kit/feature.ts';
import { pressShow } from './announce.ts';
import { askCommand, pressAnswerAsk } from './ask.ts';
import { askCard } from './ask-card.ts';
import { pressCorrectRoll } from './correct.ts';
import { pressOlderResults, pressOlderRolls, rollsCommand } from './history.ts';
import { pressMeantSkill, testCommand } from './test.ts';

export const rolls: Feature = {
  commands: [rollsCommand, testCommand, askCommand],
  presses: [pressShow, pressOlderResults, pressOlderRolls, pressMeantSkill, pressAnswerAsk, pressCorrectRoll],
  cards: [askCard],
};
