import type { Database, RootDatabase, Transaction } from 'lmdb';
import { entriesOf, scopesOf } from './embedded-ranges.ts';
import type { Job, Lease, LeasedJob, ReleaseOutcome, Share } from './store.ts';

type JobKey = [scope: string, id: string];
type TimeKey = [time: number, ...JobKey];

interface QueuedJob extends Omit<LeasedJob, 'holder'> {
  holder?: string;
  /** The real time at which its lease, or its pause before a retry, ends. */
  heldUntil?: number;
}

/** The embedded store's jobs. Whatever writes must be called inside one of the file's transactions. */
export class EmbeddedQueue {
  readonly #jobs: Database<QueuedJob, JobKey>;
  /** Each job is in one of these two indexes: by when it is due, or by when it stops being held. */
  readonly #waiting: Database<true, TimeKey>;
  readonly #held: Database<true, TimeKey>;

  constructor(file: RootDatabase) {
    this.#jobs = file.openDB({ name: 'jobs', encoding: 'json' });
    this.#waiting = file.openDB({ name: 'waiting', encoding: 'json' });
    this.#held = file.openDB({ name: 'held', encoding: 'json' });
  }

  /** Returns the job if it was taken. */
  schedule(scope: string, version: string, { take, ...fields }: Job & { take: boolean }, lease: Lease): LeasedJob[] {
    const job = { ...fields, scope, version, failures: 0 };
    const { holder, heldUntil = 0 } = this.#jobs.get([scope, job.id]) ?? {};
    if (holder && heldUntil > lease.from) this.#save({ ...job, holder, heldUntil });
    else if (take) return [this.#lease(job, lease)];
    else this.#save(job);
    return [];
  }

  remove(...key: JobKey): void {
    const job = this.#jobs.get(key);
    if (!job) return;
    const [index, place] = this.#placeOf(job);
    index.removeSync(place);
    this.#jobs.removeSync(key);
  }

  hasWork(now: number, lease: Lease): boolean {
    return firstTime(this.#waiting) <= now || firstTime(this.#held) <= lease.from;
  }

  nextDue(): number | undefined {
    const due = firstTime(this.#waiting);
    return Number.isFinite(due) ? due : undefined;
  }

  claim(now: number, lease: Lease, limit: number, share: Share = { most: limit, running: {} }): LeasedJob[] {
    for (const job of this.#jobsAt([...keysUpTo(this.#held, lease.from)])) this.#save(unheld(job));
    const counts = { ...share.running };
    const chosen: TimeKey[] = [];
    for (const key of keysUpTo(this.#waiting, now)) {
      if (chosen.length === limit) break;
      const [, scope] = key;
      counts[scope] = (counts[scope] ?? 0) + 1;
      if (counts[scope] <= share.most) chosen.push(key);
    }
    return this.#jobsAt(chosen).map((job) => this.#lease(job, lease));
  }

  scopes(): string[] {
    return scopesOf(this.#jobs);
  }

  jobsOf(scope: string, transaction?: Transaction): Job[] {
    return entriesOf(this.#jobs, scope, { transaction }).map(([id, { due, payload }]) => ({ id, due, payload }));
  }

  renew({ scope, id, holder }: LeasedJob, until: number): boolean {
    const job = this.#jobs.get([scope, id]);
    if (job?.holder !== holder) return false;
    this.#save({ ...job, heldUntil: until });
    return true;
  }

  release({ scope, id, holder, version }: LeasedJob, retryAt?: number): ReleaseOutcome {
    const job = this.#jobs.get([scope, id]);
    if (job?.holder !== holder) return 'lost';
    if (job.version !== version) {
      this.#save(unheld(job));
      return 'rescheduled';
    }
    if (retryAt === undefined) this.remove(scope, id);
    else this.#save({ ...unheld(job), failures: job.failures + 1, heldUntil: retryAt });
    return 'released';
  }

  #lease(job: QueuedJob, { holder, until }: Lease): LeasedJob {
    this.#save({ ...job, holder, heldUntil: until });
    return { ...job, holder };
  }

  #save(job: QueuedJob): void {
    this.remove(job.scope, job.id);
    const [index, place] = this.#placeOf(job);
    index.putSync(place, true);
    this.#jobs.putSync([job.scope, job.id], job);
  }

  #placeOf({ scope, id, due, heldUntil }: QueuedJob): [Database<true, TimeKey>, TimeKey] {
    return heldUntil === undefined ? [this.#waiting, [due, scope, id]] : [this.#held, [heldUntil, scope, id]];
  }

  #jobsAt(keys: TimeKey[]): QueuedJob[] {
    return keys.flatMap(([, ...key]) => this.#jobs.get(key) ?? []);
  }
}

function keysUpTo(index: Database<true, TimeKey>, time: number): Iterable<TimeKey> {
  return index.getKeys({ end: [Math.floor(time) + 1] });
}

function unheld({ holder: _holder, heldUntil: _heldUntil, ...job }: QueuedJob): QueuedJob {
  return job;
}

function firstTime(index: Database<true, TimeKey>): number {
  const [first] = index.getKeys({ limit: 1 });
  return first?.[0] ?? Infinity;
}
