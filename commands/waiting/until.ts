/** The option that says when an absence ends. */
import { DAY } from '../../src/clock.ts';
import type { Words } from '../../src/text/words.ts';
import type { Absence } from '../../src/waiting/profile.ts';
import { LONGEST_ABSENCE_DAYS, type Moment, readingsOf } from '../../src/waiting/until.ts';
import { dateAt, UTC } from '../../src/waiting/zones.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';

const USUAL_DAYS = [1, 2, 3, 7, 14, 21, 28];

export const UNTIL: Option = { name: 'until', text: 'option-until', type: 'text', suggested: true };

export async function absenceIn(context: Context, given: Given): Promise<Absence> {
  const { words } = context;
  const typed = given.text('until');
  if (typed === undefined) return {};
  const moment = await momentOf(context);
  const readings = readingsOf(typed, moment);
  const [until] = readings;
  const refused = (reason: string): Refused => {
    const dates = readings.map((time) => dateText(time, moment, words)).join(' / ');
    return new Refused(words.markup(`until-${reason}`, { typed: quoted(typed), dates, most: LONGEST_ABSENCE_DAYS }));
  };
  if (until === undefined) throw refused('unknown');
  if (readings.length > 1) throw refused('ambiguous');
  if (!isAhead(until, moment)) throw refused('out-of-range');
  return { until };
}

export async function suggestUntil(context: Context, given: Given): Promise<Choice[]> {
  const { words } = context;
  const typed = given.text('until') ?? '';
  const moment = await momentOf(context);
  const readings = readingsOf(typed, moment);
  if (readings.length > 0) {
    const isoDate = (time: number): string => new Date(dateAt(moment.zone, time)).toISOString().slice(0, 10);
    return readings
      .filter((time) => isAhead(time, moment))
      .map((time) => ({ label: dateText(time, moment, words), value: readings.length > 1 ? isoDate(time) : typed }));
  }
  const count = Number.parseInt(typed, 10);
  const spans = (count > 0 ? [count, count * 7] : USUAL_DAYS).filter((days) => days <= LONGEST_ABSENCE_DAYS);
  const choices = spans.map((days) => ({
    label: days % 7 === 0 ? words.text('until-weeks', { count: days / 7 }) : words.text('until-days', { count: days }),
    description: dateText(moment.now + days * DAY, moment, words),
    value: `${days}d`,
  }));
  return count > 0 ? choices : matching(choices, ({ label, description }) => [label, description], typed);
}

async function momentOf({ accounts, user, now }: Context): Promise<Moment> {
  return { now, zone: (await accounts.read(user.userId)).timeZone ?? UTC };
}

function isAhead(time: number, { now }: Moment): boolean {
  return time > now && time <= now + LONGEST_ABSENCE_DAYS * DAY;
}

function dateText(time: number, { zone }: Moment, { language }: Words): string {
  const format = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { dateStyle: 'full', timeZone: UTC });
  return format.format(dateAt(zone, time));
}
