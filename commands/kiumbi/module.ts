import { fieldInWords } from '../../renderers/kiumbi/alt-text.ts';
import { kiumbi } from '../../src/games/kiumbi/game.ts';
import type { KiumbiTypes } from '../../src/games/kiumbi/types.ts';
import { literal } from '../../src/text/markup.ts';
import type { GameModule } from '../match/game-module.ts';
import { cardCommand } from './card-command.ts';
import { checkDeck } from './check-deck.ts';
import { legalOf } from './desk.ts';
import { explain } from './explain.ts';
import { deckCommand, pressDeck, pressDecks } from './heroes/deck-command.ts';
import { grantCommand } from './heroes/grant.ts';
import { heroCommand, pressHero } from './heroes/hero.ts';
import { pressList } from './heroes/import.ts';
import { learnCommand, pressLearn } from './heroes/learn.ts';
import { reward } from './heroes/rewards.ts';
import { blockAction, blocksPanel } from './panel/blocks.ts';
import { decideHand, openingPanel, returnPanel } from './panel/hand.ts';
import { waitingPanel } from './panel/parts.ts';
import { playOf, targetPanel } from './panel/plays.ts';
import { turnAction, turnPanel } from './panel/turn.ts';
import { picture } from './picture.ts';
import { rules } from './rules.ts';
import { sections } from './sections.ts';
import { shortcuts } from './shortcuts.ts';
import { starting } from './starting.ts';
import { rolls, tell } from './tell.ts';

export const kiumbiModule: GameModule<KiumbiTypes> = {
  game: kiumbi,
  rules,
  sections,
  checkDeck,
  ...starting,
  concluded: reward,

  call: ({ view, words }, players) => words.markup(`kiumbi-call-${view.phase}`, { players }),
  progress: ({ view: { round }, words }) =>
    words.text(round > 0 ? 'kiumbi-progress' : 'kiumbi-progress-opening', { round }),
  picture,
  inWords: (stage) => fieldInWords(stage).map(literal),
  tell,
  rolls,
  explain,

  decide(desk, path) {
    const action = playOf(desk, path) ?? turnAction(path) ?? blockAction(path);
    return action ? { action, next: [] } : decideHand(desk, path);
  },
  panel(desk, path) {
    if (desk.legal.length === 0) return waitingPanel(desk);
    if (desk.view.phase === 'opening') return openingPanel(desk);
    if (legalOf(desk, 'return').length > 0) return returnPanel(desk);
    return desk.view.phase === 'blocks' ? blocksPanel(desk, path) : (targetPanel(desk, path) ?? turnPanel(desk));
  },
  shortcuts,
  extras: () => ({
    commands: [heroCommand, deckCommand, learnCommand, cardCommand],
    gmCommands: [grantCommand],
    presses: [pressHero, pressDecks, pressDeck, pressList, pressLearn],
  }),
};
