/** What people type in an open scene, and what other bots repost for them. */
import { type Campaign, campaignWithId, memberOf } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import type { Original } from '../../src/campaign/errands.ts';
import {
  addMessage,
  erasePost,
  type Post,
  postIdOfMessage,
  postNumbered,
  recordPost,
  savePost,
} from '../../src/campaign/posts.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import type { Player } from '../../src/table/schemas.ts';
import { Markup, md, userMention } from '../../src/text/markup.ts';
import { publicWords } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { rollNotice } from '../rolls/announce.ts';
import { finishTurn } from '../scene/rounds.ts';
import { hasNewDice, storyText } from './brackets.ts';
import { rollInline } from './inline-dice.ts';
import { readPrefix } from './prefix.ts';
import { publish } from './publish.ts';
import { speakingCharacter, voiceOf } from './voice.ts';

/** A repost that is shorter than its original by more than this is only a piece of it. */
const LONGEST_TAGS = 40;

export interface TypedMessage {
  id: string;
  /** Empty if the bot may not read it. */
  text: string;
  files: Original['files'];
  replyTo: string | undefined;
  /** Whether the bot could post all of it again, and delete it. */
  canRepost: boolean;
}

/** The campaign whose scene is open in this channel. Where there is none, this is one read. */
export async function campaignOnStage(context: Context): Promise<Campaign | undefined> {
  const scene = await sceneAt(await context.table());
  return scene?.status === 'open' ? campaignWithId(context.transaction, scene.campaignId) : undefined;
}

/** For a message from one of the campaign's members. */
export async function takeTyped(context: Context, message: TypedMessage): Promise<void> {
  const { transaction, user } = context;
  const { id, files, replyTo } = message;
  const campaign = await campaignOnStage(context);
  if (!campaign || (await postIdOfMessage(transaction, id)) !== undefined) return;
  const prefixed = await readPrefix(context, campaign, message.text);
  const written = prefixed?.text ?? message.text;
  const text = storyText(written);
  if ((written && !text) || (prefixed && !written && files.length === 0)) return;

  if (prefixed && message.canRepost) {
    const speech = { ...prefixed, replyTo, original: { messageId: id, files } };
    return tell(context, (await publish(inPublic(context, campaign), campaign, speech)).mistakes);
  }
  const table = await context.table();
  const character = prefixed ? prefixed.character : await speakingCharacter(context, campaign);
  // The message itself does not name the character, so an NPC's name would be news.
  const voice = voiceOf(context, campaign, prefixed || !character?.sheet.npc ? character : undefined);
  const post = await recordPost(table, { kind: 'typed', ...voice, text: text || undefined, rolls: [], messageIds: [] });
  await rollTyped(context, campaign, post, character);
  addMessage(table, post, id);
  // Unread, it may be out of character, so the round waits for Done.
  if (context.readsMessages) await finishTurn(table, user.userId, 'posted');
}

/** `original` is the typed message that another bot has reposted under the name of `context.user`, if one is known. */
export async function takeProxied(
  context: Context,
  message: TypedMessage,
  original: { id: string; author: Player } | undefined,
): Promise<void> {
  const { transaction, user } = context;
  const campaign = await campaignOnStage(context);
  if (!campaign || (original && !memberOf(campaign, original.author.userId))) return;
  if ((await postIdOfMessage(transaction, message.id)) !== undefined) return;
  const table = await context.table();
  const earlier = original && (await postShownBy(context, original.id));
  const text = storyText(message.text) || undefined;
  const isAside = message.text !== '' && !text;
  const proxied = { kind: 'proxied', speaker: user.name, text, messageIds: [] } satisfies Partial<Post>;

  if (earlier?.kind === 'typed' && (earlier.text ?? '').length - message.text.length <= LONGEST_TAGS) {
    Object.assign(earlier, proxied, { fate: undefined, isNarration: undefined, characterId: undefined });
    return isAside ? erasePost(table, earlier) : addMessage(table, earlier, message.id);
  }
  if (isAside || earlier?.kind === 'said') return;
  const post = await recordPost(table, { ...proxied, author: original?.author, campaignId: campaign.id, rolls: [] });
  // One message can be reposted as several speakers. Its dice were rolled when it was typed.
  if (!original) await rollTyped(context, campaign, post, undefined);
  addMessage(table, post, message.id);
}

export async function followEdit(context: Context, messageId: string, typed: string): Promise<void> {
  const post = context.readsMessages ? await postShownBy(context, messageId) : undefined;
  if (!post?.messageIds.includes(messageId) || post.kind === 'said' || post.fate === 'undone') return;
  const campaign = await campaignWithId(context.transaction, post.campaignId);
  if (!campaign) return;
  const asAuthor = { ...context, user: post.author ?? { userId: '', name: post.speaker } };
  const prefixed = post.kind === 'typed' ? await readPrefix(asAuthor, campaign, typed) : undefined;
  const text = storyText(prefixed?.text ?? typed) || undefined;
  // Discord also reports a link's preview, or a pin, as an edit.
  if (text === post.text) return;

  const words = publicWords(context, campaign);
  if (hasNewDice(post.text ?? '', text ?? '')) tell(asAuthor, [words.markup('edit-rolls-nothing')]);
  savePost(await context.table(), { ...post, text, fate: typed && !text ? 'deleted' : 'edited' });
}

export async function followDeletion(context: Context, messageId: string): Promise<void> {
  const post = await postShownBy(context, messageId);
  if (!post?.messageIds.includes(messageId)) return;
  post.messageIds = post.messageIds.filter((id) => id !== messageId);
  erasePost(await context.table(), post);
}

/** For any other message, this is one read. */
export async function postShownBy(context: Context, messageId: string): Promise<Post | undefined> {
  const id = await postIdOfMessage(context.transaction, messageId);
  return id === undefined ? undefined : postNumbered(await context.table(), id);
}

async function rollTyped(
  context: Context,
  campaign: Campaign,
  post: Post,
  character: Character | undefined,
): Promise<void> {
  const shared = inPublic(context, campaign);
  const { rolls, mistakes } = await rollInline(shared, campaign, character, post.text ?? '');
  post.rolls = rolls.map(({ number }) => number);
  for (const roll of rolls) context.post(context.channelIds[0], rollNotice(roll, shared.words));
  tell(context, mistakes);
}

/** A typed message cannot be answered in private, so what is said of it is in the campaign's language. */
function inPublic(context: Context, campaign: Campaign): Context {
  return { ...context, words: publicWords(context, campaign) };
}

/** One line of small print, which pings nobody: what was not rolled and why, without the quote or the advice. */
function tell({ user, channelIds, post }: Context, [first]: readonly Markup[]): void {
  if (!first) return;
  const who = user.userId ? userMention(user.userId) : md`${user.name}`;
  const gist = first.source.split('\n').filter((line) => !line.startsWith('> '));
  post(channelIds[0], { lines: [md`-# ${who} ${new Markup(gist.slice(0, 2).join(' '))}`] });
}
