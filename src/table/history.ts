import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DamagedRecord, keyOf, type RecordKind } from '../store/records.ts';
import type { Step } from './match-record.ts';
import type { Table } from './table.ts';

export const UNDO_DEPTH = 20;

const SNAPSHOT: RecordKind<{ state: unknown }> = {
  name: 'snapshot',
  format: 1,
  schema: z.object({ state: z.unknown() }),
};

/** The states that undo can go back to. They are a ring of separate records, so an action writes only one. */
export class History {
  readonly #table: Table;
  readonly #steps: Step[];

  /** `steps` belongs to the match's record, and is changed in place. */
  constructor(table: Table, steps: Step[]) {
    this.#table = table;
    this.#steps = steps;
  }

  push(step: Omit<Step, 'slot'>, stateBefore: unknown): void {
    // Whoever acted earlier has now seen this answer, even if it is taken back.
    for (const earlier of this.#steps) earlier.free &&= isDeepStrictEqual(earlier.actor, step.actor);
    const slot = ((this.#steps.at(-1)?.slot ?? -1) + 1) % UNDO_DEPTH;
    this.#steps.push({ ...step, slot });
    if (this.#steps.length > UNDO_DEPTH) this.#steps.shift();
    this.#table.transaction.put(SNAPSHOT, this.#table.idOf(slot), { state: stateBefore });
  }

  /** Gives the log entries of the latest steps, oldest first, and the state before them. */
  async pop(count: number): Promise<{ entries: number[]; stateBefore: unknown }> {
    const steps = this.#steps.splice(-count);
    const [step] = steps;
    if (!step) throw new Error('There is nothing to undo');
    const id = this.#table.idOf(step.slot);
    const snapshot = await this.#table.transaction.get(SNAPSHOT, id);
    if (!snapshot) throw new DamagedRecord(keyOf(SNAPSHOT, id), 'it is missing');
    return { entries: steps.map(({ entry }) => entry), stateBefore: snapshot.state };
  }

  clear(): void {
    this.#steps.length = 0;
    for (let slot = 0; slot < UNDO_DEPTH; slot++) this.#table.transaction.delete(SNAPSHOT, this.#table.idOf(slot));
  }
}
