/** A wait in words, for a reminder or the inbox. */
import type { TimedWait } from '../../src/table/members.ts';
import { channelMention, joined, Markup, md, relativeTime } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { type Countdown, deadlineOf, type Terms } from '../../src/waiting/countdown.ts';

export function labelText({ text, title = '' }: Terms['label'], words: Words): string {
  return words.text(text, { title });
}

export function waitLine(serverId: string, { channelId, countdown }: TimedWait, words: Words): Markup {
  return linkedLine(serverId, channelId, labelText(countdown.label, words), dueText(countdown, words));
}

/** A link works from anywhere, even where Discord has no name for the channel, as for an archived thread. */
export function linkedLine(serverId: string, channelId: string, label: string, ...remarks: Markup[]): Markup {
  const address = new Markup(`https://discord.com/channels/${serverId}/${channelId}`);
  const link = md`[${label}](${address})`;
  return md`- ${joined([link, channelMention(channelId), ...remarks], ' · ')}`;
}

export function dueText(countdown: Countdown, words: Words): Markup {
  const { stoppedAt, stage, isOverdue, atDeadline } = countdown;
  if (stoppedAt !== undefined) return words.markup('due-stopped');
  if (isOverdue && (stage === 'dormant' || atDeadline === 'tell')) return words.markup('due-overdue');
  if (stage === 'dormant') return words.markup('due-stopped');
  return words.markup(`due-${atDeadline}`, { when: relativeTime(deadlineOf(countdown)) });
}
