import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const waitSchema = z.object({
  channelId: z.string(),
  /** What is waiting, such as `match` or `ask/3`. */
  subject: z.string(),
  since: z.number(),
});
export type Wait = z.infer<typeof waitSchema>;

const actSchema = z.object({ entry: z.int(), at: z.number() });
export type Act = z.infer<typeof actSchema>;

const memberSchema = z.object({
  /** The channels whose tables this user has taken part in, each with the last log entry that they made there. */
  tables: z.record(z.string(), actSchema.nullable()),
  /** The oldest first. */
  waits: z.array(waitSchema),
});
type Member = z.infer<typeof memberSchema>;

/** A server's index of one user, kept in the same commit as each action so that nothing needs to scan tables. */
const MEMBER: RecordKind<Member> = { name: 'member', format: 1, schema: memberSchema };

export async function waitsOn(transaction: Transaction, userId: string): Promise<Wait[]> {
  return (await memberIn(transaction, userId)).waits;
}

export async function lastActs(transaction: Transaction, userId: string): Promise<Member['tables']> {
  return (await memberIn(transaction, userId)).tables;
}

export async function noteActing(transaction: Transaction, userId: string, channelId: string, act: Act): Promise<void> {
  const member = await memberIn(transaction, userId);
  transaction.put(MEMBER, userId, { ...member, tables: { ...member.tables, [channelId]: act } });
}

/** Replaces the wait that has this channel and subject. Without `since`, it ends it. */
export async function noteWait(
  transaction: Transaction,
  userId: string,
  { channelId, subject, since }: Omit<Wait, 'since'> & { since?: number },
): Promise<void> {
  const member = await memberIn(transaction, userId);
  const others = member.waits.filter((wait) => wait.channelId !== channelId || wait.subject !== subject);
  const waits = since === undefined ? others : [...others, { channelId, subject, since }];
  transaction.put(MEMBER, userId, { ...member, tables: { [channelId]: null, ...member.tables }, waits });
}

function memberIn(transaction: Transaction, userId: string): Promise<Member> {
  return transaction.getOr(MEMBER, userId, { tables: {}, waits: [] });
}
