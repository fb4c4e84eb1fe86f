/** The one message that reminds a user of all their tables in a server. */
import type { TimedWait } from '../../src/table/members.ts';
import { md, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { playButton } from '../controls.ts';
import type { Message } from '../kit/message.ts';
import { inboxButton } from './controls.ts';
import { dueText, labelText, waitLine } from './lines.ts';

const MOST_LISTED = 8;

export interface ReminderPlace {
  serverId: string;
  /** Absent for a direct message, which holds links and no controls. */
  channelId: string | undefined;
  /** Whether everyone who can read the reminder may know of this channel. */
  mayName(channelId: string): boolean;
}

export function reminderMessage(
  userId: string,
  waits: readonly TimedWait[],
  place: ReminderPlace,
  words: Words,
): Message {
  const { serverId, channelId, mayName } = place;
  const player = userMention(userId);
  const isHere = (wait: TimedWait): boolean => wait.channelId === channelId;
  const named = waits.filter((wait) => isHere(wait) || mayName(wait.channelId)).slice(0, MOST_LISTED);
  const count = waits.length - named.length;
  const [only] = waits.length === 1 ? waits.filter(isHere) : [];
  const lines = only
    ? [
        words.markup('reminder-here', {
          player,
          what: labelText(only.countdown.label, words),
          due: dueText(only.countdown, words),
        }),
      ]
    : [
        words.markup('reminder', { player }),
        ...named.map((wait) => waitLine(serverId, wait, words)),
        ...(count > 0 ? [md`- ${words.markup('reminder-elsewhere', { count })}`] : []),
      ];
  const buttons = [...(waits.some(isHere) ? [playButton(words)] : []), ...(only ? [] : [inboxButton(words)])];
  return { lines, pings: [userId], rows: channelId ? [buttons] : [] };
}
