/** Resident memory, with no forced collection, as both bots answer the same number of actions at as many tables. */
import type { Row } from '../benchmark.ts';
import type { Bot } from '../rig/bot.ts';
import { Duel } from '../rig/duel.ts';
import { boardInFullColour, moveOnFloor } from '../rig/floor-table.ts';
import { withRig } from '../rig/rig.ts';
import { median } from '../sampling.ts';

const TABLES = 4;
const EARLY = 1000;
const LATE = 10_000;
/** Memory rises and falls with each collection, so a figure is the median of readings over the last 200 actions. */
const READINGS = 20;
const ACTIONS_A_READING = 10;

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const database = await rig.database();
    const [longtable, floor] = [await rig.longtable(database), await rig.floor(database)];
    const duels = Array.from({ length: TABLES }, (_, number) => new Duel(longtable, number));
    await floor.hold(boardInFullColour((await new Duel(longtable, 0).nextOrder()).view));
    const [ours, theirs] = await Promise.all([
      watch(
        longtable,
        duels.map((duel) => () => duel.play(1)),
      ),
      watch(
        floor,
        duels.map((_, table) => () => moveOnFloor(floor, table)),
      ),
    ]);
    const row = { work: 'memory after 10,000 actions with pictures', unit: 'MB', ours: ours(LATE) } as const;
    return [
      { ...row, beside: { name: 'the floor', value: theirs(LATE) }, target: { atMost: 3 } },
      { ...row, beside: { name: 'ours after 1,000', value: ours(EARLY) }, target: { atMost: 1.2 } },
    ];
  });
}

/** Keeps all the tables acting at once. Gives the bot's memory after any number of actions. */
async function watch(bot: Bot, tables: (() => Promise<unknown>)[]): Promise<(actions: number) => number> {
  const readings: number[] = [];
  let done = 0;
  await Promise.all(
    tables.map(async (act) => {
      while (done < LATE) {
        await act();
        if (++done % ACTIONS_A_READING === 0) readings.push(bot.residentMegabytes());
      }
    }),
  );
  return (actions) => median(readings.slice(0, actions / ACTIONS_A_READING).slice(-READINGS));
}
