import { campaignAt } from '../../src/campaign/campaign.ts';
import { shelfOfCampaign } from '../../src/packs/library.ts';
import type { Shelf } from '../../src/packs/section.ts';
import { shelfOf } from '../../src/packs/shelf.ts';
import type { Context } from '../kit/context.ts';

/** The content that can be played in this channel. Outside a campaign, that is our own alone. */
export async function shelfHere({ transaction, channelIds }: Context): Promise<Shelf> {
  const campaign = await campaignAt(transaction, channelIds);
  return campaign ? shelfOfCampaign(transaction, campaign.id) : shelfOf();
}
