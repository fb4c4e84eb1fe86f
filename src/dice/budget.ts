class Exhausted {}

/** Bounds work by counting it, so that the answer is the same on every machine. A step is about one multiplication. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  /** Pays for work before it is done. If there is too little left, this ends the work that `afford` is running. */
  spend(steps: number): void {
    if (steps > this.#left) throw new Exhausted();
    this.#left -= steps;
  }

  /** The result of the work, or nothing if it costs too much. */
  afford<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof Exhausted) return undefined;
      throw thrown;
    }
  }
}

export const UNLIMITED = new Budget(Infinity);
