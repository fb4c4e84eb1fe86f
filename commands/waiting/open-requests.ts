/** Which of the questions that were put to a user still wait for their answer. */
import { campaignWithId, isGm, memberOf } from '../../src/campaign/campaign.ts';
import { unlessDamaged } from '../../src/store/records.ts';
import type { Membership } from '../../src/table/accounts.ts';
import { MATCH } from '../../src/table/match-record.ts';
import type { Request } from '../../src/table/members.ts';
import { Table } from '../../src/table/table.ts';
import type { Context } from '../kit/context.ts';
import { storyPoints } from '../undo/story-points.ts';
import { overdueFor } from './late.ts';

/** Gives the names of those whom a request is from or about: none, if it no longer stands. */
type Finder = (context: Context, about: string) => Promise<string[]>;

const FINDERS: Record<Request['kind'], Finder> = {
  challenge: challenger,
  'match-undo': askerInMatch,
  'story-undo': askerInStory,
  application: applicant,
  late: latecomers,
};

export async function openRequests(
  context: Context,
  { serverId, transaction, member }: Membership,
): Promise<(Request & { label: string })[]> {
  const { words, now } = context;
  const found = await Promise.all(
    member.requests.map(async (request) => {
      const table = (channelId = request.channelId): Promise<Table> => Table.load(transaction, channelId, now);
      const there: Context = { ...context, serverId, transaction, table, channelIds: [request.channelId] };
      const [name, ...others] = (await unlessDamaged(FINDERS[request.kind](there, request.about))) ?? [];
      if (name === undefined) return [];
      const names = others.length > 0 ? `${name} +${others.length}` : name;
      return [{ ...request, label: words.text(`request-${request.kind}`, { names }) }];
    }),
  );
  return found.flat();
}

async function challenger(context: Context, id: string): Promise<string[]> {
  const { challenges } = await context.table();
  return challenges.filter((challenge) => challenge.id === Number(id)).map((challenge) => challenge.challenger.name);
}

async function askerInMatch(context: Context, entry: string): Promise<string[]> {
  const { transaction, user } = context;
  const table = await context.table();
  const match = table.matchId === undefined ? undefined : await transaction.get(MATCH, table.idOf(table.matchId));
  if (!match?.undoRequest || match.undoRequest.declined || match.steps.at(-1)?.entry !== Number(entry)) return [];
  const asker = match.places[match.undoRequest.askedBy]?.player;
  const isSeated = Object.values(match.places).some(({ player }) => player.userId === user.userId);
  return asker && isSeated && asker.userId !== user.userId ? [asker.name] : [];
}

async function askerInStory(context: Context, about: string): Promise<string[]> {
  const [campaignId, entry] = about.split('/').map(Number);
  const campaign = await campaignWithId(context.transaction, Number(campaignId));
  if (!campaign || !isGm(campaign, context.user.userId)) return [];
  const point = (await storyPoints(context, campaign)).find((each) => each.entry === entry);
  const asker = memberOf(campaign, point?.userId ?? '');
  return asker ? [asker.name] : [];
}

async function applicant({ transaction, user }: Context, about: string): Promise<string[]> {
  const [campaignId, applicantId] = about.split('/');
  const campaign = await campaignWithId(transaction, Number(campaignId));
  if (!campaign || !isGm(campaign, user.userId)) return [];
  return campaign.applicants.filter(({ userId }) => userId === applicantId).map(({ name }) => name);
}

async function latecomers(context: Context, channelId: string): Promise<string[]> {
  const cases = await overdueFor(context, channelId);
  const names = new Map(
    cases.map(({ pending, userId }) => [userId, pending.awaited().find((one) => one.userId === userId)?.name ?? '']),
  );
  return [...names.values()];
}
