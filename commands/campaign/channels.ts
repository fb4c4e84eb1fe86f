/** Which channels belong to a campaign. */
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  campaignAt,
  campaignsOfServer,
  isGm,
  link,
  unlink,
} from '../../src/campaign/campaign.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import type { Command, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { permissionNames } from '../kit/permissions.ts';
import { campaignHere, onlyForGms, requireCampaign, requireGm } from './access.ts';
import { LINK_CHANNEL } from './controls.ts';
import { requireNoFight } from './fights.ts';

const channelOption: Option = { name: 'channel', text: 'option-campaign-channel', type: 'channel' };

export const linkCommand: Command = {
  name: 'link',
  text: 'command-campaign-link',
  options: [channelOption],
  async run(context, given) {
    const channelId = given.text('channel') ?? linkableHere(context);
    const here = await campaignHere(context);
    const mine = isGm(here, context.user.userId) && here ? [here] : await campaignsRunBy(context);
    if (mine.length > 1) return whichCampaign(context, channelId, 0);
    return linked(context, mine[0] ?? (await requireGm(context)), channelId);
  },
};

export const pressLink = onPress(LINK_CHANNEL, async (context, [channelId], { picked }) => {
  const page = pageAskedBy(picked);
  if (page !== undefined) return whichCampaign(context, channelId, page);
  return linked(context, await requireGm(context, Number(picked)), channelId);
});

export const unlinkCommand: Command = {
  name: 'unlink',
  text: 'command-campaign-unlink',
  options: [channelOption],
  async run(context, given) {
    const { words, transaction, user, isManager } = context;
    const channelId = given.text('channel') ?? linkableHere(context);
    const campaign = (await campaignAt(transaction, [channelId])) ?? (await requireCampaign(context));
    if (!isManager && !isGm(campaign, user.userId)) throw onlyForGms(campaign, words);
    const values = { campaign: campaign.name, channel: channelMention(channelId) };
    if (!campaign.channelIds.includes(channelId)) {
      const channels = words.markupList(campaign.channelIds.map(channelMention));
      throw new Refused(words.markup('campaign-not-linked', { ...values, channels }));
    }
    await requireNoFight(context, campaign, channelId);
    unlink(transaction, campaign, channelId);
    return { to: 'user', message: { lines: [words.markup('campaign-unlinked', values)] } };
  },
};

/** A thread belongs to its parent's campaign, so it is the parent that is linked. */
export function linkableHere({ channelIds: [channelId, parentId], isThread }: Context): string {
  return (isThread && parentId) || channelId;
}

/** A channel inside another campaign's category can be taken only by one of that campaign's GMs, or a manager. */
export async function claimChannel(context: Context, campaign: Campaign, channelId: string): Promise<void> {
  const { words, transaction, directory, user, isManager } = context;
  const channel = channelMention(channelId);
  const holder = await campaignAt(transaction, [channelId, directory.parentOf(channelId) ?? channelId]);
  if (holder && holder.id !== campaign.id) {
    const mayTakeOver = !holder.channelIds.includes(channelId) && (isManager || isGm(holder, user.userId));
    if (!mayTakeOver) throw new Refused(words.markup('campaign-taken', { channel, campaign: holder.name }));
  }
  if (
    !context.channelIds.includes(channelId) &&
    (await directory.readersAmong(channelId, [user.userId])).length === 0
  ) {
    throw new Refused(words.markup('campaign-cannot-read', { channel }));
  }
  if (campaign.channelIds.length >= CAMPAIGN_LIMITS.channels && !campaign.channelIds.includes(channelId)) {
    throw new Refused(words.markup('campaign-too-many-channels', { most: CAMPAIGN_LIMITS.channels }));
  }
  link(transaction, campaign, channelId);
}

export async function makeGmChannel(context: Context, campaign: Campaign, channelId: string): Promise<void> {
  if (context.directory.kindOf(channelId) !== 'text')
    throw new Refused(context.words.markup('campaign-gm-channel-kind'));
  await claimChannel(context, campaign, channelId);
  campaign.gmChannelId = channelId;
}

export function permissionWarnings({ words, directory }: Context, channelId: string): Markup[] {
  const missing = directory.missingPermissions(channelId);
  const values = { channel: channelMention(channelId), permissions: permissionNames(missing, words) };
  return missing.length > 0 ? [words.markup('campaign-lacking', values)] : [];
}

export async function gmChannelWarnings(context: Context, { gmChannelId, players }: Campaign): Promise<Markup[]> {
  if (!gmChannelId) return [];
  const { words, directory } = context;
  const channel = channelMention(gmChannelId);
  const lacking = permissionWarnings(context, gmChannelId);
  if (directory.isOpenToEveryone(gmChannelId))
    return [words.markup('campaign-gm-channel-open', { channel }), ...lacking];

  const readers = await directory.readersAmong(
    gmChannelId,
    players.map(({ userId }) => userId),
  );
  const people = words.markupList(readers.map(userMention));
  return [...(readers.length > 0 ? [words.markup('campaign-gm-channel-read', { channel, people })] : []), ...lacking];
}

async function linked(context: Context, campaign: Campaign, channelId: string): Promise<Reply> {
  await claimChannel(context, campaign, channelId);
  const line = context.words.markup('campaign-linked', { campaign: campaign.name, channel: channelMention(channelId) });
  return { to: 'panel', message: { lines: [line, ...permissionWarnings(context, channelId)] } };
}

async function whichCampaign(context: Context, channelId: string, page: number): Promise<Reply> {
  const { words } = context;
  const choices = (await campaignsRunBy(context)).map(({ id, name }) => ({ value: String(id), label: name }));
  const menu = {
    id: LINK_CHANNEL.id(channelId),
    placeholder: words.text('campaign-menu-link'),
    options: pageOf(choices, page, words),
  };
  return {
    to: 'panel',
    message: { lines: [words.markup('campaign-link-which', { channel: channelMention(channelId) })], rows: [menu] },
  };
}

async function campaignsRunBy({ transaction, user }: Context): Promise<Campaign[]> {
  return (await campaignsOfServer(transaction)).filter((campaign) => isGm(campaign, user.userId));
}
