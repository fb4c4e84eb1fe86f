import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const memberSchema = z.object({
  /** The channels whose tables this user has taken part in. */
  tables: z.array(z.string()),
  /** The channels whose tables wait on this user, each with the time since when. */
  awaitedIn: z.record(z.string(), z.number()),
});
type Member = z.infer<typeof memberSchema>;

/** A server's index of one user, kept in the same commit as each action so that nothing needs to scan tables. */
const MEMBER: RecordKind<Member> = { name: 'member', format: 1, schema: memberSchema };

export async function indexMember(
  transaction: Transaction,
  userId: string,
  { channelId, awaitedSince }: { channelId: string; awaitedSince: number | undefined },
): Promise<void> {
  const member = (await transaction.get(MEMBER, userId)) ?? { tables: [], awaitedIn: {} };
  if (!member.tables.includes(channelId)) member.tables.push(channelId);
  if (awaitedSince === undefined) delete member.awaitedIn[channelId];
  else member.awaitedIn[channelId] = awaitedSince;
  transaction.put(MEMBER, userId, member);
}

/** The longest wait comes first. */
export async function channelsAwaiting(transaction: Transaction, userId: string): Promise<string[]> {
  const awaitedIn = (await transaction.get(MEMBER, userId))?.awaitedIn ?? {};
  return Object.entries(awaitedIn)
    .sort(([, a], [, b]) => a - b)
    .map(([channelId]) => channelId);
}
