/** Everything that the bot answers to. */
import { GAMES } from './games.ts';
import { helpFor } from './help.ts';
import type { Command, CommandGroup } from './kit/command.ts';
import type { PressHandler } from './kit/control.ts';
import { pressAccept, pressChallenge, pressDecline, pressRematch } from './match/challenge.ts';
import { gameCommand } from './match/game-command.ts';
import { pressPanel } from './match/panel.ts';
import { boardCommand, playCommand, pressPlay } from './match/play.ts';
import { pressResign, resignCommand } from './match/resign.ts';
import { pressAnswerUndo, pressUndo, undoCommand } from './match/undo.ts';
import { pressRules, rulesCommand } from './rules.ts';

const explained = [playCommand, boardCommand, undoCommand, resignCommand, rulesCommand, ...GAMES.map(gameCommand)];
const help = helpFor(explained);

export const COMMANDS: readonly (Command | CommandGroup)[] = [help.command, ...explained];

export const PRESS_HANDLERS: readonly PressHandler[] = [
  pressPlay,
  pressPanel,
  pressChallenge,
  pressAccept,
  pressDecline,
  pressRematch,
  pressUndo,
  pressAnswerUndo,
  pressResign,
  pressRules,
  help.press,
];
