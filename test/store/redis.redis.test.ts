import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { expect, inject, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { transact } from '../../src/store/transaction.ts';
import { freePort, startRedis } from '../support/redis-server.ts';
import { openServer } from '../support/server.ts';
import { describeStore } from './contract.ts';
import { COUNTER } from './counter.ts';

describeStore('the Redis store', () => {
  const prefix = randomUUID();
  return (namespace = 'test') => openStore({ redisUrl: inject('redisUrl'), folder: '', namespace: prefix + namespace });
});

async function ownRedis() {
  const server = await startRedis(inject('programs').redis);
  onTestFinished(() => server.stop());
  return server;
}

it('gives all the keys of a server one hash tag, and none an expiry', async () => {
  const { url } = await ownRedis();
  const store = await openStore({ redisUrl: url, folder: '', namespace: 'bot' });
  await transact(store, { scope: '1001' }, async (transaction) => {
    transaction.put(COUNTER, 'a', 1);
    transaction.schedule({ id: 'later', due: 1, payload: '' });
    transaction.schedule({ id: 'now', due: 0, payload: '' }, { take: true });
  });
  const redis = new Redis(url);
  const keys = await redis.keys('*');
  expect(keys.sort()).toEqual(
    ['commits', 'held', 'jobs', 'records:1001', 'waiting'].map((name) => `longtable:bot:{30}:${name}`),
  );
  expect(await Promise.all(keys.map((key) => redis.ttl(key)))).toEqual(keys.map(() => -1));
  redis.disconnect();
  await store.close();
});

it('names the setting, and not the password, when Redis cannot be reached', async () => {
  const redisUrl = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const { message } = await openStore({ redisUrl, folder: '', namespace: 'bot' }).catch((error) => error);
  expect(message).toMatch(/Redis at 127\.0\.0\.1:\d+ \(REDIS_URL\).*ECONNREFUSED/);
  expect(message).not.toContain('hunter2');
});

it('says that the outcome is unknown only when a commit was left unanswered', async () => {
  const server = await ownRedis();
  const store = await openStore({ redisUrl: server.url, folder: '', namespace: 'bot' });
  server.signal('SIGSTOP');
  const [read, write] = await Promise.allSettled([
    store.read('1', ['a']),
    transact(store, { scope: '1' }, async (transaction) => transaction.put(COUNTER, 'a', 1)),
  ]);
  expect([read.reason.outcome, write.reason.outcome]).toEqual(['unchanged', 'unknown']);
  await store.close();
});

it('tells a player that nothing was changed while Redis does not answer', async () => {
  const redis = await ownRedis();
  const { person, script, session, newest, answer } = await openServer({ redisUrl: redis.url });
  redis.signal('SIGSTOP');
  await person('ann').run(script.channel, 'capsule start');
  await expect.poll(() => newest('ann').text, { timeout: 20_000 }).toContain('Nothing was changed');
  redis.signal('SIGCONT');
  await session.settle();
  expect((await answer('bob: /play')).text).toContain('Nothing is waiting for you');
});
