import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { holds } from '../../src/discord/shards.ts';
import { SandboxServer } from '../../src/sandbox/server/server.ts';
import { openStore } from '../../src/store/open.ts';
import { describeStore } from '../store/contract.ts';
import { launch } from '../support/cli.ts';
import { startCluster } from '../support/redis-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'longtable-cluster-'));
let cluster;
beforeAll(async () => {
  cluster = await startCluster(inject('programs').redis, folder);
  return () => cluster.stop();
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describeStore('the store on a Redis Cluster', () => {
  const prefix = randomUUID();
  return (namespace = 'test') => openStore({ redisUrl: cluster.url, folder: '', namespace: prefix + namespace });
});

async function botOnShard(discord, shard) {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.api,
    // One node is enough to find the others.
    REDIS_URL: cluster.nodes[shard].url,
    LONGTABLE_SHARD_COUNT: '2',
    LONGTABLE_SHARDS: String(shard),
    LONGTABLE_MONITOR_PORT: '0',
  };
  const bot = launch(['start'], { env });
  await expect.poll(() => bot.said.stdout, { timeout: 100_000 }).toContain('/metrics');
  const [address] = bot.said.stdout.match(/http:\S+(?=\/health)/);
  return { ...bot, get: (path) => fetch(address + path) };
}

it('two bots share the shards, the jobs and the users of a three-node cluster, and say how they are', async () => {
  const discord = await SandboxServer.start({ shards: 2, deadlines: { callbackMs: 60_000 } });
  onTestFinished(() => discord.close());
  const tables = Array.from({ length: 9 }, (_, number) => {
    const guild = discord.admin.addGuild(`Server ${number}`);
    const [ann, bob] = ['ann', 'bob'].map((name) => discord.chat.person(name, guild));
    const shard = holds({ ids: [0], count: 2 }, guild.id) ? 0 : 1;
    return { ann, bob, shard, channel: discord.chat.channel('table', guild) };
  });
  const [first, second] = [0, 1].map((shard) => tables.find((table) => table.shard === shard));
  const bots = await Promise.all([0, 1].map((shard) => botOnShard(discord, shard)));
  const shown = ({ ann, channel }) =>
    ann
      .messages(channel)
      .map(({ text }) => text)
      .join('\n');
  const poll = (read) => expect.poll(read, { timeout: 60_000 });

  // A macro saved through one process is rolled through both.
  await first.ann.run(first.channel, 'macro save', { name: 'axe', dice: '1d1+41' });
  await poll(() => shown(first)).toContain('axe');
  for (const table of tables) {
    await table.ann.run(table.channel, 'roll', { dice: 'axe' });
    await poll(() => shown(table)).toContain('42');
  }
  for (const { client } of cluster.nodes) expect(await client.keys('*bot*')).not.toEqual([]);
  expect(discord.commandPuts).toBe(1);
  const health = await Promise.all(bots.map(async ({ get }) => (await get('/health')).json()));
  expect(health).toMatchObject(Array(2).fill({ ok: true, gateway: true, store: true }));
  expect(health[0].servers + health[1].servers).toBe(tables.length + 1);
  const metrics = await (await bots[1].get('/metrics')).text();
  const rolled = tables.filter(({ shard }) => shard === 1).length;
  expect(metrics).toContain(`longtable_interaction_seconds_count{kind="command",outcome="done"} ${rolled}\n`);

  // The second process is stopped while it owes a position, which the first then shows for it.
  await second.ann.run(second.channel, 'capsule start');
  await poll(() => shown(second)).toContain('Anyone may accept');
  const posting = { on: new RegExp(`^POST /channels/${second.channel.id}/messages`), times: Infinity };
  discord.faults.fail(posting);
  await second.bob.press(second.bob.messages(second.channel).at(-1), 'Accept');
  bots[1].child.kill('SIGTERM');
  expect((await bots[1].finished).status).toBe(0);
  const pictures = () => second.ann.messages(second.channel).flatMap(({ files }) => files);
  expect([shown(second), pictures()]).toEqual([expect.stringContaining('begins'), []]);
  discord.faults.clear();
  await poll(pictures).toHaveLength(1);

  await cluster.stop();
  await first.ann.run(first.channel, 'roll', { dice: 'd6' });
  await poll(() => shown(first)).toContain('Nothing was changed');
  expect((await bots[0].get('/health')).status).toBe(503);
  expect(await (await bots[0].get('/metrics')).text()).toContain('longtable_store_up 0');
  expect(discord.violations).toEqual([]);
}, 240_000);
