#!/usr/bin/env node
/** The `longtable` command. Exit status: 0 done, 1 a check failed, 2 bad input. */
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../input-error.ts';
import { packagePath } from '../package-root.ts';
import { addDiceCommands } from './dice.ts';
import { addHostingCommands } from './hosting.ts';
import { wholeNumber } from './output.ts';

const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('longtable').description(description).version(version).exitOverride();

// Each command is loaded only when it is run, so that the quick ones do not wait for discord.js.
program
  .command('start')
  .description('run the bot: on Discord with DISCORD_TOKEN, and otherwise on the sandbox')
  .option('--sandbox <name>', 'open this kept sandbox in the web page, even if there is a token')
  .action(async (options) => (await import('./start.ts')).start(options));

program
  .command('script')
  .description('play a script on the sandbox')
  .argument('<file>', 'the script, or - to read standard input line by line')
  .option('--seed <seed>', 'make the run repeatable')
  .option('--out <dir>', 'save pictures and files in this folder')
  .option('--sandbox <name>', 'keep the data under this name, for a later script to carry on from')
  .option('--json', 'print a line of JSON for each thing shown and each step done')
  .action(async (file, options) => (await import('./script.ts')).script(file, options));

program
  .command('check')
  .description('read a file as the bot would, and list its problems')
  .argument('<kind>', 'what the file holds: sheet, deck or pack')
  .argument('<file>', 'the file')
  .option('--game <game>', 'the game that a deck is for; without it, each is tried')
  .option('--pack <file>', 'a pack whose content the file may use; may be repeated', repeated)
  .option('--language <language>', 'en, fr, es or ru: for the messages, and the hint for an old encoding', 'en')
  .option('--json', 'print JSON alone')
  .action(async (kind, file, options) => (await import('./check.ts')).check(kind, file, options));

program
  .command('simulate')
  .description('play matches without people, and count the results')
  .argument('<game>', 'the id of a game, such as capsule')
  .requiredOption('--games <n>', 'how many matches', wholeNumber(1, 1_000_000))
  .requiredOption('--seats <a,b>', 'the two players, each random, easy or hard')
  .option('--steps <n>', "hard's steps for each decision; easy has a tenth", wholeNumber(1, 100_000_000))
  .option('--option <name=value>', "an option of the game's start command; may be repeated", repeated)
  .option('--seed <seed>', 'make the run repeatable')
  .option('--json', 'print JSON alone')
  .action(async (game, options) => (await import('./simulate.ts')).simulate(game, options));

addDiceCommands(program);
addHostingCommands(program);

// A reader such as `head` may leave early. The work still ends properly, and clears its temporary files.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync(commandFirst(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** `--json` may also come before the command's name. */
function commandFirst([first, second, ...rest]: string[]): string[] {
  const words = first === '--json' && second ? [second, first, ...rest] : [first, second, ...rest];
  return words.filter((word) => word !== undefined);
}
