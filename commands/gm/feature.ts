import { GAMES } from '../games.ts';
import type { Feature } from '../kit/feature.ts';
import { extrasOf } from '../match/game-command.ts';
import { awayCommand } from '../waiting/gm-away.ts';
import { lendCommand } from '../waiting/gm-lend.ts';
import { replaceCommand } from '../waiting/gm-replace.ts';
import { adjustCommand, restCommand } from './adjust.ts';
import { computerCommand } from './computer.ts';
import { correctCommand } from './correct.ts';
import { noteCommand, pressDeleteNote, pressScreen, screenCommand } from './screen.ts';
import { skipCommand } from './skip.ts';

const subcommands = [
  screenCommand,
  adjustCommand,
  skipCommand,
  restCommand,
  noteCommand,
  awayCommand,
  lendCommand,
  replaceCommand,
  computerCommand,
  ...GAMES.flatMap((module) => extrasOf(module).gmCommands ?? []),
];

export const gmTools: Feature = {
  commands: [{ name: 'gm', text: 'command-gm', subcommands }, correctCommand],
  presses: [pressScreen, pressDeleteNote],
};
