import type { Feature } from '../kit/feature.ts';
import { absenceCommands } from '../waiting/gm-commands.ts';
import { adjustCommand, restCommand } from './adjust.ts';
import { correctCommand } from './correct.ts';
import { noteCommand, pressDeleteNote, pressScreen, screenCommand } from './screen.ts';
import { skipCommand } from './skip.ts';

const subcommands = [screenCommand, adjustCommand, skipCommand, restCommand, noteCommand, ...absenceCommands];

export const gmTools: Feature = {
  commands: [{ name: 'gm', text: 'command-gm', subcommands }, correctCommand],
  presses: [pressScreen, pressDeleteNote],
};
