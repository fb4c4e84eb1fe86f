/** Who a post is spoken by. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import type { Post } from '../../src/campaign/posts.ts';
import { publicWords, requireMember } from '../campaign/access.ts';
import { actingCharacter, characterChoices, playableCharacters, usualCharacter } from '../campaign/characters.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { lackingPermissions } from '../kit/permissions.ts';

export const AS_OPTION: Option = { name: 'as', text: 'option-speech-as', type: 'text', suggested: true };

/** The character that is named, or else a player's usual one. A GM who names none is the narrator. */
export async function speakingCharacter(
  context: Context,
  campaign: Campaign,
  typed?: string,
): Promise<Character | undefined> {
  if (typed) return actingCharacter(context, campaign, typed);
  return isGm(campaign, context.user.userId) ? undefined : usualCharacter(context, campaign);
}

/** Without a character, a GM narrates and a player speaks under their own name. */
export function voiceOf(
  context: Context,
  campaign: Campaign,
  character: Character | undefined,
): Pick<Post, 'author' | 'speaker' | 'characterId' | 'isNarration' | 'campaignId'> {
  const { user } = context;
  const by = { author: user, campaignId: campaign.id };
  if (character) return { ...by, speaker: character.sheet.name, characterId: character.id };
  if (!isGm(campaign, user.userId)) return { ...by, speaker: user.name };
  return { ...by, speaker: publicWords(context, campaign).text('speech-narrator'), isNarration: true };
}

/** A webhook might get through where the bot cannot, but the post's rolls would not. */
export function requireRightToPost({ missingPermissions, words }: Context): void {
  const missing = missingPermissions.filter((name) => name !== 'attach-files' && name !== 'embed-links');
  if (missing.length > 0) throw new Refused(lackingPermissions(missing, words));
}

export async function suggestSpeaker(context: Context, given: Given): Promise<Choice[]> {
  return characterChoices(context, playableCharacters(context, await requireMember(context)), given.text('as'));
}
