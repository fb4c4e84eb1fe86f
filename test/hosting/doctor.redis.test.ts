import { Redis } from 'ioredis';
import { expect, inject, it, onTestFinished } from 'vitest';
import { checkDiscord } from '../../src/hosting/check-discord.ts';
import { checkStore } from '../../src/hosting/check-store.ts';
import { SandboxServer } from '../../src/sandbox/server/server.ts';
import { longtable } from '../support/cli.ts';
import { startRedis } from '../support/redis-server.ts';
import { scratchFolder } from '../support/scratch.ts';

const statuses = (findings) => Object.fromEntries(findings.map(({ check, status }) => [check, status]));

async function standIn() {
  const discord = await SandboxServer.start();
  onTestFinished(() => discord.close());
  return discord;
}

it('longtable doctor fails on a refused token and on a Redis that forgets, and shows no secret', async () => {
  const env = { DISCORD_TOKEN: 'wrong.hunter2', DISCORD_API_URL: (await standIn()).api, REDIS_URL: inject('redisUrl') };
  const { status, stdout } = await longtable(['doctor', '--json'], { env });
  const { ok, checks } = JSON.parse(stdout);
  expect([status, ok]).toEqual([1, false]);
  expect(statuses(checks)).toEqual({
    token: 'failed',
    fonts: 'ok',
    store: 'ok',
    persistence: 'failed',
    eviction: 'ok',
  });
  expect(stdout).not.toContain('hunter2');
});

it('the doctor names the server that lacks a permission, even past the first 200', async () => {
  const discord = await standIn();
  const guilds = Array.from({ length: 205 }, (_, n) => discord.admin.addGuild(`server ${n}`));
  expect(statuses(await checkDiscord(discord))).toMatchObject({ token: 'ok', intent: 'ok', permissions: 'ok' });

  const last = guilds.reduce((a, b) => (BigInt(a.id) > BigInt(b.id) ? a : b));
  for (const role of ['@everyone', 'Longtable']) discord.admin.setRole(role, ['ViewChannel'], [], last);
  expect((await checkDiscord(discord)).at(-1)).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(`^"${last.name}" lacks .*AttachFiles`),
  });
});

it('the doctor tells a durable Redis from one that may lose a second, or evict', async () => {
  const durable = ['--dir', scratchFolder(), '--appendonly', 'yes', '--appendfsync', 'always'];
  const { url: redisUrl, stop } = await startRedis(inject('programs').redis, durable);
  onTestFinished(stop);
  expect(statuses(await checkStore({ redisUrl }))).toEqual({ store: 'ok', persistence: 'ok', eviction: 'ok' });

  const redis = new Redis(redisUrl);
  await redis.config('SET', 'appendfsync', 'everysec');
  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
  redis.disconnect();
  expect(statuses(await checkStore({ redisUrl }))).toMatchObject({ persistence: 'warning', eviction: 'failed' });
});
