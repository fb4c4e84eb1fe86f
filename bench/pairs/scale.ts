/** The same requests at the same position, on a small store and on a large one. Each has its own Redis and its own bot. */
import { strictEqual } from 'node:assert';
import type { Row } from '../benchmark.ts';
import { type Bot, requireAnswer } from '../rig/bot.ts';
import { Duel } from '../rig/duel.ts';
import { type Rig, withRig } from '../rig/rig.ts';
import { addTables, copyStore, lengthenLog, standingRecords, TABLES_A_SERVER, write } from '../rig/stock.ts';
import { interleave, median } from '../sampling.ts';

const SMALL = { tables: 100, entries: 100 };
const LARGE = { tables: 100_000, entries: 10_000 };
/** They fill the first page of a recap, and leave room in the small log for a match to begin. */
const ROLLS = 80;
const ROUNDS = { warmUp: 100, measured: 300 };

/** Each gives its time, and its answer if that is the same on both stores but for its figures. */
type Requests = Record<'an action' | 'a recap' | '`/inbox`', () => Promise<{ ms: number; text?: string }>>;

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const model = await playModel(rig);
    const [small, large] = [await stocked(rig, model, SMALL), await stocked(rig, model, LARGE)];
    const rows: Row[] = [];
    for (const work of Object.keys(small) as (keyof Requests)[]) {
      const [smalls, larges] = await interleave(ROUNDS, small[work], large[work]);
      strictEqual(larges[0]?.text, smalls[0]?.text);
      rows.push({
        work: `${work}, with 100,000 tables and 10,000 entries`,
        unit: 'ms',
        ours: median(larges.map(({ ms }) => ms)),
        beside: { name: '100 and 100', value: median(smalls.map(({ ms }) => ms)) },
        target: { atMost: 1.2 },
      });
    }
    return rows;
  });
}

/** A table whose log has some rolls, and then a match. */
async function playModel(rig: Rig): Promise<Bot> {
  const bot = await rig.longtable(await rig.database());
  const duel = new Duel(bot, 0);
  const roller = bot.sandbox.chat.person('ann0');
  for (let roll = 0; roll < ROLLS; roll++) await roller.run(duel.channel, 'roll', { dice: '2d6+3 to climb the wall' });
  await duel.play(5);
  await bot.settle();
  return bot;
}

async function stocked(rig: Rig, model: Bot, { tables, entries }: typeof SMALL): Promise<Requests> {
  const database = await rig.database();
  const { store } = database;
  const serverId = model.sandbox.chat.home.id;
  await copyStore(model.database.store, store);
  const table = await standingRecords(store, serverId);

  const bot = await rig.longtable(database, structuredClone(model.sandbox.world.data));
  const duel = new Duel(bot, 0);
  await lengthenLog(store, serverId, duel.channel.id, entries);
  await duel.play(1);
  const move = await duel.nextMove();
  await bot.settle();
  const position = await standingRecords(store, serverId);

  await addTables(store, serverId, table, TABLES_A_SERVER - 1);
  for (let server = 1; server < tables / TABLES_A_SERVER; server++) {
    await addTables(store, `server-${server}`, table, TABLES_A_SERVER);
  }

  const ask = async (name: string, command: string, expected: string) => {
    const timed = await bot.time(bot.sandbox.chat.person(name), duel.channel, command);
    await bot.settle();
    return {
      ms: requireAnswer(timed, ({ text }) => text.includes(expected)).ms,
      text: timed.message?.text.replace(/\d+/g, '0'),
    };
  };
  return {
    async 'an action'() {
      const { bothMs } = await duel.giveAndWatch(move);
      await bot.settle();
      // The move is taken back, so that it can be made again and the log keeps its length.
      await write(store, serverId, position);
      return { ms: bothMs };
    },
    'a recap': () => ask('newcomer', 'recap', 'climb the wall'),
    '`/inbox`': () => ask(move.player, 'inbox', 'Capsule Monsters'),
  };
}
