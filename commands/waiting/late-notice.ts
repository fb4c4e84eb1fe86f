/** Tells the GM, or in a casual match the opponent, who is late, with buttons for what they can do. */
import { channelMention, joined, literal, type Markup, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Button } from '../kit/message.ts';
import { firstUsable } from './announce.ts';
import { LATE, MISSING } from './controls.ts';
import { labelText } from './lines.ts';
import type { Pending } from './pending.ts';
import { putRequest } from './requests.ts';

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

/** A GM who is late too still rules on the players who are. */
export function judgesOf({ gmIds, playerIds, whenAway }: Pending, late: readonly string[]): string[] {
  if (gmIds.length > 0 && late.some((userId) => !gmIds.includes(userId))) return gmIds;
  const judges = gmIds.length > 0 || whenAway !== 'stop' ? gmIds : playerIds;
  return judges.filter((userId) => !late.includes(userId));
}

export function mentions(userIds: readonly string[], words: Words): Markup {
  return words.markupList(userIds.map(userMention));
}

/** One message for each table, however many people are late for however many things there. */
export async function tellJudges(context: Context, reports: readonly LateReport[]): Promise<void> {
  const telling = reports.filter(isNews);
  const keyOf = ({ pending }: LateReport): string => `${pending.table.channelId}/${pending.gmIds}`;
  for (const key of new Set(telling.map(keyOf))) {
    const alike = telling.filter((report) => keyOf(report) === key);
    await tellOfTable(context, (alike[0] as LateReport).pending, alike);
  }
}

function isNews({ late, missing }: LateReport): boolean {
  return late.length + missing.length > 0;
}

async function tellOfTable(context: Context, pending: Pending, all: readonly LateReport[]): Promise<void> {
  const { table, campaign, gmIds } = pending;
  const words = wordsIn(pending.language);
  const judges = judgesOf(
    pending,
    all.flatMap((report) => report.late),
  );
  const judged = (userIds: string[]): string[] => userIds.filter((userId) => !judges.includes(userId));
  const reports = all
    .map((report) => ({ ...report, late: judged(report.late), missing: judged(report.missing) }))
    .filter(isNews);
  const late = [...new Set(reports.flatMap((report) => report.late))];
  const missing = [...new Set(reports.flatMap((report) => report.missing))];
  const offers = missing.map((userId) => offerButtons(pending, userId, words)).filter((row) => row.length > 0);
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
  if (late.length > 0) await putRequest(context, judges, { kind: 'late', channelId: where, about: table.channelId });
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
