/** Posts and edits that Discord refused after they were saved. Each waits for its author, in one record for each user. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const MOST_KEPT = 50;

const returnedSchema = z.object({
  channelId: z.string(),
  postId: z.int(),
  text: z.string(),
  characterId: z.int().optional(),
  isEdit: z.boolean(),
  /** A filter stopped it; its thread is locked; the bot may not post there; or its message cannot be edited. */
  reason: z.enum(['blocked', 'locked', 'forbidden', 'frozen']),
});
export type Returned = z.infer<typeof returnedSchema>;
type Source = Pick<Returned, 'channelId' | 'postId'>;

const RETURNED: RecordKind<Returned[]> = { name: 'returned', format: 1, schema: z.array(returnedSchema) };

/** Oldest first. */
export async function returnedTo(transaction: Transaction, userId: string): Promise<Returned[]> {
  return (await transaction.get(RETURNED, userId)) ?? [];
}

export async function findReturned(
  transaction: Transaction,
  userId: string,
  source: Source,
): Promise<Returned | undefined> {
  return (await returnedTo(transaction, userId)).find((each) => isFrom(each, source));
}

export async function keepReturned(transaction: Transaction, userId: string, returned: Returned): Promise<void> {
  const others = (await returnedTo(transaction, userId)).filter((each) => !isFrom(each, returned));
  transaction.put(RETURNED, userId, [...others, returned].slice(-MOST_KEPT));
}

export async function dropReturned(transaction: Transaction, userId: string, source: Source): Promise<void> {
  const all = await returnedTo(transaction, userId);
  const others = all.filter((each) => !isFrom(each, source));
  if (others.length < all.length) transaction.put(RETURNED, userId, others);
}

function isFrom({ channelId, postId }: Returned, source: Source): boolean {
  return channelId === source.channelId && postId === source.postId;
}
