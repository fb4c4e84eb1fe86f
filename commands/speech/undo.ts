import { addErrand } from '../../src/campaign/errands.ts';
import { type Post, savePost } from '../../src/campaign/posts.ts';
import type { Context } from '../kit/context.ts';

/** Takes a post of this channel out of the story, and strikes it through if its messages are ours. */
export async function undoPost(context: Context, post: Post): Promise<void> {
  if (post.fate === 'deleted' || post.fate === 'undone') return;
  const table = await context.table();
  post.fate = 'undone';
  savePost(table, post);
  if (post.kind === 'said') await addErrand(table, post, { type: 'redraw' });
}
