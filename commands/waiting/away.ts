/** `/away` and `/back`. They change the account, and a job carries that to each server. */
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { type Absence, ongoing } from '../../src/waiting/profile.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Button, Reply } from '../kit/message.ts';
import { dateAndTime, sayBack } from './absence.ts';
import { BACK, inboxButton } from './controls.ts';
import { absenceIn, suggestUntil, UNTIL } from './until.ts';

export const awayCommand: Command = {
  name: 'away',
  text: 'command-away',
  options: [UNTIL],
  anywhere: true,
  async run(context, given) {
    const { accounts, user, words } = context;
    const absence = await absenceIn(context, given);
    await accounts.change(user.userId, (account) => {
      account.away = absence;
    });
    const lines = [ownAbsenceLine(absence, words), md`-# ${words.text('away-effect')}`];
    return { to: 'user', message: { lines, rows: [[backButton(words)]] } };
  },
  suggest: suggestUntil,
};

export const backCommand: Command = { name: 'back', text: 'command-back', options: [], anywhere: true, run: comeBack };

export const pressBack = onPress(BACK, comeBack);

export function ownAbsenceLine({ until }: Absence, words: Words): Markup {
  return until === undefined ? words.markup('away-you') : words.markup('away-you.until', { until: dateAndTime(until) });
}

export function backButton(words: Words): Button {
  return { id: BACK.id(), label: words.text('away-button-back') };
}

async function comeBack(context: Context): Promise<Reply> {
  const { accounts, user, words, now } = context;
  const account = await accounts.read(user.userId);
  const marks = (await accounts.memberships(user.userId, account)).flatMap(({ member }) =>
    Object.values(member.awayIn),
  );
  const told = ongoing(now, account.away, ...marks) ? 'away-back' : 'away-back-already';
  // A character may be on loan although its owner was never marked away.
  await sayBack(context);
  return { to: 'panel', message: { lines: [words.markup(told)], rows: [[inboxButton(words)]] } };
}
