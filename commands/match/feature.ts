import { GAMES } from '../games.ts';
import type { Feature } from '../kit/feature.ts';
import { pressAccept, pressAcceptWith, pressChallenge, pressDecline, pressRematch } from './challenge.ts';
import { thinkTask } from './computer.ts';
import { extrasOf, gameCommand } from './game-command.ts';
import { pressJoin } from './guests.ts';
import { pressPanel, pressSeat } from './panel.ts';
import { boardCommand, playCommand, pressPlay } from './play.ts';
import { pressResign, resignCommand } from './resign.ts';
import { pressAddToStory } from './side-match.ts';
import { timerTask } from './timer.ts';
import { pressAnswerUndo, pressUndo } from './undo.ts';

export const matches: Feature = {
  commands: [playCommand, boardCommand, resignCommand, ...GAMES.map(gameCommand)],
  presses: [
    ...[pressPlay, pressPanel, pressSeat, pressJoin],
    ...[pressChallenge, pressAccept, pressAcceptWith, pressDecline, pressRematch, pressAddToStory],
    ...[pressUndo, pressAnswerUndo, pressResign],
    ...GAMES.flatMap((module) => extrasOf(module).presses ?? []),
  ],
  tasks: [thinkTask, timerTask],
};
