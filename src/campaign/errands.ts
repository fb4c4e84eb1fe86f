/** What is still to be done on Discord about posts. A channel and its threads share a webhook, and so one queue. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type JobKind, jobOf } from '../table/jobs.ts';
import type { Table } from '../table/table.ts';
import type { Post } from './posts.ts';

const originalSchema = z.object({
  messageId: z.string(),
  files: z.array(z.object({ name: z.string(), url: z.string(), alt: z.string().optional() })),
});
/** A typed message that is to be replaced by a repost. */
export type Original = z.infer<typeof originalSchema>;

const about = { channelId: z.string(), postId: z.int() };

const errandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('post'),
    ...about,
    /** The round that the post counts for, once it has landed. */
    round: z.object({ sceneId: z.int(), number: z.int() }).optional(),
    original: originalSchema.optional(),
    /** Whether a run has begun on it, so that a message may have landed without being noted. */
    isBegun: z.boolean().optional(),
  }),
  /** `before` is the text to go back to if Discord refuses the new one. */
  z.object({ type: z.literal('redraw'), ...about, before: z.string().optional() }),
  z.object({ type: z.literal('remove'), ...about, messageIds: z.array(z.string()) }),
]);
export type Errand = z.infer<typeof errandSchema>;
export type ErrandOf<Type extends Errand['type']> = Extract<Errand, { type: Type }>;

const ERRANDS: RecordKind<Errand[]> = { name: 'errands', format: 1, schema: z.array(errandSchema) };

/** Its lease keeps a queue, and the webhook's portrait, to one process at a time. */
export const RUN_ERRANDS: JobKind<{ hostId: string }> = { name: 'errands', schema: z.object({ hostId: z.string() }) };

const receiptSchema = z.object(about);
/** Clears away the private answer to the request that scheduled it, once its post has been dealt with. */
export const SETTLE_RECEIPT: JobKind<z.infer<typeof receiptSchema>> = { name: 'receipt', schema: receiptSchema };

/** The channel whose queue a post uses. */
export function hostOf(table: Table, post: Post): string {
  return post.carrier?.hostId ?? table.channelId;
}

/** Oldest first. */
export async function errandsAt(transaction: Transaction, hostId: string): Promise<Errand[]> {
  return (await transaction.get(ERRANDS, hostId)) ?? [];
}

export function saveErrands(transaction: Transaction, hostId: string, errands: Errand[]): void {
  if (errands.length > 0) transaction.put(ERRANDS, hostId, errands);
  else transaction.delete(ERRANDS, hostId);
}

type Details<Each> = Each extends Errand ? Omit<Each, keyof typeof about> : never;

export async function addErrand(table: Table, post: Post, details: Details<Errand>): Promise<void> {
  const { transaction, channelId, now } = table;
  const hostId = hostOf(table, post);
  const errand = { ...details, channelId, postId: post.id };
  saveErrands(transaction, hostId, [...(await errandsAt(transaction, hostId)), errand]);
  transaction.schedule(jobOf(RUN_ERRANDS, hostId, now, { hostId }), { take: true });
}

/** Takes messages off a post before they are deleted, so that their deletion is not taken for the post's. */
export async function removeMessages(table: Table, post: Post, from = 0): Promise<void> {
  const messageIds = post.messageIds.splice(from);
  if (messageIds.length > 0) await addErrand(table, post, { type: 'remove', messageIds });
}
