/** Hands each path to the screen that its first step names: the GM's from the GM's seat, and a fighter's from its own. */
import { playButton } from '../../controls.ts';
import type { Given } from '../../kit/given.ts';
import { Refused } from '../../kit/message.ts';
import type { Panel, Path } from '../../match/game-module.ts';
import type { FightDesk } from '../fight.ts';
import { ANSWER_SCREENS } from './answers.ts';
import { ATTACK_SCREENS } from './attack.ts';
import { CORRECTION_SCREENS } from './corrections.ts';
import { DRAFT_SCREENS, fighterDeskOf } from './draft.ts';
import { fighterPanel } from './fighter.ts';
import { GM_SCREENS, gmPanel } from './gm.ts';
import { OTHER_DEED_SCREENS } from './other-deeds.ts';
import { RULING_SCREENS } from './rulings.ts';
import type { FightDecision } from './screen.ts';
import { STANCE_SCREENS } from './stances.ts';

const FOR_FIGHTERS = new Map(
  [DRAFT_SCREENS, ATTACK_SCREENS, OTHER_DEED_SCREENS, ANSWER_SCREENS, STANCE_SCREENS].flatMap((each) =>
    Object.entries(each),
  ),
);
const FOR_THE_GM = new Map([GM_SCREENS, RULING_SCREENS, CORRECTION_SCREENS].flatMap((each) => Object.entries(each)));

export function decide(desk: FightDesk, [screen = '', ...rest]: Path, given: Given): FightDecision | undefined {
  const { words } = desk;
  const own = fighterDeskOf(desk);
  if (!own) return FOR_THE_GM.get(screen)?.decide?.(desk, rest, given);
  if (FOR_THE_GM.has(screen)) throw new Refused(words.markup('refused-the-gms-control'), playButton(words));
  return FOR_FIGHTERS.get(screen)?.decide?.(own, rest, given);
}

export function panel(desk: FightDesk, [screen = '', ...rest]: Path): Panel {
  const own = fighterDeskOf(desk);
  if (!own) return FOR_THE_GM.get(screen)?.panel?.(desk, rest) ?? gmPanel(desk);
  // The weapon's menu is in several panels, and its path names the one that holds it.
  if (screen === 'weapon') return panel(desk, rest);
  return FOR_FIGHTERS.get(screen)?.panel?.(own, rest) ?? fighterPanel(own);
}
