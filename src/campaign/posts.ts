/** What people have written in the story. Each post is a record that the log points to, so that it can be edited. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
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
  /** As it was written, with its markdown. Absent if the bot may not read messages, or once it is deleted. */
  text: z.string().optional(),
  /** A whisper is for its author, this user and the GMs. */
  toUserId: z.string().optional(),
  campaignId: z.int(),
  /** The numbers of its inline rolls. They have log entries of their own, so that no edit can hide them. */
  rolls: z.array(z.int()),
  /** The messages that show it, in order, once they are known. */
  messageIds: z.array(z.string()),
  fate: z.enum(['edited', 'deleted', 'undone']).optional(),
});
export type Post = z.infer<typeof postSchema>;

const POST: RecordKind<Post> = { name: 'post', format: 1, schema: postSchema };

export async function recordPost(table: Table, details: Omit<Post, 'id' | 'at'>): Promise<Post> {
  const post = { ...details, id: table.nextNumber(POST.name), at: table.now };
  savePost(table, post);
  await table.append({ kind: 'story', topic: 'post', data: post.id });
  return post;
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
