/** Gives a post back to its author when Discord refuses it, which is known only after it was saved. */
import { campaignWithId } from '../../src/campaign/campaign.ts';
import { characterWithId } from '../../src/campaign/characters.ts';
import { hostOf } from '../../src/campaign/errands.ts';
import { type Post, writtenText } from '../../src/campaign/posts.ts';
import { dropReturned, findReturned, keepReturned, type Returned } from '../../src/campaign/returned-posts.ts';
import { channelMention, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, requireMember } from '../campaign/access.ts';
import { requireControl } from '../campaign/characters.ts';
import { tellGms } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Message, Refused } from '../kit/message.ts';
import { withProse } from '../kit/prose.ts';
import { RETURNED } from './controls.ts';
import { sayEditor } from './say.ts';

/** Keeps the post's text for its author, and calls them to it. The caller then takes the text off the post. */
export async function handBack(
  context: Context,
  post: Post,
  { reason, isEdit }: Pick<Returned, 'reason' | 'isEdit'>,
): Promise<void> {
  const { transaction, channelIds } = context;
  const { author, characterId } = post;
  const text = writtenText(post);
  if (!author || !text) return;
  const returned = { channelId: channelIds[0], postId: post.id, text, characterId, isEdit, reason };
  await keepReturned(transaction, author.userId, returned);

  const campaign = await campaignWithId(transaction, post.campaignId);
  const words = publicWords(context, campaign);
  const player = userMention(author.userId);
  const isShut = reason === 'locked' || reason === 'forbidden';
  const where = isShut ? hostOf(await context.table(), post) : returned.channelId;
  if (context.directory.kindOf(where) !== 'forum') {
    context.post(where, {
      lines: [words.markup(isEdit ? 'returned-call-edit' : 'returned-call', { player })],
      pings: [author.userId],
      rows: [[button('show', returned, words)]],
    });
  }
  if (isShut && campaign) {
    const values = { player, channel: channelMention(returned.channelId), why: words.markup(`returned-${reason}`) };
    await tellGms(context, campaign, [words.markup('returned-for-gms', values)]);
  }
}

/** For its author alone. */
export function returnedMessage(returned: Returned, words: Words): Message {
  const { reason, isEdit, text } = returned;
  const lines = [words.markup(isEdit ? 'returned-edit' : 'returned-post', { why: words.markup(`returned-${reason}`) })];
  const buttons = [...(isEdit ? [] : [button('rewrite', returned, words)]), button('discard', returned, words)];
  return withProse({ lines, rows: [buttons] }, text);
}

export const pressReturned = onPress(RETURNED, async (context, [action, channelId, postId]) => {
  const { transaction, user, words } = context;
  const returned = await findReturned(transaction, user.userId, { channelId, postId });
  if (!returned) throw new Refused(words.markup('returned-none'));
  if (action === 'show') return { to: 'user', message: returnedMessage(returned, words) };
  if (action === 'discard') {
    await dropReturned(transaction, user.userId, returned);
    return { to: 'panel', message: { lines: [words.markup('returned-discarded')] } };
  }
  const campaign = await requireMember(context);
  const character = returned.characterId ? await characterWithId(transaction, returned.characterId) : undefined;
  return sayEditor(context, campaign, character && requireControl(context, campaign, character), returned);
});

function button(action: 'show' | 'rewrite' | 'discard', { channelId, postId }: Returned, words: Words): Button {
  return {
    id: RETURNED.id(action, channelId, postId),
    label: words.text(`returned-button-${action}`),
    style: action === 'discard' ? 'secondary' : 'primary',
  };
}
