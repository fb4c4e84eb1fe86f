/** `/whisper`. Discord cannot push a private message, so it is a public stub whose button answers its audience alone. */
import { campaignWithId, isGm, memberOf } from '../../src/campaign/campaign.ts';
import { type Post, postNumbered, recordPost } from '../../src/campaign/posts.ts';
import { type Markup, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, requireMember } from '../campaign/access.ts';
import { tellGms } from '../campaign/tell.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused } from '../kit/message.ts';
import { proseIn } from '../kit/prose.ts';
import { diceIn } from './brackets.ts';
import { SHOW_WHISPER } from './controls.ts';
import { prose, setApart } from './prose.ts';
import { AS_OPTION, requireRightToPost, speakingCharacter, suggestSpeaker, voiceOf } from './voice.ts';

/** It fits one message, whatever has to be escaped. */
const LONGEST_WHISPER = 2000;

export const whisperCommand: Command = {
  name: 'whisper',
  text: 'command-whisper',
  options: [
    { name: 'to', text: 'option-whisper-to', type: 'user', required: true },
    { name: 'text', text: 'option-whisper-text', type: 'text', required: true },
    AS_OPTION,
  ],
  async run(context, given) {
    const text = proseIn(given);
    const { words, channelIds } = context;
    const campaign = await requireMember(context);
    const toUserId = given.person('to')?.userId ?? '';
    const to = userMention(toUserId);
    if (!memberOf(campaign, toUserId)) throw new Refused(words.markup('whisper-not-a-member', { to }));
    checkText(text, words);
    await checkReach(context, toUserId);

    const voice = voiceOf(context, campaign, await speakingCharacter(context, campaign, given.text('as')));
    const details = { ...voice, text, toUserId, rolls: [], messageIds: [] };
    const post = await recordPost(await context.table(), { kind: 'whisper', ...details });
    const shared = publicWords(context, campaign);
    context.post(channelIds[0], {
      // It names the user, since the character may be an NPC whom the others have not met.
      lines: [shared.markup('whisper-stub', { from: context.user.name, to })],
      pings: [toUserId],
      rows: [[{ id: SHOW_WHISPER.id(post.id), label: shared.text('roll-button-show') }]],
    });
    await tellGms(context, campaign, whisperLines(post, shared));
    return { to: 'user', message: { lines: whisperLines(post, words) } };
  },
  suggest: suggestSpeaker,
};

export const pressShowWhisper = onPress(SHOW_WHISPER, async (context, [id]) => {
  const { transaction, user, words } = context;
  const post = await postNumbered(await context.table(), id);
  if (post?.kind !== 'whisper' || !post.text || post.fate === 'undone') throw new Refused(words.markup('whisper-gone'));
  const isAudience =
    [post.author?.userId, post.toUserId].includes(user.userId) ||
    isGm(await campaignWithId(transaction, post.campaignId), user.userId);
  if (!isAudience) throw new Refused(words.markup('whisper-not-for-you'));
  return { to: 'user', message: { lines: whisperLines(post, words) } };
});

function checkText(text: string, words: Words): void {
  if (!text) throw new Refused(words.markup('speech-empty'));
  if (text.length > LONGEST_WHISPER) throw new Refused(words.markup('whisper-too-long', { most: LONGEST_WHISPER }));
  if (diceIn(text).length > 0) throw new Refused(words.markup('whisper-no-dice'));
}

/** A ping would let its recipient into a private thread, so they have to be able to read the channel already. */
async function checkReach(context: Context, toUserId: string): Promise<void> {
  const { user, words, directory, channelIds } = context;
  if (toUserId === user.userId) throw new Refused(words.markup('whisper-to-self'));
  requireRightToPost(context);
  if (directory.isOpenToEveryone(channelIds[0])) return;
  const readers = await directory.readersAmong(channelIds[0], [toUserId]);
  if (readers.length === 0) throw new Refused(words.markup('whisper-out-of-reach', { to: userMention(toUserId) }));
}

function whisperLines({ speaker, toUserId = '', text = '' }: Post, words: Words): Markup[] {
  return [words.markup('whisper-heading', { speaker, to: userMention(toUserId) }), setApart(prose(text))];
}
