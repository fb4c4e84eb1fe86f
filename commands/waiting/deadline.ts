/** What happens when a wait runs out, or cannot be reminded of. */
import { deskOfGms, saveDesk } from '../../src/campaign/desk.ts';
import { MINUTE } from '../../src/clock.ts';
import { TIMED_OUT } from '../../src/table/match.ts';
import { changeMember, memberIn, timedWaits, waitAt } from '../../src/table/members.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { type Countdown, check, isMissed, restart, runAgain, type Uptime } from '../../src/waiting/countdown.ts';
import type { Context } from '../kit/context.ts';
import { firstUsable } from './announce.ts';
import { judgesOf, type LateReport, MISSES_TO_OFFER, mentions, tellJudges } from './late-notice.ts';
import { awaitedAs, awaitedUsers, type Pending, passAll } from './pending.ts';
import { allPendingAt, pendingAt, soundPendingAt } from './registry.ts';

interface Latecomer {
  userId: string;
  countdown: Countdown;
}

/** Applies each of a user's deadlines that has come. `shut` are the channels in which nobody can answer. */
export async function keepDeadlines(
  context: Context,
  userId: string,
  uptime: Uptime,
  shut: readonly string[],
): Promise<void> {
  const member = await memberIn(context.transaction, userId);
  // Nobody can answer at a damaged table, and it must not hold up the user's other ones.
  const damaged: string[] = [];
  for (const { channelId, countdown } of timedWaits(member)) {
    if (await soundPendingAt(context, channelId)) continue;
    damaged.push(channelId);
    await changeMember(context, userId, () => Object.assign(countdown, { stage: 'dormant' }));
  }
  for (const channelId of shut) if (!damaged.includes(channelId)) await reportShut(context, channelId, userId);
  const reports: LateReport[] = [];
  for (const wait of timedWaits(member)) {
    if (!member.waits.includes(wait) || !isMissed(wait.countdown, uptime)) continue;
    const table = await context.table(wait.channelId);
    const pending = await pendingAt(context, table, wait.subject);
    if (pending) reports.push(...(await lapse(context, pending, await latecomers(context, pending, uptime))));
    else await table.setWaiting(wait.subject, []);
  }
  await tellJudges(context, reports);
  await changeMember(context, userId, () => {
    for (const { countdown } of timedWaits(member)) check(countdown, uptime);
  });
}

/** Those who were called together are dealt with together, so that the GM hears of it once. */
async function latecomers({ transaction }: Context, pending: Pending, uptime: Uptime): Promise<Latecomer[]> {
  const late: Latecomer[] = [];
  for (const userId of awaitedUsers(pending)) {
    const countdown = waitAt(await memberIn(transaction, userId), pending.table.channelId, pending.subject)?.countdown;
    if (countdown && isMissed(countdown, uptime, MINUTE)) late.push({ userId, countdown });
  }
  return late;
}

async function lapse(context: Context, pending: Pending, late: Latecomer[]): Promise<LateReport[]> {
  const { table } = pending;
  const userIds = late.map(({ userId }) => userId);
  // With every player late, there is nobody to forfeit to.
  const isDeserted = pending.playerIds.every((userId) => userIds.includes(userId));
  const outcomes = { tell: [] as string[], harmless: [] as string[], forfeit: [] as string[] };
  const missing: string[] = [];

  for (const { userId, countdown } of late) {
    const { misses, isAbandoned } = await countMiss(context, pending, userId, countdown);
    const { atDeadline } = countdown;
    const outcome = isAbandoned || (atDeadline === 'forfeit' && isDeserted) ? 'tell' : atDeadline;
    await changeMember(context, userId, () => {
      if (outcome !== 'tell') return restart(countdown, context.now);
      countdown.isOverdue = true;
      if (misses < MISSES_TO_OFFER && judgesOf(pending, userIds).length > 0) runAgain(countdown, context.now);
      else countdown.stage = 'dormant';
    });
    outcomes[outcome].push(userId);
    if (outcome === 'tell' ? misses >= MISSES_TO_OFFER : misses === MISSES_TO_OFFER) missing.push(userId);
  }

  const words = wordsIn(pending.language);
  for (const outcome of ['harmless', 'forfeit'] as const) {
    const line = words.markup(`deadline-${outcome}.applied`, { players: mentions(outcomes[outcome], words) });
    if (outcomes[outcome].length > 0) context.post(table.channelId, { lines: [line] });
  }
  await passAll(
    pending,
    outcomes.harmless.flatMap((userId) => awaitedAs(pending, userId)),
  );
  for (const userId of outcomes.forfeit.slice(0, 1)) await pending.forfeit?.(userId, TIMED_OUT);
  return outcomes.forfeit.length > 0 ? [] : [{ pending, late: outcomes.tell, missing }];
}

