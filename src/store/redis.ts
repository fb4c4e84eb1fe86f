import { type Connection, connect, mastersOf } from './redis-connection.ts';
import { PARTITIONS, partitionOf, RedisKeys } from './redis-keys.ts';
import { SCRIPTS } from './redis-scripts.ts';
import {
  COMMIT_MEMORY_MS,
  type Commit,
  type CommitOutcome,
  type Job,
  type KeyedRecord,
  type Lease,
  type LeasedJob,
  packRecord,
  type ReleaseOutcome,
  SCAN_BATCH,
  type ScopeContents,
  type Share,
  type Store,
  type StoredRecord,
  StoreUnavailable,
  unpackRecord,
} from './store.ts';

type ScriptName = keyof typeof SCRIPTS;
type Scripted = Connection & Record<`lua_${ScriptName}`, (keyCount: number, ...rest: string[]) => Promise<unknown>>;
type Hash = Record<string, string>;

interface Queue {
  partition: number;
  firstDue: number;
  firstLeaseEnd: number;
}

/** The store on one Redis server, or on a cluster. */
export class RedisStore implements Store {
  readonly #redis: Scripted;
  readonly #keys: RedisKeys;

  private constructor(redis: Connection, namespace: string) {
    for (const [name, lua] of Object.entries(SCRIPTS)) redis.defineCommand(`lua_${name}`, { lua });
    this.#redis = redis as Scripted;
    this.#keys = new RedisKeys(namespace);
  }

  static async open(url: string, namespace: string, timeoutMs?: number): Promise<RedisStore> {
    return new RedisStore(await connect(url, timeoutMs), namespace);
  }

  async read(scope: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    if (keys.length === 0) return [];
    const packed = await this.#send(() => this.#redis.hmget(this.#keys.records(scope), ...keys));
    return packed.map((each) => (each === null ? undefined : unpackRecord(each)));
  }

  async commit({ writes, ...commit }: Commit): Promise<CommitOutcome> {
    const keys = this.#keys.ofScope(commit.scope);
    const input = { ...commit, keys: writes.map(({ key }) => key), forgetBefore: commit.lease.from - COMMIT_MEMORY_MS };
    // The values go beside the input, so that Lua never has to parse them.
    const values = writes.map(({ value }) => (value === undefined ? '' : packRecord(commit.id, value)));
    const [status, ...taken] = await this.#run<[CommitOutcome['status'], ...string[]]>('commit', keys, input, values);
    return status === 'committed' ? { status, taken: taken.map(parseJob) } : { status };
  }

