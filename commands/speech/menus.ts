/** A post's context menu: edit it, delete it, or ask who wrote it. None of them touches its dice. */
import { campaignWithId, isGm } from '../../src/campaign/campaign.ts';
import { addErrand, removeMessages } from '../../src/campaign/errands.ts';
import { erasePost, type Post, postNumbered, savePost, writtenText } from '../../src/campaign/posts.ts';
import { dropReturned, findReturned } from '../../src/campaign/returned-posts.ts';
import { userMention } from '../../src/text/markup.ts';
import type { MessageCommand } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { proseIn } from '../kit/prose.ts';
import { hasNewDice, keptText } from './brackets.ts';
import { EDIT_POST } from './controls.ts';
import { editor } from './editor.ts';
import { textParts } from './parts.ts';
import { receipt } from './publish.ts';
import { postShownBy } from './typed.ts';

export const postMenus: MessageCommand[] = [
  menu('Edit post', 'menu-edit-post', openEditor),
  menu('Delete post', 'menu-delete-post', deletePost),
  menu('Who wrote this?', 'menu-who-wrote', whoWrote),
];

export const pressEdit = onPress(EDIT_POST, async (context, [postId], { given }) => {
  const text = proseIn(given);
  const { transaction, user, words } = context;
  const table = await context.table();
  const post = requireEditable(context, await postNumbered(table, postId));
  if (!text) throw new Refused(words.markup('speech-empty'));
  const before = writtenText(post);
  Object.assign(post, keptText(text), { fate: 'edited' });
  // A further message would come after whatever was posted since.
  if (textParts(post).length > post.messageIds.length) throw new Refused(words.markup('edit-too-long'));

  savePost(table, post);
  await dropReturned(transaction, user.userId, { channelId: table.channelId, postId });
  await addErrand(table, post, { type: 'redraw', before });
  if (!hasNewDice(before, text)) return receipt(context, post);
  return { to: 'user', message: { lines: [words.markup('edit-rolls-nothing')] } };
});

function menu(name: string, text: string, run: (context: Context, post: Post) => Promise<Reply>): MessageCommand {
  return {
    name,
    text,
    async runOn(context, message) {
      const post = await postShownBy(context, message.id);
      if (!post) throw new Refused(context.words.markup(message.isOurs ? 'speech-bots-own' : 'speech-not-a-post'));
      return run(context, post);
    },
  };
}

async function openEditor(context: Context, post: Post): Promise<Reply> {
  const { transaction, user, words, channelIds } = context;
  requireEditable(context, post);
  const refused = await findReturned(transaction, user.userId, { channelId: channelIds[0], postId: post.id });
  return editor(words, { id: EDIT_POST.id(post.id), title: post.speaker, text: refused?.text ?? writtenText(post) });
}

function requireEditable({ user, words }: Context, post: Post | undefined): Post {
  if (!post || post.fate === 'deleted' || post.fate === 'undone') throw new Refused(words.markup('edit-gone'));
  if (post.author?.userId !== user.userId) throw new Refused(words.markup('edit-not-yours'));
  if (post.kind !== 'said') throw new Refused(words.markup(post.kind === 'proxied' ? 'edit-proxied' : 'edit-typed'));
  return post;
}

async function deletePost(context: Context, post: Post): Promise<Reply> {
  const { transaction, user, words } = context;
  const mayDelete =
    post.author?.userId === user.userId || isGm(await campaignWithId(transaction, post.campaignId), user.userId);
  if (!mayDelete) throw new Refused(words.markup('delete-not-yours'));
  const table = await context.table();
  await removeMessages(table, post);
  erasePost(table, post);
  return { to: 'user', message: { lines: [words.markup('delete-done', { rolls: post.rolls.length })] } };
}

async function whoWrote({ words }: Context, { author, speaker }: Post): Promise<Reply> {
  const line = author
    ? words.markup(author.name === speaker ? 'wrote-plain' : 'wrote-as', {
        player: userMention(author.userId),
        speaker,
      })
    : words.markup('wrote-unknown');
  return { to: 'user', message: { lines: [line] } };
}
