import { defineConfig } from 'vitest/config';
import { findChromium, findRedis } from './test/support/programs.ts';

const programs = { redis: findRedis(), chromium: findChromium() };

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: Object.entries(programs).flatMap(([name, found]) => (found ? [] : [`**/*.${name}.test.ts`])),
    provide: { programs },
    globalSetup: ['test/support/global-setup.ts'],
    // Empty values hide the host's own, in the environment and in .env, so no test can reach a real store or bot.
    env: { REDIS_URL: '', DISCORD_TOKEN: '', DISCORD_API_URL: '' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
