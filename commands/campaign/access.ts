/** Finds the campaign that a request is about, and checks the user's standing in it. */
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  campaignAt,
  campaignWithId,
  isGm,
  memberOf,
} from '../../src/campaign/campaign.ts';
import { systotemContent } from '../../src/content/systotem.ts';
import { cleanName } from '../../src/files/sheets/cells.ts';
import type { Rulebook } from '../../src/games/systotem/content.ts';
import { withOwn } from '../../src/packs/shelf.ts';
import { userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { joinButton } from './controls.ts';

export function campaignHere({ transaction, channelIds }: Context): Promise<Campaign | undefined> {
  return campaignAt(transaction, channelIds);
}

/** This channel's campaign, or the one whose id a control carries. */
export async function requireCampaign(context: Context, id?: number): Promise<Campaign> {
  const campaign = await (id === undefined ? campaignHere(context) : campaignWithId(context.transaction, id));
  if (!campaign) throw new Refused(context.words.markup(id === undefined ? 'campaign-none-here' : 'campaign-gone'));
  return campaign;
}

/** A GM or a player. */
export async function requireMember(context: Context, id?: number): Promise<Campaign> {
  const { user, words } = context;
  const campaign = await requireCampaign(context, id);
  if (memberOf(campaign, user.userId)) return campaign;
  throw new Refused(words.markup('campaign-not-a-member', { campaign: campaign.name }), joinButton(campaign.id, words));
}

export async function requireGm(context: Context, id?: number): Promise<Campaign> {
  const campaign = await requireCampaign(context, id);
  if (!isGm(campaign, context.user.userId)) throw onlyForGms(campaign, context.words);
  return campaign;
}

export function onlyForGms({ gms }: Campaign, words: Words): Refused {
  return new Refused(
    words.markup('campaign-gm-only', { gms: words.markupList(gms.map(({ userId }) => userMention(userId))) }),
  );
}

/** The language of what everyone reads in this channel. */
export function publicWords(context: Context, campaign: Campaign | undefined): Words {
  return wordsIn(campaign?.language ?? context.serverLanguage);
}

export function rulebookOf({ dice, packed }: Campaign): Rulebook {
  const { weapons, stages } = systotemContent();
  return { dice, weapons: withOwn(weapons, packed?.weapons), stages: withOwn(stages, packed?.stages) };
}

export function campaignName(typed: string, words: Words): string {
  const name = cleanName(typed);
  if (name && name.length <= CAMPAIGN_LIMITS.name) return name;
  throw new Refused(words.markup('campaign-bad-name', { most: CAMPAIGN_LIMITS.name }));
}
