import type { Logger } from 'pino';
import { type Clock, HOUR, SECOND } from '../clock.ts';
import { InFlight } from '../in-flight.ts';
import type { LeasedJob, Store } from '../store/store.ts';
import { LEASE_MS, newLease } from '../store/transaction.ts';
import { isJobOf, type JobHandler } from './jobs.ts';

const POLL_MS = SECOND;
const MAX_RUNNING = 32;
const LONGEST_PAUSE_MS = HOUR;

/** A job is tried again after any failure but a lasting one. Only our own is logged as an error. */
export type Failure = 'passing' | 'lasting' | 'ours';

export interface WorkerOptions {
  store: Store;
  clock: Clock;
  logger: Logger;
  handlers: readonly JobHandler[];
  judge(error: unknown): Failure;
}

/** Runs jobs from the shared queue. If the process dies, their leases run out and another process takes them. */
export class Worker {
  readonly #options: WorkerOptions;
  readonly #running = new InFlight((error) => this.#report(error));
  #timer?: NodeJS.Timeout;

  constructor(options: WorkerOptions) {
    this.#options = options;
  }

  start(): void {
    this.#timer = setInterval(() => this.#running.add(this.#poll()), POLL_MS);
    this.#running.add(this.#poll());
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running.drained();
  }

  /** Runs jobs that are already leased to this process, one after another. */
  run(...jobs: LeasedJob[]): void {
    this.#running.add(this.#runInTurn(jobs));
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

  async #poll(): Promise<number> {
    const { store, clock } = this.#options;
    const room = MAX_RUNNING - this.#running.size;
    const jobs = room > 0 ? await store.claim(clock.now(), newLease(), room) : [];
    for (const job of jobs) this.run(job);
    return jobs.length;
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
    const { store, handlers, judge } = this.#options;
    let retryAt: number | undefined;
    try {
      const handler = handlers.find((kind) => isJobOf(kind, job));
      if (!handler) throw new Error('This release has no handler for the job');
      await handler.run(job);
    } catch (error) {
      this.#report(error, job);
      if (judge(error) !== 'lasting') retryAt = Date.now() + Math.min(SECOND * 2 ** job.failures, LONGEST_PAUSE_MS);
    }
    if ((await store.release(job, retryAt)) === 'rescheduled') await this.#poll();
  }

  #report(error: unknown, job?: LeasedJob): void {
    const { logger, judge } = this.#options;
    logger[judge(error) === 'ours' ? 'error' : 'warn']({ err: error, job: job?.id }, 'A job could not be done');
  }
}
