/**
 * What Redis and the embedded file both provide: records under optimistic locks, and a queue of leased jobs, changed
 * together in one commit. A scope is the widest thing that one commit can touch: a Discord server.
 */
export interface Store {
  /** The records as they stood at one instant. */
  read(scope: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]>;
  /** Does all of it or none of it. */
  commit(commit: Commit): Promise<CommitOutcome>;

  /** Leases jobs that are due by `now` (game time) and that nobody holds, the oldest first. */
  claim(now: number, lease: Lease, limit: number, share?: Share): Promise<LeasedJob[]>;
  /** Extends a job's lease. False if it has passed to someone else. */
  renew(job: LeasedJob, until: number): Promise<boolean>;
  /** Ends a lease. The job is deleted, unless it was scheduled again meanwhile or is to be retried (in real time). */
  release(job: LeasedJob, retryAt?: number): Promise<ReleaseOutcome>;
  /** The game time at which the first job that nobody holds falls due. */
  nextDue(): Promise<number | undefined>;

  /** Those that hold a record or a job. This walks the whole store, so no request may ask for it. */
  scopes(): Promise<string[]>;
  /** A scope's records, in batches, without holding anyone up. One that changes meanwhile may come twice. */
  scan(scope: string): AsyncIterable<KeyedRecord[]>;
  /** Each of these scopes, with its records and jobs as they stood at one instant. */
  snapshot(scopes: readonly string[]): AsyncIterable<ScopeContents>;
  /** Deletes every trace of a scope, in one move. */
  erase(scope: string): Promise<void>;

  close(): Promise<void>;
  /** Deletes everything in this store, and closes it. */
  destroy(): Promise<void>;
}

export interface StoredRecord {
  /** The id of the commit that wrote it. Unlike a counter, this cannot repeat when a record is deleted and remade. */
  version: string;
  value: string;
}

export interface KeyedRecord extends StoredRecord {
  key: string;
}

export interface ScopeContents {
  scope: string;
  records: KeyedRecord[];
  jobs: Job[];
}

/** Keeps one scope from taking all of a worker: it is given no more than `most`, counting those that it has `running`. */
export interface Share {
  most: number;
  running: Record<string, number>;
}

/** How many records a batch of `scan` holds, roughly. */
export const SCAN_BATCH = 250;

export const ABSENT = '';

export interface Commit {
  /** A second commit with this id does nothing, for `COMMIT_MEMORY_MS`. It holds no white space. */
  id: string;
  scope: string;
  /** The version that each key must still have, or `ABSENT`. */
  expected: { key: string; version: string }[];
  /** A write without a value deletes its record. */
  writes: { key: string; value?: string }[];
  /** Each replaces any job of this scope with its id. With `take`, it is leased at once if nobody holds it. */
  jobs: (Job & { take: boolean })[];
  cancelledJobs: string[];
  lease: Lease;
}

/** Well past the 15 minutes for which Discord can repeat an interaction. */
export const COMMIT_MEMORY_MS = 60 * 60 * 1000;

export type CommitOutcome = { status: 'committed'; taken: LeasedJob[] } | { status: 'conflict' | 'repeated' };

export interface Job {
  id: string;
  /** In game time. */
  due: number;
  payload: string;
}

/** Both times are real, and come from the caller: the store's own clock is never used. */
export interface Lease {
  holder: string;
  from: number;
  until: number;
}

export interface LeasedJob extends Job {
  scope: string;
  holder: string;
  /** The id of the commit that last scheduled it. */
  version: string;
  failures: number;
}

export type ReleaseOutcome = 'released' | 'rescheduled' | 'lost';

export class StoreUnavailable extends Error {
  constructor(
    /** Whether a commit was on its way, and may have been saved. */
    readonly outcome: 'unchanged' | 'unknown',
    cause?: unknown,
  ) {
    super(`The store is unavailable${cause instanceof Error ? `: ${cause.message}` : ''}`, { cause });
  }
}

export function packRecord(version: string, value: string): string {
  return `${version} ${value}`;
}

export function unpackRecord(packed: string): StoredRecord {
  const gap = packed.indexOf(' ');
  return { version: packed.slice(0, gap), value: packed.slice(gap + 1) };
}
