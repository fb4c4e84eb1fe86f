import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Database, open, type RootDatabase } from 'lmdb';
import { EmbeddedQueue } from './embedded-queue.ts';
import { entriesOf, scopesOf } from './embedded-ranges.ts';
import {
  ABSENT,
  COMMIT_MEMORY_MS,
  type Commit,
  type CommitOutcome,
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
  unpackRecord,
} from './store.ts';

/** The store for a host without Redis: one LMDB file. */
export class EmbeddedStore implements Store {
  readonly #path: string;
  readonly #file: RootDatabase;
  readonly #records: Database<string, [scope: string, key: string]>;
  readonly #commits: Database<number, [scope: string, id: string]>;
  readonly #commitsByTime: Database<true, [time: number, scope: string, id: string]>;
  readonly #queue: EmbeddedQueue;

  constructor(path: string) {
    // The file holds seeds and every secret of every game.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.#path = path;
    // Without overlapping syncs, a commit is on disk before it is acknowledged.
    this.#file = open({ path, noSubdir: true, overlappingSync: false });
    this.#records = this.#file.openDB({ name: 'records', encoding: 'string' });
    this.#commits = this.#file.openDB({ name: 'commits', encoding: 'json' });
    this.#commitsByTime = this.#file.openDB({ name: 'commits-by-time', encoding: 'json' });
    this.#queue = new EmbeddedQueue(this.#file);
  }

  async read(scope: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    return keys.map((key) => this.#record(scope, key));
  }

  commit({ id, scope, expected, writes, jobs, cancelledJobs, lease }: Commit): Promise<CommitOutcome> {
    return this.#atomically((): CommitOutcome => {
      if (this.#commits.doesExist([scope, id])) return { status: 'repeated' };
      if (expected.some(({ key, version }) => (this.#record(scope, key)?.version ?? ABSENT) !== version)) {
        return { status: 'conflict' };
      }
      this.#rememberCommit(scope, id, lease.from);
      for (const { key, value } of writes) {
        if (value === undefined) this.#records.removeSync([scope, key]);
        else this.#records.putSync([scope, key], packRecord(id, value));
      }
      for (const jobId of cancelledJobs) this.#queue.remove(scope, jobId);
      return { status: 'committed', taken: jobs.flatMap((job) => this.#queue.schedule(scope, id, job, lease)) };
    });
  }

  async claim(now: number, lease: Lease, limit: number, share?: Share): Promise<LeasedJob[]> {
    if (!this.#queue.hasWork(now, lease)) return [];
    return this.#atomically(() => this.#queue.claim(now, lease, limit, share));
  }

  renew(job: LeasedJob, until: number): Promise<boolean> {
    return this.#atomically(() => this.#queue.renew(job, until));
  }

  release(job: LeasedJob, retryAt?: number): Promise<ReleaseOutcome> {
    return this.#atomically(() => this.#queue.release(job, retryAt));
  }

  async nextDue(): Promise<number | undefined> {
    return this.#queue.nextDue();
  }

  async scopes(): Promise<string[]> {
    return [...new Set([...scopesOf(this.#records), ...this.#queue.scopes()])];
  }

  async *scan(scope: string): AsyncIterable<KeyedRecord[]> {
    for (let after: string | undefined; ; await nextTurn()) {
      const batch = entriesOf(this.#records, scope, { after, limit: SCAN_BATCH }).map(keyed);
      if (batch.length === 0) return;
      after = batch.at(-1)?.key;
      yield batch;
    }
  }

  async *snapshot(scopes: readonly string[]): AsyncIterable<ScopeContents> {
    const transaction = this.#file.useReadTransaction();
    try {
      for (const scope of scopes) {
        const records = entriesOf(this.#records, scope, { transaction }).map(keyed);
        yield { scope, records, jobs: this.#queue.jobsOf(scope, transaction) };
      }
    } finally {
      transaction.done();
    }
  }

  erase(scope: string): Promise<void> {
    return this.#atomically(() => {
      for (const [key] of entriesOf(this.#records, scope)) this.#records.removeSync([scope, key]);
      for (const { id } of this.#queue.jobsOf(scope)) this.#queue.remove(scope, id);
      for (const [id, time] of entriesOf(this.#commits, scope)) this.#forgetCommit(time, scope, id);
    });
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  async destroy(): Promise<void> {
    await this.close();
    await Promise.all([this.#path, `${this.#path}-lock`].map((path) => rm(path, { force: true })));
  }

  /** A child transaction, because only that kind rolls back when its work throws. */
  #atomically<Outcome>(work: () => Outcome): Promise<Outcome> {
    return this.#file.childTransaction(work);
  }

  #record(scope: string, key: string): StoredRecord | undefined {
    const packed = this.#records.get([scope, key]);
    return packed === undefined ? undefined : unpackRecord(packed);
  }

  #rememberCommit(scope: string, id: string, time: number): void {
    this.#commits.putSync([scope, id], time);
    this.#commitsByTime.putSync([time, scope, id], true);
    for (const old of [...this.#commitsByTime.getKeys({ end: [time - COMMIT_MEMORY_MS] })]) this.#forgetCommit(...old);
  }

  #forgetCommit(time: number, scope: string, id: string): void {
    this.#commits.removeSync([scope, id]);
    this.#commitsByTime.removeSync([time, scope, id]);
  }
}

function keyed([key, packed]: [string, string]): KeyedRecord {
  return { key, ...unpackRecord(packed) };
}
