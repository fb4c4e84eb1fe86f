import { GAMES } from '../games.ts';
import type { Feature } from '../kit/feature.ts';
import { pressAccept, pressChallenge, pressDecline, pressRematch } from './challenge.ts';
import { gameCommand } from './game-command.ts';
import { pressPanel, pressSeat } from './panel.ts';
import { boardCommand, playCommand, pressPlay } from './play.ts';
import { pressResign, resignCommand } from './resign.ts';
import { pressAddToStory } from './side-match.ts';
import { pressAnswerUndo, pressUndo } from './undo.ts';

export const matches: Feature = {
  commands: [playCommand, boardCommand, resignCommand, ...GAMES.map(gameCommand)],
  presses: [
    ...[pressPlay, pressPanel, pressSeat],
    ...[pressChallenge, pressAccept, pressDecline, pressRematch, pressAddToStory],
    ...[pressUndo, pressAnswerUndo, pressResign],
  ],
};
