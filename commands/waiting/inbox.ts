/** `/inbox`: all that waits on the user, in every server, from each server's index of them. */
import { timedWaits } from '../../src/table/members.ts';
import { md } from '../../src/text/markup.ts';
import { ongoing } from '../../src/waiting/profile.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Reply } from '../kit/message.ts';
import { backButton, ownAbsenceLine } from './away.ts';
import { INBOX } from './controls.ts';
import { waitLine } from './lines.ts';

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

async function inbox({ accounts, user, words, now }: Context, wanted: number): Promise<Reply> {
  const account = await accounts.read(user.userId);
  const waits = (await accounts.memberships(user.userId, account))
    .flatMap(({ serverId, member }) => timedWaits(member).map((wait) => ({ serverId, wait })))
    .filter(({ wait }) => !wait.countdown.isHidden)
    .sort((a, b) => a.wait.since - b.wait.since);
  const first = wanted < waits.length ? wanted : 0;
  const absence = ongoing(now, account.away);
  const lines = [
    waits.length > 0 ? md`**${words.text('inbox-heading', { count: waits.length })}**` : words.markup('inbox-empty'),
    ...waits.slice(first, first + PAGE).map(({ serverId, wait }) => waitLine(serverId, wait, words)),
    ...(absence ? [ownAbsenceLine(absence, words)] : []),
  ];
  const more =
    first + PAGE < waits.length ? [{ id: INBOX.id(first + PAGE), label: words.text('inbox-button-more') }] : [];
  return { to: 'panel', message: { lines, rows: [[...more, ...(absence ? [backButton(words)] : [])]] } };
}
