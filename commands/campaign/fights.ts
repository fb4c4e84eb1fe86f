/** What a change to a campaign has to know of the fights that are going on in it. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { charactersIn } from '../../src/campaign/characters.ts';
import { unlessDamaged } from '../../src/store/records.ts';
import { channelMention } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { latestSitting, type Sitting } from '../match/sitting.ts';

export async function fightsOf(context: Context, campaign: Campaign): Promise<Sitting[]> {
  const characters = await charactersIn(context.transaction, campaign.roster);
  const channelIds = new Set([...characters.flatMap(({ fightIn }) => fightIn ?? []), context.channelIds[0]]);
  const sittings = await Promise.all(
    [...channelIds].map((channelId) => unlessDamaged(latestSitting(context, channelId))),
  );
  return sittings.filter((sitting) => sitting?.match.campaignId === campaign.id && !sitting.match.result) as Sitting[];
}

/** Anywhere in the campaign, or only in and under one channel. */
export async function requireNoFight(context: Context, campaign: Campaign, under?: string): Promise<void> {
  const isUnder = (channelId: string | undefined): boolean =>
    channelId !== undefined && (channelId === under || isUnder(context.directory.parentOf(channelId)));
  const fight = (await fightsOf(context, campaign)).find(({ table }) => !under || isUnder(table.channelId));
  if (fight)
    throw new Refused(context.words.markup('campaign-fight-on', { channel: channelMention(fight.table.channelId) }));
}

/** So that no fight waits on someone who can no longer answer, the seats that they may not keep go to a GM. */
export async function handOverSeats(context: Context, campaign: Campaign, userId: string): Promise<void> {
  const [gm] = campaign.gms;
  const owned = campaign.roster.filter(({ ownerId }) => ownerId === userId).map(({ id }) => String(id));
  for (const { match } of await fightsOf(context, campaign)) {
    for (const seat of match.seatsOf(userId)) if (gm && !owned.includes(seat)) await match.giveSeat(seat, gm);
  }
}
