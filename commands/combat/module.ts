import { trackerPicture } from '../../renderers/systotem/tracker.ts';
import { combat } from '../../src/games/systotem/combat/game.ts';
import type { CombatTypes } from '../../src/games/systotem/combat/types.ts';
import type { MatchModule } from '../match/game-module.ts';
import { explain } from './explain.ts';
import { call, closing, progress } from './heading.ts';
import { inWords } from './in-words.ts';
import { decide, panel } from './panel/paths.ts';
import { rules } from './rules.ts';
import { copySheetsBack } from './sheets.ts';
import { tell } from './tell.ts';

export const combatModule: MatchModule<CombatTypes> = {
  game: combat,
  rules,
  rulesInPlay: 'round',
  referee: { closing, afterChange: copySheetsBack },

  call,
  progress,
  picture: ({ view, words }) => trackerPicture(view, { words }),
  inWords,
  tell,
  explain: ({ words }, refusal) => explain(refusal, words),

  decide,
  panel,
};
