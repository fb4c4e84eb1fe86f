import { readdirSync } from 'node:fs';
import { startRedis } from './redis-server.ts';

const HOW_TO_GET = {
  redis: 'Install Redis (apt install redis-server, or brew install redis), so that redis-server is on the PATH.',
  chromium: 'Install Chromium (apt install chromium), or set CHROMIUM to the path of Chrome.',
};

/** Starts a private Redis. Suites whose program is missing are left out with a notice, which in CI is a failure. */
export default async function setup(project) {
  const { programs } = project.config.provide;
  const notice = Object.entries(HOW_TO_GET)
    .filter(([name]) => !programs[name])
    .map(([name, advice]) => `Left out, for lack of ${name}:\n${suitesNeeding(name)}\n${advice}`)
    .join('\n\n');
  if (notice && process.env.CI === 'true') throw new Error(`CI runs every suite.\n${notice}`);

  const redis = programs.redis && (await startRedis(programs.redis));
  project.provide('redisUrl', redis?.url);
  project.provide('chromium', programs.chromium?.path);
  return async () => {
    await redis?.stop();
    if (notice) console.error(`\n${notice}\n`);
  };
}

function suitesNeeding(name: string) {
  return readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(`.${name}.test.ts`))
    .map((file) => `  test/${file}`)
    .join('\n');
}
