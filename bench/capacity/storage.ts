/** What Redis holds for one server, each of whose tables has a match in play with a full history to undo. */
import type { Row } from '../benchmark.ts';
import { Duel } from '../rig/duel.ts';
import { withRig } from '../rig/rig.ts';
import { TABLES_A_SERVER } from '../rig/stock.ts';

const ACTIONS = 30;
/** One for each map. Tables share no record, so the rest would cost the same. */
const PLAYED = 8;

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const database = await rig.database();
    const bot = await rig.longtable(database);
    for (let number = 0; number < PLAYED; number++) await new Duel(bot, number).play(ACTIONS);
    await bot.settle();
    const { redis } = database;
    const sizes = await Promise.all((await redis.keys('*')).map((key) => redis.memory('USAGE', key, 'SAMPLES', 0)));
    const bytes = sizes.reduce((sum: number, size) => sum + (size ?? 0), 0) * (TABLES_A_SERVER / PLAYED);
    return [{ work: `Redis memory for a server of 100 matches, ${ACTIONS} actions in`, unit: 'MB', ours: bytes / 1e6 }];
  });
}
