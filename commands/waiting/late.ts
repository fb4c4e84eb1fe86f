/** The buttons under the notice that someone is late. */
import { TIMED_OUT } from '../../src/table/match.ts';
import { changeMember, memberIn, waitAt } from '../../src/table/members.ts';
import { userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { type Countdown, restart } from '../../src/waiting/countdown.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused } from '../kit/message.ts';
import { LATE } from './controls.ts';
import { judgesOf, MISSES_TO_OFFER, mentions } from './late-notice.ts';
import { awaitedAs, awaitedUsers, type Pending, passAll } from './pending.ts';
import { allPendingAt } from './registry.ts';

interface Overdue {
  pending: Pending;
  userId: string;
  countdown: Countdown;
}

export const pressLate = onPress(LATE, async (context, [what, channelId]) => {
  const { user, words, channelIds, now } = context;
  const table = await context.table(channelId);
  const all = (await allPendingAt(context, table)).filter(({ forfeit }) => forfeit || what !== 'forfeit');
  const cases = (await Promise.all(all.map((pending) => overdueIn(context, pending, what === 'forfeit')))).flat();
  const late = [...new Set(cases.map(({ userId }) => userId))];
  const [first] = cases;
  if (!first) throw new Refused(words.markup('late-no-longer'));
  const own = judgedBy(user.userId, cases);
  if (own.length === 0) {
    const judges = judgesOf(first.pending, late);
    throw new Refused(
      words.markup(judges.length > 0 ? 'late-not-yours' : 'late-no-longer', { judges: mentions(judges, words) }),
    );
  }

  for (const { userId, countdown } of own) await changeMember(context, userId, () => restart(countdown, now));
  for (const pending of new Set(own.map((each) => each.pending))) {
    const userIds = own.filter((each) => each.pending === pending).map(({ userId }) => userId);
    if (what === 'skip')
      await passAll(
        pending,
        userIds.flatMap((userId) => awaitedAs(pending, userId)),
      );
    if (what === 'forfeit') await pending.forfeit?.(userIds[0] as string, TIMED_OUT);
  }
  await table.wake();

  const shared = wordsIn(first.pending.language);
  const players = mentions([...new Set(own.map(({ userId }) => userId))], shared);
  const lines = [shared.markup(`late-done-${what}`, { by: userMention(user.userId), players })];
  if (channelId !== channelIds[0]) context.post(channelId, { lines });
  return { to: 'pressed', message: { lines } };
});

/** What the user has yet to rule on in a channel. */
export async function overdueFor(context: Context, channelId: string): Promise<Overdue[]> {
  const all = await allPendingAt(context, await context.table(channelId));
  const cases = await Promise.all(all.map((pending) => overdueIn(context, pending, false)));
  return judgedBy(context.user.userId, cases.flat());
}

/** A GM who skips the players keeps their own turn, late or not. */
function judgedBy(judgeId: string, cases: readonly Overdue[]): Overdue[] {
  const late = cases.map(({ userId }) => userId);
  return cases.filter(({ pending, userId }) => {
    const judges = judgesOf(pending, late);
    return judges.includes(judgeId) && !judges.includes(userId);
  });
}

/** Nobody is late while their clock is stopped. */
async function overdueIn({ transaction }: Context, pending: Pending, repeatedly: boolean): Promise<Overdue[]> {
  const { channelId } = pending.table;
  const found = await Promise.all(
    awaitedUsers(pending).map(async (userId) => {
      const member = await memberIn(transaction, userId);
      const countdown = waitAt(member, channelId, pending.subject)?.countdown;
      const hasMissed = !repeatedly || (member.missed[channelId]?.count ?? 0) >= MISSES_TO_OFFER;
      return countdown?.isOverdue && countdown.stoppedAt === undefined && hasMissed
        ? [{ pending, userId, countdown }]
        : [];
    }),
  );
  return found.flat();
}
