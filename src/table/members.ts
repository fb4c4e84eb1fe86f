import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type Countdown, countdownSchema, deadlineOf, isInReminder, nextLook } from '../waiting/countdown.ts';
import { absenceSchema, profileSchema } from '../waiting/profile.ts';
import { type JobKind, jobOf } from './jobs.ts';

const waitSchema = z.object({
  channelId: z.string(),
  /** What is waiting, such as `match` or `ask/3`. */
  subject: z.string(),
  since: z.number(),
  /** Added before the commit, by whatever knows the subject's terms. */
  countdown: countdownSchema.optional(),
});
export type Wait = z.infer<typeof waitSchema>;
export type TimedWait = Wait & { countdown: Countdown };

const requestSchema = z.object({
  kind: z.enum(['challenge', 'match-undo', 'story-undo', 'application', 'late']),
  /** Where its buttons are. */
  channelId: z.string(),
  /** Which one of its kind: a challenge, a log entry, an applicant or a table. */
  about: z.string(),
  since: z.number(),
});
/** A question that was put to a user, with no deadline. It may have lapsed since. */
export type Request = z.infer<typeof requestSchema>;

const actSchema = z.object({ entry: z.int(), at: z.number() });
export type Act = z.infer<typeof actSchema>;

const reminderSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  isDirect: z.boolean(),
  /** The `gistOf` what it lists. */
  gist: z.string(),
});
export type Reminder = z.infer<typeof reminderSchema>;

const memberSchema = z.object({
  /** The channels whose tables this user has taken part in, each with the last log entry that they made there. */
  tables: z.record(z.string(), actSchema.nullable()),
  /** The oldest first. */
  waits: z.array(waitSchema),
  requests: z.array(requestSchema).default([]),
  /** For each channel, how many deadlines they have missed since they last acted there, and when the last was. */
  missed: z.record(z.string(), z.object({ count: z.int(), at: z.number() })).default({}),
  /** Their one reminder in this server. */
  reminder: reminderSchema.optional(),
  /** Present once their account lists this server. */
  profile: profileSchema.optional(),
  /** The campaigns whose GM has marked them away, by id. */
  awayIn: z.record(z.string(), absenceSchema).default({}),
});
export type Member = z.infer<typeof memberSchema>;

/** A server's index of one user, kept in the same commit as each action so that nothing needs to scan tables. */
const MEMBER: RecordKind<Member> = { name: 'member', format: 1, schema: memberSchema };

/** A user has one such job in a server, for all their reminders and deadlines there. */
export const REMIND: JobKind<{ userId: string }> = { name: 'remind', schema: z.object({ userId: z.string() }) };

/** To be changed only through `changeMember`. */
export function memberIn(transaction: Transaction, userId: string): Promise<Member> {
  return transaction.getOr(MEMBER, userId, { tables: {}, waits: [], requests: [], missed: {}, awayIn: {} });
}

/** Also moves their job to when it is next needed, or cancels it. */
export async function changeMember(
  { transaction, now }: { transaction: Transaction; now: number },
  userId: string,
  change: (member: Member) => void,
): Promise<void> {
  const member = await memberIn(transaction, userId);
  const before = nextJob(member);
  change(member);
  transaction.put(MEMBER, userId, member);

  const due = nextJob(member);
  const job = jobOf(REMIND, userId, Math.max(now, due ?? now), { userId });
  // One that is due may be running, and is deleted when it ends unless it has been scheduled again.
  if (due !== undefined && (due !== before || due <= now)) transaction.schedule(job);
  else if (due !== before) transaction.cancel(job.id);
}

export async function waitsOn(transaction: Transaction, userId: string): Promise<Wait[]> {
  return (await memberIn(transaction, userId)).waits;
}

export async function lastActs(transaction: Transaction, userId: string): Promise<Member['tables']> {
  return (await memberIn(transaction, userId)).tables;
}

export function waitAt({ waits }: Member, channelId: string, subject: string): Wait | undefined {
  return waits.find((wait) => wait.channelId === channelId && wait.subject === subject);
}

export function timedWaits({ waits }: Member): TimedWait[] {
  return waits.filter((wait): wait is TimedWait => wait.countdown !== undefined);
}

export function remindedWaits(member: Member): TimedWait[] {
  return timedWaits(member).filter(({ countdown }) => isInReminder(countdown));
}

/** Changes whenever a reminder of these waits would read differently. */
export function gistOf(waits: readonly TimedWait[]): string {
  return waits
    .map(({ channelId, subject, countdown }) => [
      channelId,
      subject,
      deadlineOf(countdown),
      countdown.atDeadline,
      countdown.isOverdue,
    ])
    .join(' ');
}

function nextJob(member: Member): number | undefined {
  if (member.reminder && member.reminder.gist !== gistOf(remindedWaits(member))) return 0;
  const looks = timedWaits(member).flatMap(({ countdown }) => nextLook(countdown) ?? []);
  return looks.length > 0 ? Math.min(...looks) : undefined;
}
