import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeRecord, encodeRecord, keyOf, type RecordKind } from './records.ts';
import {
  ABSENT,
  type Commit,
  type Job,
  type KeyedRecord,
  type Lease,
  type LeasedJob,
  type Store,
  type StoredRecord,
  StoreUnavailable,
} from './store.ts';

export const LEASE_MS = 30_000;
const MAX_ATTEMPTS = 30;

export function newLease(): Lease {
  const from = Date.now();
  return { holder: randomUUID(), from, until: from + LEASE_MS };
}

/** Remembers what was read and gathers what is to change, for one commit. It reads its own writes. */
export class Transaction {
  readonly #store: Store;
  readonly #foreseen = new Set<string>();
  readonly #fetched = new Map<string, StoredRecord | undefined>();
  readonly #versions = new Map<string, string>();
  readonly #values = new Map<string, unknown>();
  readonly #damaged = new Map<string, unknown>();
  readonly #written = new Map<string, RecordKind<unknown>>();
  /** `undefined` cancels the job. */
  readonly #jobs = new Map<string, Commit['jobs'][number] | undefined>();

  constructor(
    store: Store,
    readonly scope: string,
  ) {
    this.#store = store;
  }

  get hasChanges(): boolean {
    return this.#written.size > 0 || this.#jobs.size > 0;
  }

  /** Has the next trip to the store bring these too. One that is never asked for counts as not read. */
  foresee(kind: RecordKind<unknown>, ids: readonly string[]): void {
    for (const id of ids) this.#foreseen.add(keyOf(kind, id));
  }

  async get<Value>(kind: RecordKind<Value>, id: string): Promise<Value | undefined> {
    return (await this.getMany(kind, [id]))[0];
  }

  async getMany<Value>(kind: RecordKind<Value>, ids: readonly string[]): Promise<(Value | undefined)[]> {
    const keys = ids.map((id) => keyOf(kind, id));
    await this.#fetch(keys.filter((key) => !this.#values.has(key) && !this.#fetched.has(key)));
    for (const key of keys) {
      // Another read of this key may have come back first, and its value may have been changed since.
      if (this.#values.has(key)) continue;
      const record = this.#fetched.get(key);
      this.#values.set(key, record && this.#decode(kind, key, record.value));
      this.#versions.set(key, record?.version ?? ABSENT);
      this.#fetched.delete(key);
    }
    return keys.map((key) => this.#values.get(key) as Value | undefined);
  }

  /** A record that has never been saved starts as `blank`, and everyone in this transaction is given the same one. */
  async getOr<Value>(kind: RecordKind<Value>, id: string, blank: Value): Promise<Value> {
    await this.get(kind, id);
    const key = keyOf(kind, id);
    if (this.#values.get(key) === undefined) this.#values.set(key, blank);
    return this.#values.get(key) as Value;
  }

  /** Every record of the scope, as it is stored. The commit does not check these. */
  scan(): AsyncIterable<KeyedRecord[]> {
    return this.#store.scan(this.scope);
  }

  /** The value is saved as it stands at the commit. */
  put<Value>(kind: RecordKind<Value>, id: string, value: Value): void {
    if (this.#damaged.has(keyOf(kind, id))) throw this.#damaged.get(keyOf(kind, id));
    this.#values.set(keyOf(kind, id), value);
    this.#written.set(keyOf(kind, id), kind);
  }

  delete(kind: RecordKind<unknown>, id: string): void {
    this.put(kind, id, undefined);
  }

  /** With `take`, the commit also leases the job, so that this process can run it straight away. */
  schedule(job: Job, { take = false } = {}): void {
    this.#jobs.set(job.id, { ...job, take });
  }

  cancel(jobId: string): void {
    this.#jobs.set(jobId, undefined);
  }

  toCommit(id: string): Commit {
    return {
      id,
      scope: this.scope,
      expected: [...this.#versions].map(([key, version]) => ({ key, version })),
      writes: [...this.#written].map(([key, kind]) => {
        const value = this.#values.get(key);
        return value === undefined ? { key } : { key, value: encodeRecord(kind, value) };
      }),
      jobs: [...this.#jobs.values()].filter((job) => job !== undefined),
      cancelledJobs: [...this.#jobs].filter(([, job]) => !job).map(([jobId]) => jobId),
      lease: newLease(),
    };
  }

  async #fetch(wanted: string[]): Promise<void> {
    if (wanted.length === 0) return;
    const keys = [...new Set([...wanted, ...this.#foreseen])];
    this.#foreseen.clear();
    const records = await this.#store.read(this.scope, keys);
    for (const [index, key] of keys.entries()) this.#fetched.set(key, records[index]);
  }

  /** Work may step over a damaged record, and must not then write in its place. */
  #decode<Value>(kind: RecordKind<Value>, key: string, stored: string): Value {
    try {
      return decodeRecord(kind, key, stored);
    } catch (error) {
      this.#damaged.set(key, error);
      throw error;
    }
  }
}

export type Transacted<Value> = { repeated: false; value: Value; taken: LeasedJob[] } | { repeated: true };

/**
 * Runs `work` and commits what it changed, starting again whenever something that it read has changed meanwhile.
 * So `work` must have no effect outside its transaction. If it throws, nothing is saved.
 */
export async function transact<Value>(
  store: Store,
  { scope, id = randomUUID() }: { scope: string; id?: string },
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Transacted<Value>> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const transaction = new Transaction(store, scope);
    const value = await work(transaction);
    if (!transaction.hasChanges) return { repeated: false, value, taken: [] };

    const outcome = await store.commit(transaction.toCommit(id));
    if (outcome.status === 'committed') return { repeated: false, value, taken: outcome.taken };
    if (outcome.status === 'repeated') return { repeated: true };
    // A random pause keeps rivals from colliding again in step.
    if (attempt > 0) await sleep(Math.random() * attempt * 5);
  }
  throw new StoreUnavailable('unchanged', new Error('too many conflicting writes'));
}
