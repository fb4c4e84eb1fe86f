/** Finds the two programs that some suites need. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const REDIS_FOLDER = resolve('node_modules/.cache/longtable-redis');
const REDIS_PACKAGES = ['redis-server', 'redis-tools', 'libjemalloc2', 'liblzf1', 'libatomic1'];

export interface Program {
  path: string;
  env?: Record<string, string>;
}

export function findChromium(): Program | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const installed = [process.env.CHROMIUM, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'];
  const path = [installed[0], ...names.map(onPath), installed[1]].find((each) => each && existsSync(each));
  return path ? { path } : undefined;
}

export function findRedis(): Program | undefined {
  const path = onPath('redis-server');
  return path ? { path } : (unpackedRedis() ?? downloadRedis());
}

function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

function unpackedRedis(): Program | undefined {
  const path = join(REDIS_FOLDER, 'usr/bin/redis-server');
  if (!existsSync(path)) return undefined;
  const libraries = join(REDIS_FOLDER, 'usr/lib');
  const env = {
    LD_LIBRARY_PATH: readdirSync(libraries)
      .map((name) => join(libraries, name))
      .join(':'),
  };
  return spawnSync(path, ['--version'], { env }).status === 0 ? { path, env } : undefined;
}

/** On Debian, its own packages can be fetched and unpacked without root. */
function downloadRedis(): Program | undefined {
  if (!onPath('apt-get') || !onPath('dpkg')) return undefined;
  console.error('Fetching a private redis-server for the tests…');
  const scratch = join(REDIS_FOLDER, 'apt');
  for (const folder of ['lists/partial', 'cache/archives/partial'])
    mkdirSync(join(scratch, folder), { recursive: true });
  const run = (command: string, ...args: string[]) =>
    spawnSync(command, args, { cwd: scratch, stdio: 'ignore', timeout: 120_000 }).status === 0;
  const apt = (...args: string[]) =>
    run('apt-get', '-o', `Dir::State::Lists=${scratch}/lists`, '-o', `Dir::Cache=${scratch}/cache`, ...args);

  apt('update');
  if (apt('download', ...REDIS_PACKAGES)) {
    for (const file of readdirSync(scratch).filter((name) => name.endsWith('.deb')))
      run('dpkg', '-x', file, REDIS_FOLDER);
  }
  rmSync(scratch, { recursive: true, force: true });
  return unpackedRedis();
}
