import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DamagedRecord, keyOf, type RecordKind } from '../store/records.ts';
import type { Step } from './match-record.ts';
import type { Table } from './table.ts';

export const UNDO_DEPTH = 20;

type Fields = Record<string, unknown>;

/** The fields of the state that one action changed, as they were before it, and those that it added. */
const snapshotSchema = z.object({ changed: z.record(z.string(), z.unknown()), added: z.array(z.string()) });
type Snapshot = z.infer<typeof snapshotSchema>;

const SNAPSHOT: RecordKind<Snapshot> = { name: 'snapshot', format: 1, schema: snapshotSchema };

/**
 * The way back to the states that undo can restore. It is a ring of separate records, so an action writes only one.
 * Most of a state is its match's content, which no action changes and so no snapshot holds.
 */
export class History {
  readonly #table: Table;
  readonly #steps: Step[];

  /** `steps` belongs to the match's record, and is changed in place. */
  constructor(table: Table, steps: Step[]) {
    this.#table = table;
    this.#steps = steps;
  }

  push(step: Omit<Step, 'slot'>, before: unknown, after: unknown): void {
    // Whoever acted earlier has now seen this answer, even if it is taken back.
    for (const earlier of this.#steps) earlier.free &&= isDeepStrictEqual(earlier.actor, step.actor);
    const slot = ((this.#steps.at(-1)?.slot ?? -1) + 1) % UNDO_DEPTH;
    this.#steps.push({ ...step, slot });
    if (this.#steps.length > UNDO_DEPTH) this.#steps.shift();
    this.#table.transaction.put(SNAPSHOT, this.#table.idOf(slot), snapshotOf(before as Fields, after as Fields));
  }

  /** Gives the log entries of the latest steps, oldest first, and the state before them. */
  async pop(count: number, current: unknown): Promise<{ entries: number[]; stateBefore: unknown }> {
    const steps = this.#steps.splice(-count);
    if (steps.length === 0) throw new Error('There is nothing to undo');
    const ids = steps.map(({ slot }) => this.#table.idOf(slot));
    const snapshots = (await this.#table.transaction.getMany(SNAPSHOT, ids)).map((snapshot, index) => {
      if (!snapshot) throw new DamagedRecord(keyOf(SNAPSHOT, ids[index] ?? ''), 'it is missing');
      return snapshot;
    });
    return {
      entries: steps.map(({ entry }) => entry),
      stateBefore: snapshots.reduceRight(restored, current as Fields),
    };
  }

  clear(): void {
    this.#steps.length = 0;
    for (let slot = 0; slot < UNDO_DEPTH; slot++) this.#table.transaction.delete(SNAPSHOT, this.#table.idOf(slot));
  }
}

function snapshotOf(before: Fields, after: Fields): Snapshot {
  const changed = Object.entries(before).filter(([name, value]) => !isDeepStrictEqual(value, after[name]));
  const added = Object.keys(after).filter((name) => before[name] === undefined);
  return { changed: Object.fromEntries(changed), added };
}

function restored(state: Fields, { changed, added }: Snapshot): Fields {
  const kept = Object.entries(state).filter(([name]) => !added.includes(name));
  return { ...Object.fromEntries(kept), ...changed };
}
