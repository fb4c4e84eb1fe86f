import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { startRedis } from '../support/redis-server.ts';
import { playsTheExamples } from './examples.ts';

describe('on Redis, the command line', () => {
  let server;
  beforeAll(async () => {
    server = await startRedis(inject('programs').redis);
  });
  afterAll(() => server.stop());

  playsTheExamples(() => ({ REDIS_URL: server.url }));

  it('really wrote there, and left nothing behind', async () => {
    const redis = new Redis(server.url);
    expect(await redis.info('commandstats')).toContain('cmdstat_hset');
    expect(await redis.dbsize()).toBe(0);
    redis.disconnect();
  });
});
