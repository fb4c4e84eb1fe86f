/** `/say` and its editor. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { dropReturned, type Returned, returnedTo } from '../../src/campaign/returned-posts.ts';
import { joined } from '../../src/text/markup.ts';
import { requireMember } from '../campaign/access.ts';
import { requireCharacter, requireControl } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { proseIn } from '../kit/prose.ts';
import { NO_CHARACTER, SAY } from './controls.ts';
import { editor } from './editor.ts';
import { publish, receipt, type Speech } from './publish.ts';
import { AS_OPTION, requireRightToPost, speakingCharacter, suggestSpeaker, voiceOf } from './voice.ts';

export const sayCommand: Command = {
  name: 'say',
  text: 'command-say',
  options: [{ name: 'text', text: 'option-say-text', type: 'text' }, AS_OPTION],
  async run(context, given) {
    const text = proseIn(given);
    const { transaction, user, channelIds } = context;
    const campaign = await requireMember(context);
    const character = await speakingCharacter(context, campaign, given.text('as'));
    if (text) return say(context, campaign, { character, text });

    // This is the way back to a post whose refusal could not be told, as in a thread that was locked.
    const waiting = (await returnedTo(transaction, user.userId)).filter(
      ({ isEdit, characterId, channelId, reason }) =>
        !isEdit && characterId === character?.id && (channelId === channelIds[0] || reason !== 'blocked'),
    );
    return sayEditor(context, campaign, character, waiting.at(-1));
  },
  suggest: suggestSpeaker,
};

export const pressSay = onPress(SAY, async (context, [characterId, channelId, postId], { given }) => {
  const text = proseIn(given);
  const campaign = await requireMember(context);
  if (!text) throw new Refused(context.words.markup('speech-empty'));
  const character =
    characterId === NO_CHARACTER
      ? undefined
      : requireControl(context, campaign, await requireCharacter(context, characterId));
  if (channelId && postId) await dropReturned(context.transaction, context.user.userId, { channelId, postId });
  return say(context, campaign, { character, text });
});

export function sayEditor(
  context: Context,
  campaign: Campaign,
  character: Character | undefined,
  returned: Returned | undefined,
): Reply {
  return editor(context.words, {
    id: SAY.id(character?.id ?? NO_CHARACTER, returned?.channelId, returned?.postId),
    title: voiceOf(context, campaign, character).speaker,
    text: returned?.text,
  });
}

async function say(context: Context, campaign: Campaign, speech: Speech): Promise<Reply> {
  requireRightToPost(context);
  const { post, mistakes } = await publish(context, campaign, speech);
  if (mistakes.length > 0) throw new Refused(joined([...mistakes, context.words.markup('speech-not-posted')], '\n'));
  return receipt(context, post);
}
