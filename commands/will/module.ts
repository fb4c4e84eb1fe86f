import { phaseText, visiblePieces } from '../../renderers/will/labels.ts';
import { checkDeck } from '../../src/files/will/decks/check.ts';
import { will } from '../../src/games/will/game.ts';
import type { WillTypes } from '../../src/games/will/types.ts';
import { cardOf, type View } from '../../src/games/will/view.ts';
import { isManual } from '../../src/games/will/vocabulary/card.ts';
import { dotted } from '../../src/text/markup.ts';
import type { GameModule } from '../match/game-module.ts';
import { cardCommand, cardSection, pressReadCard } from './card-command.ts';
import { deckCommand, pressDeck } from './decks/command.ts';
import { picture } from './desk.ts';
import { explain } from './explain.ts';
import { inWords } from './in-words.ts';
import { decide, panel } from './panel/paths.ts';
import { rules } from './rules.ts';
import { shortcuts } from './shortcuts.ts';
import { starting } from './starting.ts';
import { tell } from './tell.ts';

const CALLS = ['main', 'response', 'attack', 'block', 'mulligan', 'manual'];

export const willModule: GameModule<WillTypes> = {
  game: will,
  rules,
  ...starting,
  sections: [cardSection],
  checkDeck,
  suitsComputer: (view) => !ownCards(view).some((key) => isManual(cardOf(view, key))),

  call: ({ view, words }, players) =>
    words.markup(`will-call.${CALLS.find((call) => call === view.waiting?.for) ?? 'choice'}`, { players }),
  progress: (stage) =>
    dotted([stage.view.turn > 0 && stage.words.text('will-progress', { turn: stage.view.turn }), phaseText(stage)]),
  picture: (stage) => picture(stage),
  inWords,
  tell,
  explain,

  decide,
  panel,
  shortcuts,
  extras: (stageHere) => ({
    commands: [deckCommand, cardCommand(stageHere)],
    presses: [pressDeck, pressReadCard(stageHere)],
  }),
};

/** The keys of all the cards that the owner of this view brought. */
function ownCards(view: View): string[] {
  const { deck = [], stones = [] } = view.mine?.unseen ?? {};
  const seen = visiblePieces(view).filter(({ owner }) => owner === view.mine?.seat);
  return [...deck, ...stones, ...seen.map(({ card }) => card)];
}
