/** All that follows in a server when someone goes away or comes back. */
import { type Campaign, campaignsOfServer, memberOf } from '../../src/campaign/campaign.ts';
import { changeMember, type Member, memberIn } from '../../src/table/members.ts';
import { type Absence, ongoing, profileOf } from '../../src/waiting/profile.ts';
import type { Context } from '../kit/context.ts';
import type { Task } from '../kit/feature.ts';
import { noteReturner } from '../scene/returners.ts';
import { settleRound } from '../scene/rounds.ts';
import { enlist, planReturn, RETURN } from './absence.ts';
import { calling, scenesWith } from './handover.ts';
import { endLoans } from './loans.ts';
import { unsettle, unsettleCampaign } from './registry.ts';

export const returnTask: Task<{ channelId: string; userId: string }> = {
  kind: RETURN,
  run: (context, { userId }) => syncPresence(context, userId),
};

/** Brings this server's copy of a user's profile up to date, and ends the absences that are over. */
export async function syncPresence(context: Context, userId: string): Promise<void> {
  const { transaction, accounts, now } = context;
  // The index is read first, so that a newer copy made meanwhile is a conflict and is not overwritten.
  const known = (await memberIn(transaction, userId)).profile;
  const profile = profileOf(await accounts.read(userId));
  const saidBack = known !== undefined && known.returns !== profile.returns;
  await changePresence(context, userId, saidBack, (member) => {
    const marks = Object.entries(member.awayIn).filter(([, absence]) => !saidBack && ongoing(now, absence));
    member.awayIn = Object.fromEntries(marks);
    member.profile = { ...profile, away: ongoing(now, profile.away) };
  });
}

/** Without an absence, it takes the GM's mark off. */
export async function markAway(context: Context, { id }: Campaign, userId: string, absence?: Absence): Promise<void> {
  await enlist(context, userId);
  await changePresence(context, userId, false, ({ awayIn }) => {
    if (absence) awayIn[id] = absence;
    else delete awayIn[id];
  });
}

async function changePresence(
  context: Context,
  userId: string,
  saidBack: boolean,
  change: (member: Member) => void,
): Promise<void> {
  const member = await memberIn(context.transaction, userId);
  const absences = ({ profile, awayIn }: Member): string => JSON.stringify([profile?.away, awayIn]);
  const before = structuredClone(member);
  await changeMember(context, userId, change);
  planReturn(context, userId, member);
  if (!saidBack && absences(before) === absences(member)) return;

  await unsettle(context, member.waits);
  for (const campaign of await campaignsOfServer(context.transaction)) {
    if (!memberOf(campaign, userId)) continue;
    const isAway = ({ profile, awayIn }: Member): boolean => (profile?.away ?? awayIn[campaign.id]) !== undefined;
    if ((saidBack || isAway(before)) && !isAway(member)) {
      await endLoans(context, campaign, ({ lenderId }) => lenderId === userId);
    }
    if (isAway(before) && !isAway(member)) await rejoinRounds(context, campaign, userId);
    // What stood still because everyone was away may be waiting on someone else.
    await unsettleCampaign(context, campaign);
  }
}

/** Whoever comes back is called in the rounds that had gone past them. */
async function rejoinRounds(context: Context, campaign: Campaign, userId: string): Promise<void> {
  const missed = (await scenesWith(context, campaign, userId)).filter(({ round }) => round?.done[userId] === 'skipped');
  if (missed.length === 0) return;
  await calling(context, campaign, userId, async () => {
    for (const scene of missed) {
      const table = (await context.table(scene.channelId)).unattended();
      await noteReturner(table, scene, userId);
      await settleRound(table, scene);
    }
  });
}
