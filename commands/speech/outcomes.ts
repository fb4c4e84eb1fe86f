/** What follows for the story once Discord has taken a post or an edit, or refused it. */
import { campaignWithId } from '../../src/campaign/campaign.ts';
import { addErrand, type ErrandOf, removeMessages } from '../../src/campaign/errands.ts';
import { addMessage, erasePost, type Post, savePost } from '../../src/campaign/posts.ts';
import type { Returned } from '../../src/campaign/returned-posts.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { messageLink } from '../../src/text/markup.ts';
import { publicWords } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { finishTurn } from '../scene/rounds.ts';
import { keptText } from './brackets.ts';
import { handBack } from './returned.ts';

/** Without `refusal`, all of the post has landed. A refused one does not use up its author's turn. */
export async function afterPosting(
  context: Context,
  post: Post,
  { round, original }: ErrandOf<'post'>,
  refusal: Returned['reason'] | undefined,
): Promise<void> {
  const table = await context.table();
  if (refusal || post.fate === 'deleted') await removeMessages(table, post);
  if (refusal && !original) {
    await handBack(context, post, { reason: refusal, isEdit: false });
    return erasePost(table, post);
  }
  if (original && refusal) {
    // The typed message stands, under its character's name.
    Object.assign(post, { kind: 'typed', withAsides: undefined, replyTo: undefined });
    addMessage(table, post, original.messageId);
  } else if (original) await addErrand(table, post, { type: 'remove', messageIds: [original.messageId] });
  savePost(table, post);

  const scene = await sceneAt(table);
  const isSameRound = round && scene?.id === round.sceneId && scene.round?.number === round.number;
  if (isSameRound && post.author && post.fate !== 'undone') await finishTurn(table, post.author.userId, 'posted');
}

/** `shown` is how many messages the post now fills. */
export async function afterRedrawing(
  context: Context,
  post: Post,
  { before }: ErrandOf<'redraw'>,
  { shown, refusal }: { shown: number; refusal?: Returned['reason'] },
): Promise<void> {
  const table = await context.table();
  if (!refusal) await removeMessages(table, post, shown);
  else if (before !== undefined && post.fate === 'edited') {
    await handBack(context, post, { reason: refusal, isEdit: true });
    Object.assign(post, keptText(before));
    // Its first messages may have taken the edit.
    if (shown > 0) await addErrand(table, post, { type: 'redraw' });
  }
  savePost(table, post);
}

/** `left` are the messages that Discord would not let the bot delete. */
export async function afterRemoving(context: Context, post: Post, left: readonly string[]): Promise<void> {
  const { transaction, serverId, channelIds } = context;
  if (left.length === 0 || !serverId) return;
  const words = publicWords(context, await campaignWithId(transaction, post.campaignId));
  const links = words.markupList(left.map((messageId) => messageLink(serverId, channelIds[0], messageId)));
  context.post(channelIds[0], { lines: [words.markup('speech-cannot-delete', { links })] });
}
