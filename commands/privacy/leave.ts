/** Before a user's data goes, they leave whatever would otherwise wait on them for ever. */
import { campaignWithId, isGm, memberIdsOf, memberOf } from '../../src/campaign/campaign.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { REMIND } from '../../src/table/members.ts';
import { wordsIn } from '../../src/text/words.ts';
import { fightsOf } from '../campaign/fights.ts';
import { dissolve } from '../campaign/lifecycle.ts';
import { takeOut } from '../campaign/people.ts';
import type { Context } from '../kit/context.ts';
import { latestSitting } from '../match/sitting.ts';
import { RETURN } from '../waiting/absence.ts';
import { announceIn } from '../waiting/announce.ts';
import { settleUp } from '../waiting/leaving.ts';

/** A seat in a fight goes to the GM instead, when they leave its campaign. */
export async function resignAt(context: Context, channelId: string, userId: string): Promise<void> {
  const sitting = await latestSitting(context, channelId);
  if (!sitting || sitting.match.result || sitting.module.referee) return;
  const { match } = sitting;
  const side = match.seatsOf(userId).find((seat) => match.sides.includes(seat));
  if (side !== undefined) await match.resign(side);
}

/** A last GM's place stays, nameless, for a server manager to fill: a player who was promoted would see every secret. */
export async function leaveCampaign(context: Context, campaignId: number, userId: string): Promise<void> {
  const campaign = await campaignWithId(context.transaction, campaignId);
  if (!campaign || !memberOf(campaign, userId)) return;
  const say = (text: string): void =>
    announceIn(context, campaign, { lines: [wordsIn(campaign.language).markup(text, { campaign: campaign.name })] });

  if (!isGm(campaign, userId) || campaign.gms.length > 1) {
    await takeOut(context, campaign, userId);
    say('privacy-player-left');
  } else if (memberIdsOf(campaign).length === 1 && (await fightsOf(context, campaign)).length === 0) {
    await dissolve(context, campaign);
  } else {
    await settleUp(context, campaign, userId);
    say('privacy-gm-left');
  }
}

export function cancelJobsOf({ transaction }: Context, userId: string): void {
  transaction.cancel(jobOf(REMIND, userId, 0, { userId }).id);
  transaction.cancel(jobOf(RETURN, userId, 0, { channelId: '', userId }).id);
}
