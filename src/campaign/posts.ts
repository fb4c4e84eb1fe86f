/** What people have written in the story. Each post is a record that the log points to, so that it can be edited. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { changeMember } from '../table/members.ts';
import { playerSchema } from '../table/schemas.ts';
import type { Table } from '../table/table.ts';

const postSchema = z.object({
  id: z.int(),
  at: z.number(),
  /** Through `/say` or a prefix; typed; typed and reposted by another bot; or whispered. */
  kind: z.enum(['said', 'typed', 'proxied', 'whisper']),
  /** Who wrote it. Another bot's repost does not always tell. */
  author: playerSchema.optional(),
  /** The name that it stands under: a character's, the narrator's, or its author's. */
  speaker: z.string(),
  characterId: z.int().optional(),
  isNarration: z.boolean().optional(),
  /** With its markdown, and without `((asides))`. Absent if the bot may not read messages, or once it is deleted. */
  text: z.string().optional(),
  /** All of a post that the bot itself shows, if it has asides. */
  withAsides: z.string().optional(),
  /** A whisper is for its author, this user and the GMs. */
  toUserId: z.string().optional(),
  campaignId: z.int(),
  /** The numbers of its inline rolls. They have log entries of their own, so that no edit can hide them. */
  rolls: z.array(z.int()),
  /** The messages that show it, in order, once they are known. */
  messageIds: z.array(z.string()),
  /** For a post that the bot shows: the channel whose webhook it uses, and the webhook that sent each message. */
  carrier: z.object({ hostId: z.string(), webhookIds: z.record(z.string(), z.string()) }).optional(),
  /** The message that a reposted one was a reply to. */
  replyTo: z.string().optional(),
  fate: z.enum(['edited', 'deleted', 'undone']).optional(),
});
export type Post = z.infer<typeof postSchema>;

const POST: RecordKind<Post> = { name: 'post', format: 1, schema: postSchema };
/** From a message's id to the number of its post, in the same channel. */
const POST_OF_MESSAGE: RecordKind<number> = { name: 'post-of', format: 1, schema: z.int() };

/** A post that is not `inStory` gets no log entry, so no recap or export finds it. */
export async function recordPost(table: Table, details: Omit<Post, 'id' | 'at'>, inStory = true): Promise<Post> {
  const post = { ...details, id: table.nextNumber(POST.name), at: table.now };
  savePost(table, post);
  if (inStory) await table.append({ kind: 'story', topic: 'post', data: post.id });
  // An entry would have put the channel in its author's index, which is how what someone wrote is found.
  else if (post.author) await listTable(table, post.author.userId);
  return post;
}

function listTable(table: Table, userId: string): Promise<void> {
  return changeMember(table, userId, ({ tables }) => {
    tables[table.channelId] ??= null;
  });
}

export function savePost(table: Table, post: Post): void {
  table.transaction.put(POST, table.idOf(post.id), post);
}

export async function postsNumbered(table: Table, ids: readonly number[]): Promise<Post[]> {
  const posts = await table.transaction.getMany(
    POST,
    ids.map((id) => table.idOf(id)),
  );
  return posts.filter((post) => post !== undefined);
}

export async function postNumbered(table: Table, id: number): Promise<Post | undefined> {
  return (await postsNumbered(table, [id]))[0];
}

/** Adds a message to those that show a post, and saves the post. */
export function addMessage(table: Table, post: Post, messageId: string): void {
  post.messageIds.push(messageId);
  table.transaction.put(POST_OF_MESSAGE, messageId, post.id);
  savePost(table, post);
}

/** The number of the post that a message shows, or once showed. */
export function postIdOfMessage(transaction: Transaction, messageId: string): Promise<number | undefined> {
  return transaction.get(POST_OF_MESSAGE, messageId);
}

/** The text of a post that the bot shows, as its author wrote it. */
export function writtenText({ withAsides, text }: Post): string {
  return withAsides ?? text ?? '';
}

/** Its place in the log, its author and its rolls stay. */
export function erasePost(table: Table, post: Post): void {
  savePost(table, Object.assign(post, { fate: 'deleted', text: undefined, withAsides: undefined }));
}
