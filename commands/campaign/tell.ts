/** Telling a campaign's GMs, or its table, of something that has changed. */
import { type Campaign, campaignAt } from '../../src/campaign/campaign.ts';
import { deskOfGms, saveDesk } from '../../src/campaign/desk.ts';
import { joined, type Markup } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';

/**
 * Puts lines, in the campaign's language, on the GM's screen and in the GM's channel. Without such a channel,
 * `elseHere` posts them in this one instead: only for what players may know.
 */
export async function tellGms(
  context: Context,
  campaign: Campaign,
  lines: Markup[],
  { elseHere = false } = {},
): Promise<void> {
  const { transaction, channelIds, now, user } = context;
  const desk = await deskOfGms(transaction, campaign.id);
  const report = {
    at: now,
    channelId: channelIds[0],
    source: joined(lines, '\n').source,
    by: user.userId || undefined,
  };
  saveDesk(transaction, campaign.id, { ...desk, reports: [...desk.reports, report] });

  if (!postForGms(context, campaign, lines) && elseHere) context.post(channelIds[0], { lines });
}

/** Copies lines to the GM's channel, with a link back. False if the campaign has none. */
export function postForGms(context: Context, { gmChannelId }: Campaign, lines: Markup[]): boolean {
  if (gmChannelId) context.post(gmChannelId, { lines }, { linked: gmChannelId !== context.channelIds[0] });
  return gmChannelId !== undefined;
}

/** Keeps a public line, such as a GM's ruling, in this channel's log. */
export async function logNotice(context: Context, line: Markup): Promise<void> {
  const campaignId = (await campaignAt(context.transaction, context.channelIds))?.id;
  await (await context.table()).append({ kind: 'story', topic: 'notice', data: line.source, campaignId });
}
