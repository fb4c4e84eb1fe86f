import { capsule } from '../../src/games/capsule/game.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import { dotted } from '../../src/text/markup.ts';
import type { GameModule } from '../match/game-module.ts';
import { explain } from './explain.ts';
import { inWords } from './in-words.ts';
import { picture } from './picture.ts';
import { rules } from './rules.ts';
import { mapSection, monsterSection } from './sections.ts';
import { decideSetUp, setUpPanel } from './set-up-panel.ts';
import { shortcuts } from './shortcuts.ts';
import { starting } from './starting.ts';
import { tell } from './tell.ts';
import { decideTurn, turnPanel } from './turn-panel.ts';

export const capsuleModule: GameModule<CapsuleTypes> = {
  game: capsule,
  rules,
  sections: [monsterSection, mapSection],
  ...starting,

  call: ({ view, words }, players) =>
    words.markup(`capsule-call-${view.phase === 'setup' ? 'set-up' : 'turn'}`, { players }),
  progress: ({ view, words }) =>
    dotted([
      words.name(view.map.names),
      words.text(view.turn > 0 ? 'capsule-progress' : 'capsule-progress-set-up', {
        turn: view.turn,
        limit: view.turnLimit,
      }),
    ]),
  picture,
  inWords,
  tell,
  explain,

  decide: (desk, path) => decideSetUp(desk, path) ?? decideTurn(desk, path),
  panel: (desk, path) => (desk.view.phase === 'setup' ? setUpPanel(desk, path) : turnPanel(desk, path)),
  shortcuts,
};
