import { createHash } from 'node:crypto';
import { Redis } from 'ioredis';
import { SCRIPTS } from './redis-scripts.ts';
import {
  COMMIT_MEMORY_MS,
  type Commit,
  type CommitOutcome,
  type Lease,
  type LeasedJob,
  packRecord,
  type ReleaseOutcome,
  type Store,
  type StoredRecord,
  StoreUnavailable,
  unpackRecord,
} from './store.ts';

/** Part of every key: changing it would strand what is stored. */
const PARTITION_COUNT = 32;
const PARTITIONS = Array.from({ length: PARTITION_COUNT }, (_, partition) => partition);
const COMMAND_TIMEOUT_MS = 2000;

type ScriptName = keyof typeof SCRIPTS;
type ScriptedRedis = Redis & Record<`lua_${ScriptName}`, (keyCount: number, ...rest: string[]) => Promise<unknown>>;

interface Queue {
  partition: number;
  firstDue: number;
  firstLeaseEnd: number;
}

/** A scope's records are one hash. It shares a hash tag with its partition's jobs, so one script can change both. */
export class RedisStore implements Store {
  readonly #redis: ScriptedRedis;
  readonly #prefix: string;

  private constructor(redis: Redis, namespace: string) {
    for (const [name, lua] of Object.entries(SCRIPTS)) redis.defineCommand(`lua_${name}`, { lua });
    this.#redis = redis as ScriptedRedis;
    this.#prefix = `longtable:${namespace}:`;
  }

  static async open(url: string, namespace: string): Promise<RedisStore> {
    const redis = new Redis(url, {
      lazyConnect: true,
      commandTimeout: COMMAND_TIMEOUT_MS,
      // Otherwise a write that a player was told had failed could still be applied later.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
    });
    // ioredis reconnects by itself, and meanwhile each command reports its own failure.
    let connectionError: unknown;
    redis.on('error', (error) => {
      connectionError = error;
    });
    try {
      await redis.connect();
    } catch (error) {
      redis.disconnect();
      throw new StoreUnavailable('unchanged', connectionError ?? error);
    }
    return new RedisStore(redis, namespace);
  }

  async read(scope: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    if (keys.length === 0) return [];
    const packed = await this.#send('unchanged', () => this.#redis.hmget(this.#recordsKey(scope), ...keys));
    return packed.map(unpackRecord);
  }

  async commit({ writes, ...commit }: Commit): Promise<CommitOutcome> {
    const partition = partitionOf(commit.scope);
    const keys = [...this.#queueKeys(partition), this.#key(partition, 'commits'), this.#recordsKey(commit.scope)];
    const input = { ...commit, keys: writes.map(({ key }) => key), forgetBefore: commit.lease.from - COMMIT_MEMORY_MS };
    // The values go beside the input, so that Lua never has to parse them.
    const values = writes.map(({ value }) => (value === undefined ? '' : packRecord(commit.id, value)));
    const [status, ...taken] = await this.#run<[CommitOutcome['status'], ...string[]]>('commit', keys, input, values);
    return status === 'committed' ? { status, taken: taken.map(parseJob) } : { status };
  }

  async claim(now: number, lease: Lease, limit: number): Promise<LeasedJob[]> {
    const ready = (await this.#peek())
      .filter(({ firstDue, firstLeaseEnd }) => firstDue <= now || firstLeaseEnd <= lease.from)
      .sort((a, b) => a.firstDue - b.firstDue);
    const claimed: LeasedJob[] = [];
    for (const { partition } of ready) {
      if (claimed.length === limit) break;
      const input = { now, lease, limit: limit - claimed.length };
      claimed.push(...(await this.#run<string[]>('claim', this.#queueKeys(partition), input)).map(parseJob));
    }
    return claimed;
  }

  async renew({ scope, id, holder }: LeasedJob, until: number): Promise<boolean> {
    return (await this.#run('renew', this.#queueKeys(partitionOf(scope)), { scope, id, holder, until })) === 1;
  }

  release({ scope, id, holder, version }: LeasedJob, retryAt?: number): Promise<ReleaseOutcome> {
    return this.#run('release', this.#queueKeys(partitionOf(scope)), { scope, id, holder, version, retryAt });
  }

  async nextDue(): Promise<number | undefined> {
    const due = Math.min(...(await this.#peek()).map(({ firstDue }) => firstDue));
    return Number.isFinite(due) ? due : undefined;
  }

  async close(): Promise<void> {
    this.#redis.disconnect();
  }

  async destroy(): Promise<void> {
    const match = `${this.#prefix.replace(/[\\*?[\]]/g, '\\$&')}*`;
    for await (const keys of this.#redis.scanStream({ match, count: 1000 }) as AsyncIterable<string[]>) {
      if (keys.length > 0) await this.#redis.unlink(keys);
    }
    await this.close();
  }

  #peek(): Promise<Queue[]> {
    return Promise.all(
      PARTITIONS.map(async (partition) => {
        const [due, leaseEnd] = await this.#run<(string | null)[]>('peek', this.#queueKeys(partition), {});
        return { partition, firstDue: Number(due || Infinity), firstLeaseEnd: Number(leaseEnd || Infinity) };
      }),
    );
  }

  #run<Answer>(script: ScriptName, keys: string[], input: object, values: string[] = []): Promise<Answer> {
    return this.#send(
      script === 'commit' ? 'unknown' : 'unchanged',
      () => this.#redis[`lua_${script}`](keys.length, ...keys, JSON.stringify(input), ...values) as Promise<Answer>,
    );
  }

  async #send<Answer>(ifUnanswered: StoreUnavailable['outcome'], command: () => Promise<Answer>): Promise<Answer> {
    if (this.#redis.status !== 'ready') throw new StoreUnavailable('unchanged');
    try {
      return await command();
    } catch (error) {
      throw new StoreUnavailable(ifUnanswered, error);
    }
  }

  #key(partition: number, name: string): string {
    return `${this.#prefix}{${partition}}:${name}`;
  }

  #recordsKey(scope: string): string {
    return this.#key(partitionOf(scope), `records:${scope}`);
  }

  #queueKeys(partition: number): string[] {
    return ['jobs', 'waiting', 'held'].map((name) => this.#key(partition, name));
  }
}

function partitionOf(scope: string): number {
  return createHash('sha256').update(scope).digest().readUInt8(0) % PARTITION_COUNT;
}

function parseJob(stored: string): LeasedJob {
  return JSON.parse(stored) as LeasedJob;
}