  async claim(
    now: number,
    lease: Lease,
    limit: number,
    share: Share = { most: limit, running: {} },
  ): Promise<LeasedJob[]> {
    const ready = (await this.#peek())
      .filter(({ firstDue, firstLeaseEnd }) => firstDue <= now || firstLeaseEnd <= lease.from)
      .sort((a, b) => a.firstDue - b.firstDue);
    const claimed: LeasedJob[] = [];
    for (const { partition } of ready) {
      if (claimed.length === limit) break;
      const input = { now, lease, share, limit: limit - claimed.length };
      claimed.push(...(await this.#run<string[]>('claim', this.#keys.queue(partition), input)).map(parseJob));
    }
    return claimed;
  }

  async renew({ scope, id, holder }: LeasedJob, until: number): Promise<boolean> {
    return (await this.#run('renew', this.#keys.queue(partitionOf(scope)), { scope, id, holder, until })) === 1;
  }

  release({ scope, id, holder, version }: LeasedJob, retryAt?: number): Promise<ReleaseOutcome> {
    return this.#run('release', this.#keys.queue(partitionOf(scope)), { scope, id, holder, version, retryAt });
  }

  async nextDue(): Promise<number | undefined> {
    const due = Math.min(...(await this.#peek()).map(({ firstDue }) => firstDue));
    return Number.isFinite(due) ? due : undefined;
  }

  async scopes(): Promise<string[]> {
    const withRecords = (await this.#allKeys()).flatMap((key) => this.#keys.scopeOf(key) ?? []);
    const jobs = await this.#send(() =>
      Promise.all(PARTITIONS.map((each) => this.#redis.hkeys(this.#keys.jobs(each)))),
    );
    return [...new Set([...withRecords, ...jobs.flat().map(scopeOfJob)])];
  }

  async *scan(scope: string): AsyncIterable<KeyedRecord[]> {
    let cursor = '0';
    do {
      const [next, flat] = await this.#send(() =>
        this.#redis.hscan(this.#keys.records(scope), cursor, 'COUNT', SCAN_BATCH),
      );
      cursor = next;
      yield flat.flatMap((key, index) => (index % 2 ? [] : [{ key, ...unpackRecord(flat[index + 1] ?? '') }]));
    } while (cursor !== '0');
  }

  /** One transaction a partition, so Redis is held up for a thirty-second of the store at a time. */
  async *snapshot(scopes: readonly string[]): AsyncIterable<ScopeContents> {
    const partitions = scopes.map(partitionOf);
    for (const partition of new Set(partitions)) {
      const here = scopes.filter((_, index) => partitions[index] === partition);
      const keys = [this.#keys.jobs(partition), ...here.map((scope) => this.#keys.records(scope))];
      const [jobs = {}, ...hashes] = await this.#send(() => this.#hashesAtOnce(keys));
      for (const [index, scope] of here.entries()) {
        const records = Object.entries(hashes[index] ?? {}).map(([key, packed]) => ({ key, ...unpackRecord(packed) }));
        yield { scope, records, jobs: readableJobs(jobs, scope) };
      }
    }
  }

  async erase(scope: string): Promise<void> {
    await this.#run('erase', this.#keys.ofScope(scope), { scope });
  }

  async close(): Promise<void> {
    this.#redis.disconnect();
  }

  async destroy(): Promise<void> {
    try {
      await Promise.all((await this.#allKeys()).map((key) => this.#redis.unlink(key)));
    } finally {
      await this.close();
    }
  }

  async #hashesAtOnce(keys: string[]): Promise<Hash[]> {
    const answers = await keys.reduce((multi, key) => multi.hgetall(key), this.#redis.multi()).exec();
    if (!answers) throw new Error('the transaction was abandoned');
    return answers.map(([error, hash]) => {
      if (error) throw error;
      return hash as Hash;
    });
  }

  #allKeys(): Promise<string[]> {
    return this.#send(async () => {
      const found: string[] = [];
      for (const master of await mastersOf(this.#redis)) {
        for await (const keys of master.scanStream({ match: this.#keys.pattern, count: 1000 })) found.push(...keys);
      }
      return found;
    });
  }

  /** A node of a cluster that is down holds up only its own partitions. */
  async #peek(): Promise<Queue[]> {
    const peeks = PARTITIONS.map(async (partition) => {
      const [due, leaseEnd] = await this.#run<(string | null)[]>('peek', this.#keys.queue(partition), {});
      return { partition, firstDue: Number(due || Infinity), firstLeaseEnd: Number(leaseEnd || Infinity) };
    });
    const queues = (await Promise.allSettled(peeks)).flatMap((peek) => ('value' in peek ? [peek.value] : []));
    return queues.length > 0 ? queues : Promise.all(peeks);
  }

  #run<Answer>(script: ScriptName, keys: string[], input: object, values: string[] = []): Promise<Answer> {
    return this.#send(
      () => this.#redis[`lua_${script}`](keys.length, ...keys, JSON.stringify(input), ...values) as Promise<Answer>,
      script === 'commit' ? 'unknown' : 'unchanged',
    );
  }

  async #send<Answer>(
    command: () => Promise<Answer>,
    ifUnanswered: StoreUnavailable['outcome'] = 'unchanged',
  ): Promise<Answer> {
    if (this.#redis.status !== 'ready') throw new StoreUnavailable('unchanged');
    try {
      return await command();
    } catch (error) {
      throw new StoreUnavailable(ifUnanswered, error);
    }
  }
}

function parseJob(stored: string): LeasedJob {
  return JSON.parse(stored) as LeasedJob;
}

function scopeOfJob(name: string): string {
  return name.slice(0, name.indexOf(' '));
}

function readableJobs(jobs: Hash, scope: string): Job[] {
  return Object.keys(jobs)
    .filter((name) => name.startsWith(`${scope} `))
    .flatMap((name) => {
      try {
        const { id, due, payload } = parseJob(jobs[name] ?? '');
        return [{ id, due, payload }];
      } catch {
        return [];
      }
    });
}
