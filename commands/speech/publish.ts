/** Saves a post that the bot is to show, with the duty to show it. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { addErrand, type Original, SETTLE_RECEIPT } from '../../src/campaign/errands.ts';
import { type Post, recordPost, savePost } from '../../src/campaign/posts.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { linkableHere } from '../campaign/channels.ts';
import type { Context } from '../kit/context.ts';
import type { Reply } from '../kit/message.ts';
import { awaitedIn } from '../scene/rounds.ts';
import { keptText } from './brackets.ts';
import { rollInline } from './inline-dice.ts';
import { voiceOf } from './voice.ts';

export interface Speech {
  character: Character | undefined;
  text: string;
  /** For a repost. */
  original?: Original;
  replyTo?: string;
}

/** `mistakes` are those in its dice. */
export async function publish(
  context: Context,
  campaign: Campaign,
  { character, text, original, replyTo }: Speech,
): Promise<{ post: Post; mistakes: Markup[] }> {
  const table = await context.table();
  const scene = await sceneAt(table);
  const kept = keptText(text);
  const inStory = scene !== undefined && (kept.text !== undefined || !text);
  const carrier = { hostId: linkableHere(context), webhookIds: {} };
  const details = { ...voiceOf(context, campaign, character), ...kept, rolls: [], messageIds: [], carrier, replyTo };
  const post = await recordPost(table, { kind: 'said', ...details }, inStory);

  const { rolls, mistakes } = await rollInline(context, campaign, character, text);
  post.rolls = rolls.map(({ number }) => number);
  savePost(table, post);

  const counts = inStory && awaitedIn(scene).includes(context.user.userId);
  const round = counts && scene.round ? { sceneId: scene.id, number: scene.round.number } : undefined;
  await addErrand(table, post, { type: 'post', round, original });
  return { post, mistakes };
}

/** Discord insists on an answer. This one is a line of small print, which is deleted once the post has landed. */
export function receipt({ transaction, channelIds: [channelId], now, words }: Context, { id }: Post): Reply {
  transaction.schedule(jobOf(SETTLE_RECEIPT, `${channelId}/${id}`, now, { channelId, postId: id }), { take: true });
  return { to: 'user', message: { lines: [md`-# ${words.text('speech-on-its-way')}`] } };
}
