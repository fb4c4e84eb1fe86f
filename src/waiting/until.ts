/** Reads the end of an absence, as people type it in any of the four languages: a duration, or a date. */
import { DAY, HOUR } from '../clock.ts';
import { fold, LANGUAGES } from '../engine/names.ts';
import { dateAt, startOf } from './zones.ts';

export const LONGEST_ABSENCE_DAYS = 366;

const UNITS: [RegExp, number][] = [
  [/^(h|hrs?|hours?|heures?|horas?|ч|час(а|ов)?)$/, HOUR],
  [/^(d|days?|j|jours?|dias?|д|дн(я|еи)?|день|сут(ки|ок))$/, DAY],
  [/^(w|wks?|weeks?|sem|semaines?|semanas?|н|нед|недел[ьяию])$/, 7 * DAY],
  [/^(mo|months?|mois|mes(es)?|мес|месяц(а|ев)?)$/, 30 * DAY],
];
const NUMBERS = [
  /^(an?|one|une?|un[ao]|один|одн[ау])$/,
  /^(two|deux|dos|дв[ае])$/,
  /^(three|trois|tres|три)$/,
  /^(four|quatre|cuatro|четыре)$/,
];
const TOMORROW = /^(tomorrow|demain|manana|завтра)$/;
/** Words that add nothing, and the endings of ordinals. */
const FILLER =
  /^(until|till|for|in|on|the|of|and|next|st|nd|rd|th|jusqu|au|pendant|pour|dans|le|et|er|prochain|hasta|el|del?|por|durante|en|y|proximo|до|в|во|к|ко|следующ(ии|ую|ее|его|еи|ему)|на|через|и|го|г|года)$/;

const MONTHS = namesOf(12, { month: 'long', day: 'numeric' }, 'month', (month) => Date.UTC(2023, month));
/** From Sunday, as `Date` counts. */
const WEEKDAYS = namesOf(7, { weekday: 'long' }, 'weekday', (day) => Date.UTC(2023, 0, 1 + day));

export interface Moment {
  now: number;
  zone: string;
}

/** Every time that the text could mean, past ones included. A date means the start of that day in the zone. */
export function readingsOf(typed: string, { now, zone }: Moment): number[] {
  const text = fold(typed).replace(/^jusqu'a /, '');
  const words = (text.match(/\d+(?:[-/.]\d+)*|\p{L}+|[-+]\d/gu) ?? []).filter((word) => !FILLER.test(word));
  const duration = durationIn(words);
  if (duration !== undefined) return [now + duration];
  return [...new Set(datesIn(words, dateAt(zone, now)))].map((date) => startOf(date, zone));
}

function durationIn(words: string[]): number | undefined {
  // "Неделю" alone is one week.
  const pairs = words.length === 1 && (words[0]?.length ?? 0) > 3 ? ['1', ...words] : words;
  let total = 0;
  for (let index = 0; index < pairs.length; index += 2) {
    const [amount = '', unit = ''] = pairs.slice(index, index + 2);
    const count = NUMBERS.findIndex((number) => number.test(amount)) + 1 || Number(amount);
    total += count * (UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN);
  }
  return pairs.length > 0 && Number.isFinite(total) ? Math.round(total) : undefined;
}

function datesIn(words: string[], today: number): number[] {
  const [only = ''] = words;
  if (words.length !== 1) return namedDates(words, today);
  if (TOMORROW.test(only)) return [today + DAY];
  const daysUntil = (weekday: number): number => ((weekday - new Date(today).getUTCDay() + 6) % 7) + 1;
  const weekdays = indexesOf(WEEKDAYS, only).map((weekday) => today + daysUntil(weekday) * DAY);
  return weekdays.length > 0 ? weekdays : numericDates(only, today);
}

/** `2026-04-03` is one date, but `03/04` is two. */
function numericDates(word: string, today: number): number[] {
  const [first, second, third, more] = word.split(/[-/.]/).map(Number);
  if (first === undefined || second === undefined || more !== undefined) return [];
  if (/^\d{4}/.test(word)) return third === undefined ? [] : dateOf(third, second - 1, first, today);
  return [...dateOf(first, second - 1, third, today), ...dateOf(second, first - 1, third, today)];
}

/** `3 April`, `April 3rd, 2026` or `Friday 3 April`. */
function namedDates(words: string[], today: number): number[] {
  const [day, year, more] = words.filter((word) => /^\d+$/.test(word)).map(Number);
  const names = words.filter((word) => !/^\d+$/.test(word));
  const [month, weekday, extra] = names.toReversed();
  if (day === undefined || month === undefined || more !== undefined || extra !== undefined) return [];
  const fallsOn = (date: number): boolean =>
    !weekday || indexesOf(WEEKDAYS, weekday).includes(new Date(date).getUTCDay());
  return indexesOf(MONTHS, month)
    .flatMap((index) => dateOf(day, index, year, today))
    .filter(fallsOn);
}

/** Without a year, the next such day. None if there is no such day. */
function dateOf(day: number, month: number, year: number | undefined, today: number): number[] {
  const thisYear = new Date(today).getUTCFullYear();
  const upcoming = Date.UTC(thisYear, month, day) < today ? thisYear + 1 : thisYear;
  const date = new Date(Date.UTC(year === undefined ? upcoming : year < 100 ? 2000 + year : year, month, day));
  return date.getUTCMonth() === month && date.getUTCDate() === day ? [date.getTime()] : [];
}

/** A name may be cut short, and a Russian one declined. */
function indexesOf(names: string[][], word: string): number[] {
  const stem = word.replace(/(?<=\p{L}{2})[аяуюыиеь]$/u, '');
  const fits = (name: string): boolean => name.startsWith(word) || name.replace(/[аяеь]$/, '') === stem;
  return word.length < 3 ? [] : names.flatMap((forms, index) => (forms.some(fits) ? [index] : []));
}

function namesOf(
  count: number,
  options: Intl.DateTimeFormatOptions,
  part: string,
  dateFor: (index: number) => number,
): string[][] {
  const formats = LANGUAGES.map((language) => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }));
  return Array.from({ length: count }, (_, index) =>
    formats.map((format) => fold(format.formatToParts(dateFor(index)).find(({ type }) => type === part)?.value ?? '')),
  );
}
