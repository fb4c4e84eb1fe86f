import { defineConfig } from 'vitest/config';
import { findChromium, findRedis } from './test/support/programs.ts';

const programs = { redis: findRedis(), chromium: findChromium() };
const leftOut = Object.entries(programs).flatMap(([name, found]) => (found ? [] : [`**/*.${name}.test.ts`]));

/** These replace a module, which no other file may see. */
const MOCKING = ['test/story/export.test.ts', 'test/renderers/portrait.test.ts'];

const common = {
  // Empty values hide the host's own, in the environment and in .env, so no test can reach a real store or bot.
  env: { REDIS_URL: '', DISCORD_TOKEN: '', DISCORD_API_URL: '' },
  maxWorkers: '100%',
  restoreMocks: true,
  unstubEnvs: true,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    provide: { programs },
    globalSetup: ['test/support/global-setup.ts'],
    projects: [
      // Loading the bot afresh for each file would take longer than most files' tests.
      {
        test: {
          ...common,
          name: 'shared',
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: [...leftOut, ...MOCKING],
        },
      },
      { test: { ...common, name: 'isolated', include: MOCKING } },
    ],
  },
});
