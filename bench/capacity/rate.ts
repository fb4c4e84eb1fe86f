/** The highest steady rate of actions with pictures at which one process defers or misses no answer. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.ts';
import type { Row } from '../benchmark.ts';
import { hasPicture, requireAnswer } from '../rig/bot.ts';
import { Duel } from '../rig/duel.ts';
import { withRig } from '../rig/rig.ts';
import { TABLES_A_SERVER } from '../rig/stock.ts';

const FLAT_OUT_SECONDS = 10;
const FLAT_OUT_AT_ONCE = 10;
const HELD_SECONDS = 30;
const STEP_DOWN = 0.9;

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const bot = await rig.longtable(await rig.database());
    const duels = Array.from({ length: TABLES_A_SERVER }, (_, number) => new Duel(bot, number));
    for (const duel of duels) await duel.play(1);
    for (let rate = await flatOut(duels); rate >= 1; rate = Math.floor(rate * STEP_DOWN)) {
      await bot.settle();
      const slowestMs = await slowestAt(rate, duels);
      if (slowestMs === undefined) continue;
      return [
        { work: `actions with pictures held for ${HELD_SECONDS} s with none late`, unit: 'a second', ours: rate },
        { work: 'the slowest answer at that rate', unit: 'ms', ours: slowestMs },
      ];
    }
    throw new Error('Answers were late at every rate');
  });
}

/** No rate above this can be held for long, though a queue would hide that for a while. */
async function flatOut(duels: readonly Duel[]): Promise<number> {
  const start = performance.now();
  let done = 0;
  const free = [...duels];
  const keepActing = async (): Promise<void> => {
    for (let duel = free.shift(); duel && performance.now() - start < FLAT_OUT_SECONDS * SECOND; duel = free.shift()) {
      await act(duel);
      free.push(duel);
      done++;
    }
  };
  await Promise.all(Array.from({ length: FLAT_OUT_AT_ONCE }, keepActing));
  return Math.floor((done * SECOND) / (performance.now() - start));
}

/** Actions fall due by the clock, however the bot is doing. Undefined if one was late, or no table was free to make it. */
async function slowestAt(rate: number, duels: readonly Duel[]): Promise<number | undefined> {
  const free = [...duels];
  const acting: Promise<number>[] = [];
  const start = performance.now();
  while (acting.length < rate * HELD_SECONDS) {
    const wait = start + (acting.length * SECOND) / rate - performance.now();
    if (wait > 0) await sleep(wait);
    const duel = free.shift();
    if (!duel) return Promise.all(acting).then(() => undefined);
    acting.push(act(duel).finally(() => free.push(duel)));
  }
  const slowest = Math.max(...(await Promise.all(acting)));
  return Number.isFinite(slowest) ? slowest : undefined;
}

async function act(duel: Duel): Promise<number> {
  return requireAnswer(await duel.give(await duel.nextOrder()), hasPicture).ms;
}
