import type { Clock } from '../clock.ts';

export interface SavedTime {
  now: number;
  /** How far a running clock was ahead of real time. */
  ahead: number;
}

/** A clock that can be moved forward. In between it stands still, or else runs on in real time. */
export class MovableClock implements Clock {
  #base: number;

  constructor(
    start: number,
    private readonly runs: boolean,
  ) {
    this.#base = start - this.#elapsed();
  }

  static resumed({ now, ahead }: SavedTime, runs: boolean): MovableClock {
    return new MovableClock(runs ? Math.max(now, Date.now() + ahead) : now, runs);
  }

  now(): number {
    return this.#base + this.#elapsed();
  }

  /** It never goes back. */
  moveTo(time: number): void {
    this.#base += Math.max(0, time - this.now());
  }

  save(): SavedTime {
    return { now: this.now(), ahead: Math.max(0, this.now() - Date.now()) };
  }

  #elapsed(): number {
    return this.runs ? Date.now() : 0;
  }
}
