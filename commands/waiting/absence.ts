/** Who is away: everywhere, by their own word, or in one campaign, by its GM's. */

import { z } from 'zod';
import type { JobKind } from '../../src/table/jobs.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { changeMember, type Member, memberIn } from '../../src/table/members.ts';
import { Markup, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { type Absence, ongoing, profileOf } from '../../src/waiting/profile.ts';
import type { Context } from '../kit/context.ts';

/** Ends a user's absences in a server when their time is up. */
export const RETURN: JobKind<{ channelId: string; userId: string }> = {
  name: 'return',
  schema: z.object({ channelId: z.string(), userId: z.string() }),
};

export async function absenceOf(
  { transaction, accounts, now }: Context,
  userId: string,
  campaignId: number | undefined,
): Promise<Absence | undefined> {
  const { profile, awayIn } = await memberIn(transaction, userId);
  return ongoing(now, (profile ?? (await accounts.read(userId))).away, awayIn[campaignId ?? '']);
}

export async function awayAmong(
  context: Context,
  userIds: readonly string[],
  campaignId: number | undefined,
): Promise<Map<string, Absence>> {
  const absences = await Promise.all(userIds.map((userId) => absenceOf(context, userId, campaignId)));
  return new Map(userIds.flatMap((userId, index) => (absences[index] ? [[userId, absences[index]]] : [])));
}

/** Lists this server in a user's account, the first time that they play or are waited on here. */
export async function enlist(context: Context, userId: string): Promise<void> {
  const { transaction, accounts, serverId } = context;
  if (!serverId || (await memberIn(transaction, userId)).profile) return;
  await accounts.note(userId, (account) => {
    if (!account.serverIds.includes(serverId)) account.serverIds.push(serverId);
  });
  const profile = profileOf(await accounts.read(userId));
  await changeMember(context, userId, (member) => {
    member.profile = profile;
    if (profile.away) planReturn(context, userId, member);
  });
}

/** Ends the user's own absence, and through a job the marks and loans in each of their servers. */
export function sayBack({ accounts, user }: Context): Promise<void> {
  return accounts.change(user.userId, (account) => {
    account.away = undefined;
    account.returns++;
  });
}

export function planReturn({ transaction }: Context, userId: string, { profile, awayIn }: Member): void {
  const ends = [profile?.away, ...Object.values(awayIn)].flatMap((absence) => absence?.until ?? []);
  const job = jobOf(RETURN, userId, Math.min(...ends), { channelId: '', userId });
  if (ends.length > 0) transaction.schedule(job);
  else transaction.cancel(job.id);
}

/** Such as "@bob is away until 12 January 2026." */
export function awayLine(userId: string, { until }: Absence, words: Words): Markup {
  const player = userMention(userId);
  return until === undefined
    ? words.markup('away-is', { player })
    : words.markup('away-is.until', { player, until: dateAndTime(until) });
}

/** Each reader sees it in their own language and time zone. */
export function dateAndTime(time: number): Markup {
  return new Markup(`<t:${Math.floor(time / 1000)}:f>`);
}
