/** `npm run bench [-- --check] [NAME…]`. Exit status: 0 done, 1 a target missed under `--check`, 2 could not measure. */
import { Argument, Command } from 'commander';
import { type Benchmark, isMissed, type Row } from './benchmark.ts';
import { printTable } from './report.ts';

// The peers read this as they load, so the benchmarks are loaded afterwards.
process.env.NODE_ENV = 'production';

const BENCHMARKS: Record<string, () => Promise<{ measure: Benchmark }>> = {
  engine: () => import('./pairs/engine.ts'),
  dice: () => import('./pairs/dice.ts'),
  test: () => import('./pairs/test.ts'),
  move: () => import('./pairs/move.ts'),
  scale: () => import('./pairs/scale.ts'),
  memory: () => import('./pairs/memory.ts'),
  rate: () => import('./capacity/rate.ts'),
  storage: () => import('./capacity/storage.ts'),
};

const program = new Command('npm run bench --')
  .addArgument(new Argument('[names...]', 'which to run; all by default').choices(Object.keys(BENCHMARKS)))
  .option('--check', 'exit with 1 if a target is missed')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

try {
  const rows: Row[] = [];
  for (const [name, load] of Object.entries(BENCHMARKS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await (await load()).measure()));
  }
  printTable(rows);
  if (program.opts().check && rows.some(isMissed)) process.exitCode = 1;
} catch (error) {
  console.error(error);
  process.exitCode = 2;
}
