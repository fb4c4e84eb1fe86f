/** `npm run chaos`. Exit status: 0 all held, 1 a check failed, 2 it could not run. */
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/output.ts';
import { SECOND } from '../src/clock.ts';
import { findRedis } from '../test/support/programs.ts';
import { Host } from './host.ts';
import { figuresOf, misconductIn, verdictsOn } from './report.ts';
import { Trial } from './trial.ts';

const ACTIONS_A_ROUND = 400;
const ACTIONS_A_LINE = 250;

const { seed, actions, servers } = new Command('npm run chaos --')
  .description('play through faults, on a Redis and a sandbox of its own, and check that nothing was lost')
  .option('--actions <n>', 'how many actions to have acknowledged', wholeNumber(1, 100_000), 10_000)
  .option('--servers <n>', 'how many servers, each with a table for every system', wholeNumber(2, 100), 4)
  .option('--seed <seed>', "for the players' choices and the faults", 'chaos')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<{ seed: string; actions: number; servers: number }>();

const redis = findRedis();
if (!redis) {
  console.error('The chaos run needs redis-server on the PATH.');
  process.exit(2);
}

const host = await Host.start(redis);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => host.close().finally(() => process.exit(2)));
const elapsed = (): string => `${Math.round(performance.now() / SECOND)} s`;
try {
  const rounds = Math.ceil(actions / ACTIONS_A_ROUND);
  const trial = new Trial(host, { seed, actions, servers, rounds, isHurried: false });
  await trial.play((done) => done % ACTIONS_A_LINE === 0 && console.error(`${done} actions, ${elapsed()}`));
  const figures = figuresOf(trial);
  const stops = (await trial.recover()).flatMap((status) => (status === 0 ? [] : [`SIGTERM gave status ${status}`]));
  const findings = { ...(await trial.check()), conduct: [...stops, ...misconductIn(trial)] };
  console.log([...figures, ...verdictsOn(findings), `It took ${elapsed()}.`].join('\n'));
  if (Object.values(findings).flat().length > 0) process.exitCode = 1;
} finally {
  await host.close();
}
