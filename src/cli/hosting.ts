import type { Command } from 'commander';
import { InputError } from '../input-error.ts';

const JSON_HELP = 'print JSON alone';

/** Adds `backup`, `restore` and `doctor`. Each is loaded only when it is run. */
export function addHostingCommands(program: Command): void {
  program
    .command('backup')
    .description('save every record and job in a file, even while the bot runs')
    .argument('<file>', 'the file to write')
    .option('--sandbox <name>', "back up this kept sandbox, and not the bot's own store")
    .option('--json', JSON_HELP)
    .action((file, options) => reporting(options, async () => (await import('./backup.ts')).backup(file, options)));

  program
    .command('restore')
    .description('read a backup into the store: Redis with REDIS_URL, and otherwise the embedded file')
    .argument('<file>', 'the backup')
    .option('--sandbox <name>', "restore into this kept sandbox, and not the bot's own store")
    .option('--replace', 'replace what the store holds, after saving that in the data folder')
    .option('--json', JSON_HELP)
    .action((file, options) => reporting(options, async () => (await import('./backup.ts')).restore(file, options)));

  program
    .command('doctor')
    .description('check the token, the permissions, the fonts and the store')
    .option('--json', JSON_HELP)
    .action((options) => reporting(options, async () => (await import('./doctor.ts')).doctor(options)));
}

/** With `--json`, a refusal is on standard output too, for whatever reads that. */
async function reporting({ json }: { json?: boolean }, run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (json && error instanceof InputError) console.log(JSON.stringify({ ok: false, error: error.message }));
    throw error;
  }
}
