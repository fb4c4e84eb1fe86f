import type { Logger } from 'pino';
import { type Clock, HOUR, SECOND } from '../clock.ts';
import { InFlight } from '../in-flight.ts';
import { type Meter, secondsSince } from '../meter.ts';
import type { LeasedJob, Store } from '../store/store.ts';
import { LEASE_MS, newLease } from '../store/transaction.ts';
import { isUserScope } from './accounts.ts';
import { isJobOf, type JobHandler } from './jobs.ts';

const POLL_MS = SECOND;
/** Of the jobs that it claims. Those that a commit took are bounded by the rate of requests. */
const MOST_RUNNING = { inAll: 32, ofOneScope: 8 };
const LONGEST_PAUSE_MS = HOUR;

/** A job is tried again after any failure but a lasting one. Only our own is logged as an error. */
export type Failure = 'passing' | 'lasting' | 'ours';

export interface WorkerOptions {
  store: Store;
  clock: Clock;
  logger: Logger;
  handlers: readonly JobHandler[];
  meter?: Meter;
  /** Comes before each job. */
  prepare?(scope: string): Promise<void>;
  judge(error: unknown): Failure;
}

/** Runs jobs from the shared queue. If the process dies, their leases run out and another process takes them. */
export class Worker {
  readonly #options: WorkerOptions;
  readonly #running = new InFlight((error) => this.#report(error));
  readonly #claimed = new Set<LeasedJob>();
  #timer?: NodeJS.Timeout;
  /** The look at the queue that is under way, and the one that is to follow it. */
  #looking: Promise<unknown> = Promise.resolve();
  #nextLook?: Promise<number>;

  constructor(options: WorkerOptions) {
    this.#options = options;
  }

  start(): void {
    this.#timer = setInterval(() => this.#running.add(this.#poll()), POLL_MS);
    this.#running.add(this.#poll());
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.#running.drained();
  }

  /** Runs jobs that are already leased to this process, one after another. */
  run(...jobs: LeasedJob[]): void {
    this.#running.add(this.#runInTurn(jobs));
  }

  /** The same, for a job that has to wait for those that it has set off. */
  runToEnd(jobs: LeasedJob[]): Promise<void> {
    return this.#runInTurn(jobs);
  }

  /** Lets go of a leased job whose work has been done some other way. */
  skip(job: LeasedJob): void {
    this.#running.add(this.#options.store.release(job));
  }

  /** Resolves once nothing is running and nothing is due. */
  async idle(): Promise<void> {
    do await this.#running.drained();
    while ((await this.#poll()) > 0 || this.#running.size > 0);
  }

  /** One look at a time, or two would each fill the same room. */
  #poll(): Promise<number> {
    this.#nextLook ??= this.#looking.then(() => {
      this.#nextLook = undefined;
      return this.#claim();
    });
    this.#looking = this.#nextLook.catch(() => undefined);
    return this.#nextLook;
  }

  async #claim(): Promise<number> {
    const { store, clock } = this.#options;
    const running: Record<string, number> = {};
    for (const { scope } of this.#claimed) running[scope] = (running[scope] ?? 0) + 1;
    const room = MOST_RUNNING.inAll - this.#claimed.size;
    const share = { most: MOST_RUNNING.ofOneScope, running };
    const jobs = room > 0 ? await store.claim(clock.now(), newLease(), room, share) : [];
    for (const job of jobs) this.#running.add(this.#runClaimed(job));
    return jobs.length;
  }

  async #runClaimed(job: LeasedJob): Promise<void> {
    this.#claimed.add(job);
    await this.#runInTurn([job]).finally(() => this.#claimed.delete(job));
    // More may have been waiting for this room.
    if (this.#timer) await this.#poll();
  }

  /** Those that are still waiting their turn keep their leases too. */
  async #runInTurn(jobs: LeasedJob[]): Promise<void> {
    const renewal = setInterval(() => {
      for (const job of jobs) this.#running.add(this.#options.store.renew(job, Date.now() + LEASE_MS));
    }, LEASE_MS / 3);
    try {
      for (const job of jobs) await this.#runAndRelease(job);
    } finally {
      clearInterval(renewal);
    }
  }

  async #runAndRelease(job: LeasedJob): Promise<void> {
    const { store, handlers, judge, meter, prepare } = this.#options;
    const start = performance.now();
    let retryAt: number | undefined;
    try {
      const handler = handlers.find((kind) => isJobOf(kind, job));
      if (!handler) throw new Error('This release has no handler for the job');
      await prepare?.(job.scope);
      await handler.run(job);
      meter?.job(kindOf(job), 'done', secondsSince(start));
    } catch (error) {
      meter?.job(kindOf(job), 'failed', secondsSince(start));
      this.#report(error, job);
      if (judge(error) !== 'lasting') retryAt = Date.now() + Math.min(SECOND * 2 ** job.failures, LONGEST_PAUSE_MS);
    }
    if ((await store.release(job, retryAt)) === 'rescheduled') await this.#poll();
  }

  #report(error: unknown, job?: LeasedJob): void {
    const { logger, judge } = this.#options;
    const about = job && { job: kindOf(job), server: isUserScope(job.scope) ? undefined : job.scope };
    logger[judge(error) === 'ours' ? 'error' : 'warn']({ err: error, ...about }, 'A job could not be done');
  }
}

/** The rest of its id may be a user's. */
function kindOf({ id }: LeasedJob): string {
  return id.replace(/\/.*/s, '');
}
