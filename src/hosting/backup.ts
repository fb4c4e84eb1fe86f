/** Copies a store's records and jobs out as entries, and back in. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../input-error.ts';
import type { RecordKind } from '../store/records.ts';
import type { Commit, Store } from '../store/store.ts';
import { newLease, Transaction, transact } from '../store/transaction.ts';
import { isUserScope } from '../table/accounts.ts';
import type { Entry } from './backup-file.ts';

const BATCH = { entries: 500, characters: 2 ** 22 };

/** It stands while a restore is under way, so that no bot starts on half of a backup. */
const RESTORING: RecordKind<true> = { name: 'restoring', format: 1, schema: z.literal(true) };
const HOST_SCOPE = 'host';

/**
 * No commit spans two scopes, so each is copied at an instant of its own. An account lists a server before that server
 * knows of the user, so the accounts are copied last.
 */
export async function* entriesIn(store: Store): AsyncGenerator<Entry> {
  for (const ofUsers of [false, true]) {
    const scopes = (await store.scopes()).filter((scope) => isUserScope(scope) === ofUsers && scope !== HOST_SCOPE);
    for await (const { scope, records, jobs } of store.snapshot(scopes)) {
      for (const { key, value } of records) yield { type: 'record', scope, key, value };
      for (const job of jobs) yield { type: 'job', scope, ...job };
    }
  }
}

/** Leaves the store with these entries and nothing else. */
export async function refill(store: Store, entries: AsyncIterable<Entry>): Promise<void> {
  await transact(store, { scope: HOST_SCOPE }, async (transaction) => transaction.put(RESTORING, '', true));
  for (const scope of await store.scopes()) if (scope !== HOST_SCOPE) await store.erase(scope);
  for await (const batch of batchesOf(entries)) {
    await store.commit({ ...batch, id: randomUUID(), expected: [], cancelledJobs: [], lease: newLease() });
  }
  await store.erase(HOST_SCOPE);
}

export async function isHalfRestored(store: Store): Promise<boolean> {
  return (await new Transaction(store, HOST_SCOPE).get(RESTORING, '')) === true;
}

export async function requireWhole(store: Store): Promise<void> {
  if (await isHalfRestored(store)) {
    throw new InputError('A restore into this store did not finish. Run `longtable restore` again.');
  }
}

type Batch = Pick<Commit, 'scope' | 'writes' | 'jobs'>;

async function* batchesOf(entries: AsyncIterable<Entry>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let characters = 0;
  for await (const entry of entries) {
    if (entry.type === 'sandbox-file') continue;
    const isFull = batch && (batch.writes.length + batch.jobs.length >= BATCH.entries || characters > BATCH.characters);
    if (batch?.scope !== entry.scope || isFull) {
      if (batch) yield batch;
      batch = { scope: entry.scope, writes: [], jobs: [] };
      characters = 0;
    }
    if (entry.type === 'record') batch.writes.push({ key: entry.key, value: entry.value });
    else batch.jobs.push({ id: entry.id, due: entry.due, payload: entry.payload, take: false });
    characters += (entry.type === 'record' ? entry.value : entry.payload).length;
  }
  if (batch) yield batch;
}
