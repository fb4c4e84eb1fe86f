/** Starts what a benchmark needs, each thing on loopback and with a folder of its own, and stops it all afterwards. */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { packagePath } from '../../src/package-root.ts';
import { SandboxServer } from '../../src/sandbox/server/server.ts';
import type { WorldData } from '../../src/sandbox/world/data.ts';
import { RedisStore } from '../../src/store/redis.ts';
import { findRedis } from '../../test/support/programs.ts';
import { startRedis } from '../../test/support/redis-server.ts';
import { Bot, type Database, NAMESPACE } from './bot.ts';

/** No rewrite of the log may start in the middle of a measurement. */
const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--auto-aof-rewrite-percentage', '0'];
/** A few users play at a machine's pace. */
const NO_RATE_LIMITS = { LONGTABLE_USER_RATE: '1000000', LONGTABLE_SERVER_RATE: '1000000' };
const LARGEST_FILE_KEPT = 10_000;
const PATIENCE_MS = 60_000;

export async function withRig<Value>(work: (rig: Rig) => Promise<Value>): Promise<Value> {
  const rig = new Rig();
  const interrupt = (): void => void rig.close().finally(() => process.exit(2));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work(rig);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    await rig.close();
  }
}

export class Rig {
  readonly #undos: (() => unknown)[] = [];

  async database(): Promise<Database> {
    const program = findRedis();
    if (!program) throw new Error('The benchmarks need redis-server on the path');
    const { url, stop } = await startRedis(program, [...DURABLE, '--dir', this.#folder()]);
    this.#undos.push(stop);
    const [redis, store] = [new Redis(url), await RedisStore.open(url, NAMESPACE, PATIENCE_MS)];
    this.#undos.push(() => Promise.all([redis.disconnect(), store.close()]));
    return { url, redis, store };
  }

  /** `longtable start`, as a host runs it. */
  longtable(database: Database, world?: WorldData): Promise<Bot> {
    return this.#bot(database, [packagePath('dist/src/cli/main.js'), 'start'], world);
  }

  floor(database: Database): Promise<Bot> {
    return this.#bot(database, [fileURLToPath(new URL('../floor.js', import.meta.url))]);
  }

  async close(): Promise<void> {
    for (const undo of this.#undos.splice(0).reverse()) await undo();
  }

  async #bot(database: Database, [script, ...args]: [string, ...string[]], data?: WorldData): Promise<Bot> {
    const sandbox = await SandboxServer.start({ data, files: new SmallFiles(), openApiFile: '' });
    this.#undos.push(() => sandbox.close());
    // Neither this process's environment nor a `.env` file reaches the bot.
    const env = {
      NODE_ENV: 'production',
      DISCORD_TOKEN: sandbox.token,
      DISCORD_API_URL: sandbox.api,
      REDIS_URL: database.url,
      LONGTABLE_MONITOR_PORT: '0',
      LONGTABLE_LOG: 'warn',
      ...NO_RATE_LIMITS,
    };
    const stdio = ['ignore', 'pipe', 'inherit', 'ipc'] as const;
    const child = fork(script, args, { cwd: this.#folder(), env, stdio: [...stdio], serialization: 'advanced' });
    const exited = once(child, 'exit');
    this.#undos.push(() => {
      if (child.connected) child.disconnect();
      child.kill();
      return exited;
    });
    await untilRunning(child);
    return new Bot(sandbox, database, child);
  }

  #folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'longtable-bench-'));
    this.#undos.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }
}

/** Nobody looks at the pictures, and they would come to gigabytes. */
class SmallFiles extends Map<string, Uint8Array> {
  override set(id: string, bytes: Uint8Array): this {
    return bytes.length <= LARGEST_FILE_KEPT ? super.set(id, bytes) : this;
  }
}

/** Either bot says nothing until it is ready. */
function untilRunning(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    child.stdout?.on('data', resolve);
    child.once('exit', () => reject(new Error('A bot did not start')));
  });
}
