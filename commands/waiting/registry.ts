/** The kinds of thing that wait on people, and the ways to find them. A new game is a match, and needs nothing here. */
import { ASK } from '../../src/campaign/asks.ts';
import { type Campaign, memberIdsOf } from '../../src/campaign/campaign.ts';
import { unlessDamaged } from '../../src/store/records.ts';
import { MATCH_WAIT } from '../../src/table/match.ts';
import { memberIn, type TimedWait, timedWaits } from '../../src/table/members.ts';
import type { Table } from '../../src/table/table.ts';
import { withFights } from '../combat/waiting.ts';
import type { Context } from '../kit/context.ts';
import { ROUND } from '../scene/rounds.ts';
import { askKind } from './kinds/ask.ts';
import { matchKind } from './kinds/match.ts';
import { roundKind } from './kinds/round.ts';
import type { Pending, WaitKind } from './pending.ts';

/** The most passing first. */
const KINDS: Record<string, WaitKind> = {
  [ASK.name]: askKind,
  [MATCH_WAIT]: withFights(matchKind),
  [ROUND]: roundKind,
};

export async function pendingAt(context: Context, table: Table, subject: string): Promise<Pending | undefined> {
  if (!table.waits[subject]) return undefined;
  const [kind = '', id] = subject.split('/');
  const unattended = table.unattended();
  const found = await KINDS[kind]?.(context, unattended, Number(id));
  return found && { ...found, table: unattended, subject };
}

/** The most passing first, and then the oldest. */
export async function allPendingAt(context: Context, table: Table): Promise<Pending[]> {
  const subjects = Object.keys(KINDS).flatMap((kind) =>
    Object.keys(table.waits).filter((subject) => subject.split('/')[0] === kind),
  );
  const found = await Promise.all(subjects.map((subject) => pendingAt(context, table, subject)));
  return found.filter((pending) => pending !== undefined);
}

/** Undefined if a record of the table is damaged. Work that spans several tables leaves that one out. */
export function soundPendingAt(context: Context, channelId: string): Promise<Pending[] | undefined> {
  return unlessDamaged(context.table(channelId).then((table) => allPendingAt(context, table)));
}

/** Found through each user's index, so no table is scanned. */
export async function waitsInCampaign(
  { transaction }: Context,
  campaignId: number,
  userIds: readonly string[],
): Promise<TimedWait[]> {
  const members = await Promise.all(userIds.map((userId) => memberIn(transaction, userId)));
  return members.flatMap(timedWaits).filter(({ countdown }) => countdown.campaignId === campaignId);
}

/** All that waits on a campaign's members. With a user, also the campaign's games in which they wait for an outsider. */
export async function pendingIn(context: Context, campaign: Campaign, userId?: string): Promise<Pending[]> {
  const waits = await waitsInCampaign(context, campaign.id, memberIdsOf(campaign));
  const own = userId ? Object.keys((await memberIn(context.transaction, userId)).tables) : [];
  const channelIds = new Set([...waits.map(({ channelId }) => channelId), ...own]);
  const found = await Promise.all([...channelIds].map(async (id) => (await soundPendingAt(context, id)) ?? []));
  return found.flat().filter((pending) => pending.campaign?.id === campaign.id);
}

/** Has these looked at again before the commit, after a change to their terms or to who is away. */
export async function unsettle(
  context: Context,
  waits: readonly { channelId: string; subject: string }[],
): Promise<void> {
  for (const { channelId, subject } of waits) {
    if (await soundPendingAt(context, channelId)) (await context.table(channelId)).unsettled.add(subject);
  }
}

export async function unsettleCampaign(context: Context, campaign: Campaign): Promise<void> {
  await unsettle(context, await waitsInCampaign(context, campaign.id, memberIdsOf(campaign)));
}
