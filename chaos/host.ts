import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { holds } from '../src/discord/shards.ts';
import { SandboxServer } from '../src/sandbox/server/server.ts';
import type { FileShelf } from '../src/sandbox/world/files.ts';
import { openStore } from '../src/store/open.ts';
import type { Store } from '../src/store/store.ts';
import type { Program } from '../test/support/programs.ts';
import { freePort, type RedisServer, startRedis } from '../test/support/redis-server.ts';
import { BotProcess } from './bot-process.ts';

export const SHARD_COUNT = 2;
/** These players are far faster than people. */
const RATE = '1000000';
/** For the run's own connection, which has no player waiting on it. */
const STORE_PATIENCE_MS = 30_000;

/** All that is running, on loopback: the sandbox, a Redis that keeps every write, and a bot for each shard. */
export class Host {
  /** Those that were stopped are kept for their logs. */
  readonly everyBot: BotProcess[] = [];
  #bots: BotProcess[] = [];

  static async start(program: Program): Promise<Host> {
    const folder = mkdtempSync(join(tmpdir(), 'longtable-chaos-'));
    const durably = ['--appendonly', 'yes', '--appendfsync', 'always', '--dir', folder];
    const port = await freePort();
    const launchRedis = (): Promise<RedisServer> => startRedis(program, durably, port);
    const redis = await launchRedis();
    const store = await openStore({ redisUrl: redis.url, folder, namespace: 'bot', timeoutMs: STORE_PATIENCE_MS });
    const discord = await SandboxServer.start({ shards: SHARD_COUNT, files: shelfWithoutPictures() });
    return new Host(discord, store, folder, redis, launchRedis);
  }

  private constructor(
    readonly discord: SandboxServer,
    readonly store: Store,
    private readonly folder: string,
    private redis: RedisServer,
    private readonly launchRedis: () => Promise<RedisServer>,
  ) {}

  get bots(): readonly BotProcess[] {
    return this.#bots;
  }

  /** A process for each of these ranges of shards. */
  startBots(...ranges: string[]): void {
    const { discord, redis, folder } = this;
    const settings = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.api,
      REDIS_URL: redis.url,
      LONGTABLE_SHARD_COUNT: String(SHARD_COUNT),
      LONGTABLE_USER_RATE: RATE,
      LONGTABLE_SERVER_RATE: RATE,
    };
    this.#bots = ranges.map((range) => new BotProcess({ ...settings, LONGTABLE_SHARDS: range }, folder));
    this.everyBot.push(...this.#bots);
  }

  botFor(serverId: string): BotProcess {
    const count = this.#bots.length;
    return this.#bots.find((_, id) => holds({ ids: [id], count }, serverId)) as BotProcess;
  }

  /** Gives their exit statuses. */
  stopBots(signal: NodeJS.Signals): Promise<(number | null)[]> {
    return Promise.all(this.#bots.map((bot) => bot.stop(signal)));
  }

  async killRedis(downtimeMs: number): Promise<void> {
    await this.redis.stop();
    await sleep(downtimeMs);
    this.redis = await this.launchRedis();
  }

  async close(): Promise<void> {
    await Promise.all([this.stopBots('SIGKILL'), this.store.close(), this.redis.stop(), this.discord.close()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Ten thousand positions would fill the memory, and nobody looks at them. */
function shelfWithoutPictures(): FileShelf {
  const files = new Map<string, Uint8Array>();
  return {
    get: (id) => files.get(id),
    set: (id, bytes) => Buffer.from(bytes.subarray(1, 4)).toString() !== 'PNG' && files.set(id, bytes),
    delete: (id) => files.delete(id),
  };
}