/** A table is abandoned once the same user's time runs out twice with nobody acting there in between. */
async function countMiss(
  context: Context,
  { table }: Pending,
  userId: string,
  countdown: Countdown,
): Promise<{ misses: number; isAbandoned: boolean }> {
  const { channelId } = table;
  const member = await memberIn(context.transaction, userId);
  const earlier = member.missed[channelId];
  // A round and a call that were ignored side by side are one miss.
  const isNew = !earlier || countdown.from >= earlier.at;
  const misses = (earlier?.count ?? 0) + Number(isNew);
  const isAbandoned = isNew && table.lapsed.includes(userId);
  table.noteLapse(userId);
  await changeMember(context, userId, ({ missed }) => {
    if (isNew) missed[channelId] = { count: misses, at: context.now };
  });
  return { misses, isAbandoned };
}

/** Every clock at the table stops until someone acts there, and whoever can mend it is told, once. */
async function reportShut(context: Context, channelId: string, userId: string): Promise<void> {
  const table = await context.table(channelId);
  const { waits } = await memberIn(context.transaction, userId);
  const isNews = waits.some((wait) => wait.channelId === channelId && wait.countdown?.stage !== 'dormant');
  const [pending] = await allPendingAt(context, table);
  for (const awaitedId of new Set(Object.values(table.waits).flat())) {
    table.noteLapse(awaitedId);
    await changeMember(context, awaitedId, (member) => {
      for (const wait of timedWaits(member)) if (wait.channelId === channelId) wait.countdown.stage = 'dormant';
    });
  }
  if (pending && isNews) await tellOfShut(context, pending);
}

async function tellOfShut(context: Context, { table, campaign, gmIds, playerIds, language }: Pending): Promise<void> {
  const { transaction, directory, now } = context;
  const { channelId, within } = table;
  const words = wordsIn(language);
  const pings = gmIds.length > 0 ? gmIds : playerIds;
  const ofGms = gmIds.length > 0 ? campaign : undefined;
  const told = (isNamed: boolean): Markup =>
    words.markup(isNamed ? 'waiting-shut' : `waiting-shut.${ofGms ? 'in-campaign' : 'casual'}`, {
      people: words.markupList(pings.map(userMention)),
      channel: channelMention(channelId),
    });
  if (ofGms) {
    const desk = await deskOfGms(transaction, ofGms.id);
    const report = { at: now, channelId, source: told(true).source };
    saveDesk(transaction, ofGms.id, { ...desk, reports: [...desk.reports, report] });
  }
  // As a last resort the thread itself, which takes a message from a bot that may manage threads.
  const elsewhere = [ofGms?.gmChannelId, ...within, ...(ofGms?.channelIds ?? [])].filter((id) => id !== channelId);
  const where = firstUsable(context, elsewhere) ?? channelId;
  const isNamed = where === ofGms?.gmChannelId || where === channelId || directory.isOpenToEveryone(channelId);
  context.post(where, { lines: [told(isNamed)], pings });
}
