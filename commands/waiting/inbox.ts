/** `/inbox`: all that waits on the user, in every server, from each server's index of them. */
import type { Membership } from '../../src/table/accounts.ts';
import { timedWaits } from '../../src/table/members.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { ongoing } from '../../src/waiting/profile.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Reply } from '../kit/message.ts';
import { backButton, ownAbsenceLine } from './away.ts';
import { INBOX } from './controls.ts';
import { linkedLine, waitLine } from './lines.ts';
import { openRequests } from './open-requests.ts';

/** So many fit in a message, with the longest titles. */
const PAGE = 10;

export const inboxCommand: Command = {
  name: 'inbox',
  text: 'command-inbox',
  options: [],
  anywhere: true,
  run: (context) => inbox(context, 0),
};

export const pressInbox = onPress(INBOX, (context, [first = 0]) => inbox(context, first));

async function inbox(context: Context, wanted: number): Promise<Reply> {
  const { accounts, user, words, now } = context;
  const account = await accounts.read(user.userId);
  const memberships = await accounts.memberships(user.userId, account);
  const byServer = await Promise.all(memberships.map((membership) => itemsIn(context, membership)));
  const waits = byServer.flat().sort((a, b) => a.since - b.since);
  const first = wanted < waits.length ? wanted : 0;
  const absence = ongoing(now, account.away);
  const lines = [
    waits.length > 0 ? md`**${words.text('inbox-heading', { count: waits.length })}**` : words.markup('inbox-empty'),
    ...waits.slice(first, first + PAGE).map(({ line }) => line),
    ...(absence ? [ownAbsenceLine(absence, words)] : []),
  ];
  const more =
    first + PAGE < waits.length ? [{ id: INBOX.id(first + PAGE), label: words.text('inbox-button-more') }] : [];
  return { to: 'panel', message: { lines, rows: [[...more, ...(absence ? [backButton(words)] : [])]] } };
}

async function itemsIn(context: Context, membership: Membership): Promise<{ since: number; line: Markup }[]> {
  const { serverId, member } = membership;
  const waits = timedWaits(member).filter(({ countdown }) => !countdown.isHidden && !countdown.isPaused);
  const requests = await openRequests(context, membership);
  return [
    ...waits.map((wait) => ({ since: wait.since, line: waitLine(serverId, wait, context.words) })),
    ...requests.map(({ since, channelId, label }) => ({ since, line: linkedLine(serverId, channelId, label) })),
  ];
}
