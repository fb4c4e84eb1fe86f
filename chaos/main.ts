/** `npm run chaos`. Exit status: 0 all held, 1 a check failed, 2 it could not run. */
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/output.ts';
import { MINUTE, SECOND } from '../src/clock.ts';
import { findRedis } from '../test/support/programs.ts';
import { Host } from './host.ts';
import { figuresOf, misconductIn, verdictsOn } from './report.ts';
import { type Plan, Trial } from './trial.ts';

const plan = new Command('npm run chaos --')
  .description('play through faults, on a Redis and a sandbox of its own, and check that nothing was lost')
  .option('--actions <n>', 'how many actions to have acknowledged', wholeNumber(1, 100_000), 10_000)
  .option('--servers <n>', 'how many servers, each with a table for every system', wholeNumber(2, 100), 4)
  .option('--rounds <n>', 'how often to kill a bot, kill Redis and drop the gateway', wholeNumber(0, 1000), 25)
  .option('--seed <seed>', "for the players' choices and the faults", 'chaos')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<Omit<Plan, 'isHurried'>>();

const redis = findRedis();
if (!redis) {
  console.error('The chaos run needs redis-server on the PATH.');
  process.exit(2);
}

const host = await Host.start(redis);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => host.close().finally(() => process.exit(2)));
const elapsed = (): string => `${Math.round(performance.now() / SECOND)} s`;
try {
  const trial = new Trial(host, { ...plan, isHurried: false });
  const progress = setInterval(() => console.error(`${elapsed()}: ${figuresOf(trial).join('. ')}`), MINUTE);
  await trial.play().finally(() => clearInterval(progress));
  const figures = figuresOf(trial);
  const stops = (await trial.recover()).flatMap((status) => (status === 0 ? [] : [`SIGTERM gave status ${status}`]));
  const findings = { ...(await trial.check()), conduct: [...stops, ...misconductIn(trial)] };
  console.log([...figures, ...verdictsOn(findings), `It took ${elapsed()}.`].join('\n'));
  if (Object.values(findings).flat().length > 0) process.exitCode = 1;
} finally {
  await host.close();
}
