import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { transact } from '../store/transaction.ts';
import type { Table } from './table.ts';

/** Which message shows something, by a key such as `roll/12`. It is known only after the commit that made the thing. */
const POSTED: RecordKind<string> = { name: 'posted', format: 1, schema: z.string() };

export async function notePosted(
  store: Store,
  scope: string,
  channelId: string,
  key: string,
  messageId: string,
): Promise<void> {
  await transact(store, { scope }, async (transaction) => transaction.put(POSTED, `${channelId}/${key}`, messageId));
}

export function messageShowing({ transaction, channelId }: Table, key: string): Promise<string | undefined> {
  return transaction.get(POSTED, `${channelId}/${key}`);
}
