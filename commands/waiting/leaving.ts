/** Nothing goes on waiting on someone who has left a campaign, or for a campaign that is gone. */
import { type Campaign, WIND_UP } from '../../src/campaign/campaign.ts';
import { deleteScenes, scenesOf } from '../../src/campaign/scenes.ts';
import { changeMember, memberIn } from '../../src/table/members.ts';
import type { Context } from '../kit/context.ts';
import type { Task } from '../kit/feature.ts';
import { planReturn } from './absence.ts';
import { recastAll, scenesWith } from './handover.ts';
import { takeBack } from './loans.ts';
import { awaitedAs, passAll } from './pending.ts';
import { pendingIn, unsettle, waitsInCampaign } from './registry.ts';

/** Settles their loans, and takes off the GM's mark. It comes before anything of theirs changes hands. */
export async function settleUp(context: Context, campaign: Campaign, userId: string): Promise<void> {
  const theirs = campaign.loans.filter(({ lenderId, borrowerId }) => [lenderId, borrowerId].includes(userId));
  for (const loan of theirs) await takeBack(context, campaign, loan);
  await unmark(context, campaign.id, userId);
}

/** For after their seats in fights have gone to a GM. They leave the casts and the calls, and resign their games. */
export async function release(context: Context, campaign: Campaign, userId: string): Promise<void> {
  const askerId = context.user.userId;
  for (const pending of await pendingIn(context, campaign, userId)) {
    const { forfeit, playerIds, whenAway } = pending;
    // A GM cannot win a game by removing their opponent from the campaign.
    const mayEnd = askerId === userId || !playerIds.includes(askerId);
    if (forfeit && mayEnd && playerIds.includes(userId)) await forfeit(userId);
    if (whenAway === 'pass') await passAll(pending, awaitedAs(pending, userId));
  }
  await recastAll(context, await scenesWith(context, campaign, userId), { leaving: userId });
}

export const windUpTask: Task<{ channelId: string; campaignId: number; userIds: string[] }> = {
  kind: WIND_UP,
  async run(context, { campaignId, userIds }) {
    const { transaction } = context;
    // What was the campaign's is found to be over, and a game goes on as a casual one.
    await unsettle(context, await waitsInCampaign(context, campaignId, userIds));
    for (const { channelId, status } of await scenesOf(transaction, campaignId)) {
      if (status !== 'closed') (await context.table(channelId)).stage(undefined);
    }
    await deleteScenes(transaction, campaignId);
    for (const userId of userIds) await unmark(context, campaignId, userId);
  },
};

async function unmark(context: Context, campaignId: number, userId: string): Promise<void> {
  if (!(await memberIn(context.transaction, userId)).awayIn[campaignId]) return;
  await changeMember(context, userId, (member) => {
    delete member.awayIn[campaignId];
    planReturn(context, userId, member);
  });
}
