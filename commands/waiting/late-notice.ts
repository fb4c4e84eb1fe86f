/** Tells the GM, or in a casual match the opponent, who is late, with buttons for what they can do. */
import { channelMention, joined, literal, type Markup, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Button } from '../kit/message.ts';
import { firstUsable } from './announce.ts';
import { LATE, MISSING } from './controls.ts';
import { labelText } from './lines.ts';
import type { Pending } from './pending.ts';

/** In a row. */
export const MISSES_TO_OFFER = 2;
/** Each takes a row of buttons. */
const MOST_OFFERS = 4;

export interface LateReport {
  pending: Pending;
  /** Those who are still awaited. */
  late: string[];
  /** Those who have missed enough deadlines in a row for more to be done about it. */
  missing: string[];
}

export function judgesOf({ gmIds, playerIds, whenAway }: Pending, late: readonly string[]): string[] {
  const judges = gmIds.length > 0 || whenAway !== 'stop' ? gmIds : playerIds;
  return judges.filter((userId) => !late.includes(userId));
}

export function mentions(userIds: readonly string[], words: Words): Markup {
  return words.markupList(userIds.map(userMention));
}

/** One message for each table, however many people are late for however many things there. */
export function tellJudges(context: Context, reports: readonly LateReport[]): void {
  const telling = reports.filter(({ late, missing }) => late.length + missing.length > 0);
  const keyOf = ({ pending }: LateReport): string => `${pending.table.channelId}/${pending.gmIds}`;
  for (const key of new Set(telling.map(keyOf))) {
    const alike = telling.filter((report) => keyOf(report) === key);
    tellOfTable(context, (alike[0] as LateReport).pending, alike);
  }
}

function tellOfTable(context: Context, pending: Pending, reports: readonly LateReport[]): void {
  const { table, campaign, gmIds } = pending;
  const words = wordsIn(pending.language);
  const late = [...new Set(reports.flatMap((report) => report.late))];
  const missing = [...new Set(reports.flatMap((report) => report.missing))];
  const offers = missing.map((userId) => offerButtons(pending, userId, words)).filter((row) => row.length > 0);
  const judges = judgesOf(pending, late);
  if (judges.length === 0 || (late.length === 0 && offers.length === 0)) return;

  const where = (gmIds.length > 0 && firstUsable(context, [campaign?.gmChannelId])) || table.channelId;
  const what = [
    ...[...new Set(reports.map((report) => labelText(report.pending.label, words)))].map(literal),
    ...(where === table.channelId ? [] : [channelMention(table.channelId)]),
  ];
  const values = { judges: mentions(judges, words), what: joined(what, ' · ') };
  const told = (text: string, userIds: string[]): Markup[] =>
    userIds.length > 0 ? [words.markup(text, { ...values, players: mentions(userIds, words) })] : [];
  const once = late.filter((userId) => !missing.includes(userId));
  context.post(where, {
    lines: [...told('late-once', once), ...told('late-again', missing)],
    pings: judges,
    rows: [late.length > 0 ? lateButtons(table.channelId, reports, words) : [], ...offers.slice(0, MOST_OFFERS)],
  });
}

function lateButtons(channelId: string, reports: readonly LateReport[], words: Words): Button[] {
  const button = (what: 'skip' | 'wait' | 'forfeit', style?: Button['style']): Button => ({
    id: LATE.id(what, channelId),
    label: words.text(`late-button-${what}`),
    style,
  });
  const mayPass = reports.some(({ pending, late }) =>
    pending.awaited().some(({ userId, pass }) => pass && late.includes(userId)),
  );
  const mayForfeit = reports.some(
    ({ pending, late, missing }) => pending.forfeit && late.length === 1 && missing.join() === late.join(),
  );
  return [
    ...(mayPass ? [button('skip', 'primary')] : []),
    button('wait'),
    ...(mayForfeit ? [button('forfeit', 'danger')] : []),
  ];
}

function offerButtons({ campaign, gmIds }: Pending, userId: string, words: Words): Button[] {
  const player = campaign?.players.find((each) => each.userId === userId);
  if (!campaign || !player || gmIds.length === 0) return [];
  const hasCharacter = campaign.roster.some(({ ownerId }) => ownerId === userId);
  return (['away', 'lend', 'replace'] as const)
    .filter((what) => what !== 'lend' || hasCharacter)
    .map((what) => ({
      id: MISSING.id(what, campaign.id, userId),
      label: words.text(`missing-button-${what}`, { name: player.name }),
    }));
}
