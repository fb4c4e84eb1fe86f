/** The clock of one wait: when its reminder is due, and when its deadline may apply. */
import { z } from 'zod';
import { DAY, HOUR, MINUTE } from '../clock.ts';
import { languageSchema } from '../engine/names.ts';

export const PACE_HOURS = { usual: 48, longest: 24 * 60 } as const;
export const DEADLINE_CHOICES = ['tell', 'harmless', 'forfeit'] as const;
export type DeadlineChoice = (typeof DEADLINE_CHOICES)[number];

/** A check that runs later than this was held up by downtime. */
const PUNCTUAL_MS = 5 * MINUTE;
const CHECKS_IN_GRACE = 4;

const termsSchema = z.object({
  /** What is waiting: a Fluent message, and the title that it takes. */
  label: z.object({ text: z.string(), title: z.string().optional() }),
  /** The table's, for a user whose own is not known. */
  language: languageSchema,
  campaignId: z.int().optional(),
  paceHours: z.int(),
  /** What the table's choice comes to for this user. */
  atDeadline: z.enum(DEADLINE_CHOICES),
  /** It is in a private scene that the user has left. */
  isHidden: z.boolean(),
  /** The scene in its channel is paused. */
  isPaused: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export const countdownSchema = termsSchema.extend({
  /** When it started, moved on by any time for which it was stopped. */
  from: z.number(),
  stoppedAt: z.number().optional(),
  /** A dormant one has no job, until someone acts at its table. */
  stage: z.enum(['called', 'reminded', 'dormant']),
  /** The end of the grace that a delivered reminder began. */
  graceEnds: z.number().optional(),
  checkAt: z.number().optional(),
  isOverdue: z.boolean().optional(),
});
export type Countdown = z.infer<typeof countdownSchema>;

/** The time, and since when this process has been running. */
export interface Uptime {
  now: number;
  startedAt: number;
}

export function deadlineOf({ from, paceHours, graceEnds = 0 }: Countdown): number {
  return Math.max(from + paceHours * HOUR, graceEnds);
}

/** When it next needs looking at, if ever. */
export function nextLook(countdown: Countdown): number | undefined {
  const { stage, stoppedAt, from, paceHours, checkAt } = countdown;
  if (stoppedAt !== undefined || stage === 'dormant') return undefined;
  return stage === 'called' ? from + (paceHours * HOUR) / 2 : checkAt;
}

export function isDue(countdown: Countdown, now: number): boolean {
  return (nextLook(countdown) ?? Infinity) <= now;
}

/** One that is halfway to its own reminder shares another's, which saves the user a ping. */
export function mayShareReminder(countdown: Countdown, now: number): boolean {
  return countdown.stage === 'called' && isDue(countdown, now + (countdown.paceHours * HOUR) / 4);
}

export function isInReminder({ graceEnds, stoppedAt }: Countdown): boolean {
  return graceEnds !== undefined && stoppedAt === undefined;
}

export function restart(countdown: Countdown, now: number): void {
  const stoppedAt = countdown.stoppedAt === undefined ? undefined : now;
  Object.assign(countdown, { from: now, stage: 'called', stoppedAt, graceEnds: undefined, isOverdue: undefined });
}

export function wake(countdown: Countdown, now: number): void {
  if (countdown.stage === 'dormant') Object.assign(countdown, { from: now, stage: 'called' });
}

export function resume(countdown: Countdown, now: number): void {
  countdown.from += now - Math.max(countdown.from, countdown.stoppedAt ?? now);
  countdown.stoppedAt = undefined;
  wake(countdown, now);
  if (countdown.stage === 'reminded') beginGrace(countdown, now);
}

/** A reminder may have promised the old terms, so new ones come with a grace of their own. */
export function changeTerms(countdown: Countdown, terms: Terms, now: number): void {
  const differ = terms.paceHours !== countdown.paceHours || terms.atDeadline !== countdown.atDeadline;
  Object.assign(countdown, terms);
  if (differ && countdown.stage === 'reminded') beginGrace(countdown, now);
}

export function beginGrace(countdown: Countdown, now: number): void {
  countdown.stage = 'reminded';
  countdown.graceEnds = now + graceOf(countdown);
  planCheck(countdown, now);
}

/** After a deadline at which someone was only told: a whole pace more, with no further reminder. */
export function runAgain(countdown: Countdown, now: number): void {
  countdown.from = now;
  beginGrace(countdown, now);
}

/** Whether its deadline is here, with the bot up to see it come. `slack` takes in one that is about to fall. */
export function isMissed(countdown: Countdown, uptime: Uptime, slack = 0): boolean {
  const by = uptime.now + slack;
  const isRunning = countdown.stage === 'reminded' && isDue(countdown, by);
  return isRunning && deadlineOf(countdown) <= by && !wasDown(countdown, uptime);
}

/** The grace is checked on as it runs. Downtime starts it again, and across the deadline takes a new reminder. */
export function check(countdown: Countdown, uptime: Uptime): void {
  const { now } = uptime;
  if (countdown.stage !== 'reminded' || !isDue(countdown, now)) return;
  if (!wasDown(countdown, uptime)) planCheck(countdown, now);
  else if (now < deadlineOf(countdown)) beginGrace(countdown, now);
  else countdown.stage = 'called';
}

function wasDown({ checkAt = 0 }: Countdown, { now, startedAt }: Uptime): boolean {
  return startedAt >= checkAt || now - checkAt > PUNCTUAL_MS;
}

function planCheck(countdown: Countdown, now: number): void {
  const [deadline, grace] = [deadlineOf(countdown), graceOf(countdown)];
  countdown.checkAt = Math.min(deadline, Math.max(deadline - grace, now + grace / CHECKS_IN_GRACE));
}

function graceOf({ paceHours }: Countdown): number {
  return Math.min((paceHours * HOUR) / 4, DAY);
}
