/** Takes a user, or a deleted campaign, out of a server's records. Either can be run again after a crash. */
import { z } from 'zod';
import type { Deleted } from '../campaign/campaign.ts';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import type { JobKind } from '../table/jobs.ts';
import { objectsIn } from './json.ts';
import { POLICIES } from './kinds.ts';
import { DELETED_USER, isKeyedBy, type Policy } from './policy.ts';
import { remainsOf } from './remains.ts';
import { DELETE, type Found, sweep } from './sweep.ts';
import { type Traces, tracesOf, tracesSchema } from './traces.ts';

/** A job that was running during one sweep may have written after it. */
const MOST_SWEEPS = 3;

export const FORGET_USER: JobKind<{ userId: string }> = { name: 'forget', schema: z.object({ userId: z.string() }) };

/** Kept until the sweep is over, since the sweep removes what they were gathered from. */
const FORGETTING: RecordKind<Traces> = { name: 'forgetting', format: 1, schema: tracesSchema };

/** `leave` takes them out of their games and campaigns by the rules, before their records go. */
export async function eraseUser(
  store: Store,
  scope: string,
  userId: string,
  leave: (traces: Traces) => Promise<void>,
): Promise<void> {
  const traces =
    (await new Transaction(store, scope).get(FORGETTING, userId)) ?? (await tracesOf(userId, () => store.scan(scope)));
  await transact(store, { scope }, async (transaction) => transaction.put(FORGETTING, userId, traces));
  await leave(traces);
  for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
    if (!(await sweep(store, scope, (found) => found.kind !== FORGETTING.name && forget(found, traces)))) break;
  }
  await transact(store, { scope }, async (transaction) => transaction.delete(FORGETTING, userId));
}

/** What points to a record goes before the record, so that nothing is ever found missing. */
export async function eraseCampaign(store: Store, scope: string, deleted: Deleted): Promise<void> {
  const remains = await remainsOf(deleted, store.scan(scope));
  await sweep(store, scope, ({ kind, id, data }) => policyOf(kind).purge?.(data, remains, id));
  await sweep(store, scope, ({ kind, id }) => remains.keys.has(`${kind}/${id}`) && DELETE);
}

export function policyOf(kind: string): Policy<unknown> {
  return (POLICIES[kind] ?? {}) as Policy<unknown>;
}

function forget(found: Found, traces: Traces): unknown {
  const { userId, names } = traces;
  if (isKeyedBy(found.id, userId)) return DELETE;
  if (found.data === undefined) return undefined;
  if (policyOf(found.kind).forget?.(found.data, traces, found.id) === DELETE) return DELETE;

  for (const fields of objectsIn(found.data)) {
    const isNamed = Object.keys(fields).length === 2 || names.includes(String(fields.name));
    if (fields.userId === userId && 'name' in fields && isNamed) fields.name = DELETED_USER.name;
  }
  const text = JSON.stringify(found.data);
  if (text.includes(userId))
    found.data = JSON.parse(text.replace(new RegExp(`(?<!\\d)${userId}(?!\\d)`, 'g'), DELETED_USER.userId));
  return undefined;
}
