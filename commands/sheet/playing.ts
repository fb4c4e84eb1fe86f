/** Keeps the character that each user plays in step with what they make, claim and give away. */
import { type Campaign, saveCampaign } from '../../src/campaign/campaign.ts';
import { chooseCharacter, saveCharacter } from '../../src/campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import type { Subject } from './rights.ts';

/**
 * It becomes the user's usual character, and overrules any that they had chosen for this channel. An NPC does not:
 * the GM's next roll would give away its name.
 */
export function takeUp({ transaction, user, channelIds }: Context, campaign: Campaign, characterId: number): void {
  if (campaign.roster.some(({ id, npc }) => id === characterId && npc)) return;
  const choice = { userId: user.userId, characterId };
  const hadChosen = channelIds.some((id) => campaign.choices[user.userId]?.byChannel[id] !== undefined);
  chooseCharacter(transaction, campaign, choice);
  if (hadChosen) chooseCharacter(transaction, campaign, { ...choice, channelId: channelIds[0] });
}

/** A GM's own character that becomes an NPC stops being the one that they roll as. */
export function disown(context: Context, { campaign, character }: Subject): void {
  character.ownerId = undefined;
  saveCharacter(context.transaction, campaign, character);
  forgetChoicesOf(context, campaign, character.id);
}

/** A GM may act as anyone, and so would otherwise go on playing a character that has changed hands. */
export function forgetChoicesOf({ transaction }: Context, campaign: Campaign, characterId: number): void {
  const kept = Object.entries(campaign.choices).flatMap(([userId, choice]) => {
    const channels = Object.entries(choice.byChannel).filter(([, id]) => id !== characterId);
    const own = campaign.roster.findLast(({ id, ownerId }) => ownerId === userId && id !== characterId);
    const latest = choice.latest === characterId ? (own?.id ?? channels.at(-1)?.[1]) : choice.latest;
    return latest === undefined ? [] : [[userId, { latest, byChannel: Object.fromEntries(channels) }]];
  });
  campaign.choices = Object.fromEntries(kept);
  saveCampaign(transaction, campaign);
}
