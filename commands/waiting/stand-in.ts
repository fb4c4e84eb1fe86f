/** What the GM's commands about a missing player have in common. */
import { type Campaign, memberOf } from '../../src/campaign/campaign.ts';
import type { Player } from '../../src/table/schemas.ts';
import { type Markup, md, userMention } from '../../src/text/markup.ts';
import { enrol } from '../campaign/people.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { playersAmong } from '../scene/cast.ts';
import { absenceOf, awayLine } from './absence.ts';
import { MISSING } from './controls.ts';

export const WHO: Option = { name: 'who', text: 'option-campaign-who', type: 'user', required: true };

/** The table hears of the change. Warnings may name private scenes, so they are the GM's alone. */
export function announce(context: Context, line: Markup, pings: string[], warnings: Markup[]): Reply {
  const notice = { lines: [line], pings };
  if (warnings.length === 0) return { to: 'channel', message: notice };
  context.post(context.channelIds[0], notice);
  return { to: 'panel', message: { lines: warnings } };
}

/** Whoever takes over has to be there to play. */
export async function requirePresent(context: Context, campaign: Campaign, player: Player): Promise<void> {
  const absence = await absenceOf(context, player.userId, campaign.id);
  if (absence)
    throw new Refused(
      md`${awayLine(player.userId, absence, context.words)} ${context.words.text('away-choose-another')}`,
    );
}

export function admit(context: Context, campaign: Campaign, player: Player): void {
  if (!memberOf(campaign, player.userId)) enrol(context, campaign, [player]);
}

export function askWhom({ words }: Context, { id }: Campaign, what: 'lend' | 'replace', userId: string): Reply {
  const menu = { id: MISSING.id(what, id, userId), placeholder: words.text('missing-menu'), options: 'users' as const };
  return {
    to: 'user',
    message: { lines: [words.markup(`missing-ask-${what}`, { player: userMention(userId) })], rows: [menu] },
  };
}

export function requirePlayerOf(context: Context, campaign: Campaign, userId = ''): Player {
  return playersAmong(context, campaign, [userId])[0] as Player;
}
