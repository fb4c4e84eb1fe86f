/** `/gm away`. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Absence } from '../../src/waiting/profile.ts';
import { requireGm } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { absenceOf, awayLine } from './absence.ts';
import { markAway } from './presence.ts';
import { requirePlayerOf, WHO } from './stand-in.ts';
import { absenceIn, suggestUntil, UNTIL } from './until.ts';

export const awayCommand: Command = {
  name: 'away',
  text: 'command-gm-away',
  options: [WHO, UNTIL, { name: 'back', text: 'option-gm-back', type: 'flag' }],
  async run(context, given) {
    const campaign = await requireGm(context);
    const { userId } = requirePlayerOf(context, campaign, given.text('who'));
    return given.flag('back')
      ? markBack(context, campaign, userId)
      : mark(context, campaign, userId, await absenceIn(context, given));
  },
  suggest: suggestUntil,
};

export async function mark(context: Context, campaign: Campaign, userId: string, absence: Absence): Promise<Reply> {
  await markAway(context, campaign, userId, absence);
  const words = wordsIn(campaign.language);
  const lines = [md`🌙 ${awayLine(userId, absence, words)}`, md`-# ${words.markup('away-marked')}`];
  return { to: 'channel', message: { lines } };
}

async function markBack(context: Context, campaign: Campaign, userId: string): Promise<Reply> {
  const values = { player: userMention(userId) };
  const wasAway = await absenceOf(context, userId, campaign.id);
  await markAway(context, campaign, userId);
  const isAway = await absenceOf(context, userId, campaign.id);
  if (!wasAway || isAway) throw new Refused(context.words.markup(isAway ? 'away-own-word' : 'away-not', values));
  return { to: 'channel', message: { lines: [wordsIn(campaign.language).markup('away-unmarked', values)] } };
}
