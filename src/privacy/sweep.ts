/** Goes through every record of a scope, whatever its kind, so that none can be overlooked. */
import { randomUUID } from 'node:crypto';
import { splitKey } from '../store/records.ts';
import type { Commit, KeyedRecord, Store } from '../store/store.ts';
import { newLease } from '../store/transaction.ts';

/** A record as it is stored, unchecked. `data` is undefined if it is not even JSON. */
export interface Found {
  kind: string;
  id: string;
  data: unknown;
}

export const DELETE = Symbol('delete');

/** Changes `data` in place, or replaces it, or answers `DELETE`. */
export type Edit = (found: Found) => typeof DELETE | unknown;

/** With `holding`, only those in whose key or value that text occurs. */
export async function* recordsIn(batches: AsyncIterable<KeyedRecord[]>, holding = ''): AsyncGenerator<Found> {
  for await (const batch of batches) {
    for (const record of batch) {
      if (record.key.includes(holding) || record.value.includes(holding)) yield opened(record).found;
    }
  }
}

/** Each batch is a commit of its own, under the usual locks, so play goes on meanwhile. True if it changed anything. */
export async function sweep(store: Store, scope: string, edit: Edit): Promise<boolean> {
  let hasChanged = false;
  for await (const batch of store.scan(scope)) hasChanged = (await rewrite(store, scope, batch, edit)) || hasChanged;
  return hasChanged;
}

/** A damaged record is not of the shape that its kind promises. What cannot be made out is left as it is. */
export function unlessMisshapen<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

async function rewrite(store: Store, scope: string, records: KeyedRecord[], edit: Edit): Promise<boolean> {
  const writes = records.flatMap((record) => writeFor(record, edit) ?? []);
  if (writes.length === 0) return false;
  const keys = writes.map(({ key }) => key);
  const expected = records.filter(({ key }) => keys.includes(key)).map(({ key, version }) => ({ key, version }));
  const commit = { id: randomUUID(), scope, expected, writes, jobs: [], cancelledJobs: [], lease: newLease() };
  if ((await store.commit(commit)).status === 'committed') return true;

  const current = await store.read(scope, keys);
  const standing = keys.flatMap((key, index) => (current[index] ? [{ key, ...current[index] }] : []));
  return rewrite(store, scope, standing, edit);
}

function writeFor(record: KeyedRecord, edit: Edit): Commit['writes'][number] | undefined {
  const { key } = record;
  const { found, format } = opened(record);
  const before = JSON.stringify(found.data);
  return unlessMisshapen(() => {
    if (edit(found) === DELETE) return { key };
    const isChanged = before !== undefined && JSON.stringify(found.data) !== before;
    return isChanged ? { key, value: JSON.stringify({ format, data: found.data }) } : undefined;
  });
}

function opened({ key, value }: KeyedRecord): { found: Found; format?: unknown } {
  try {
    const { format, data } = JSON.parse(value);
    return { found: { ...splitKey(key), data }, format };
  } catch {
    return { found: { ...splitKey(key), data: undefined } };
  }
}
