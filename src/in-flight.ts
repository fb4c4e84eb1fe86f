/** Keeps track of work that nobody awaits, so that one can wait for all of it to end. */
export class InFlight {
  readonly #pending = new Set<Promise<unknown>>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  get size(): number {
    return this.#pending.size;
  }

  add(work: Promise<unknown>): void {
    const tracked = work.catch(this.#onError).finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
  }

  /** Includes work that is added while waiting. */
  async drained(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }
}
