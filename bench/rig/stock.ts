/** Fills a store directly, with copies of records that real play has made. */
import { randomUUID } from 'node:crypto';
import { DAY } from '../../src/clock.ts';
import { splitKey } from '../../src/store/records.ts';
import type { Job, KeyedRecord, Store } from '../../src/store/store.ts';
import { newLease, transact } from '../../src/store/transaction.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { REMIND } from '../../src/table/members.ts';
import { Table } from '../../src/table/table.ts';

export const TABLES_A_SERVER = 100;
const ENTRIES_A_COMMIT = 500;

export async function write(store: Store, scope: string, writes: KeyedRecord[], jobs: Job[] = []): Promise<void> {
  const untaken = jobs.map((job) => ({ ...job, take: false }));
  const commit = { scope, writes, jobs: untaken, expected: [], cancelledJobs: [] };
  await store.commit({ ...commit, id: randomUUID(), lease: newLease() });
}

export async function copyStore(from: Store, to: Store): Promise<void> {
  for await (const { scope, records, jobs } of from.snapshot(await from.scopes()))
    await write(to, scope, records, jobs);
}

/** Those that say where a server's play stands, without its past. */
export async function standingRecords(store: Store, scope: string): Promise<KeyedRecord[]> {
  const records: KeyedRecord[] = [];
  for await (const batch of store.scan(scope)) records.push(...batch);
  return records.filter(({ key }) => ['table', 'match', 'screen', 'member'].includes(splitKey(key).kind));
}

/** Each table has a match in play, its players' indexes, and a reminder waiting in the queue. */
export function addTables(store: Store, scope: string, model: KeyedRecord[], count: number): Promise<void> {
  const ids = Array.from({ length: count }, (_, number) => `copy-${number}`);
  const copies = ids.flatMap((id) => model.map((record) => ({ ...record, key: `${record.key}/${id}` })));
  const reminders = ids.map((userId) => jobOf(REMIND, userId, Date.now() + DAY, { userId }));
  return write(store, scope, copies, reminders);
}

/** Repeats a log's first entry until the log has this length. */
export async function lengthenLog(store: Store, scope: string, channelId: string, length: number): Promise<void> {
  for (let reached = 0; reached < length; ) {
    await transact(store, { scope }, async (transaction) => {
      const table = await Table.load(transaction, channelId, Date.now());
      const [first] = await table.entries(0, 1);
      if (first?.kind !== 'story') throw new Error('The log has to begin with a roll');
      reached = Math.min(length, table.logLength + ENTRIES_A_COMMIT);
      while (table.logLength < reached) await table.append({ kind: 'story', topic: first.topic, data: first.data });
    });
  }
}
