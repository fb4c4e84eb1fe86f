// Times and sizes, in the user's language and the browser's time zone.

export const UNIT_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 } as const;

const SPANS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * UNIT_MS.day],
  ['month', 30 * UNIT_MS.day],
  ['day', UNIT_MS.day],
  ['hour', UNIT_MS.hour],
  ['minute', UNIT_MS.minute],
];

/** By the letter that follows a timestamp in Discord's markdown, and `clock` for the page's own. */
const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  clock: { weekday: 'short', hour: 'numeric', minute: '2-digit' },
};
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatTime(language: string, at: number, style: string): string {
  // Making a format costs far more than using one, and every message needs several.
  const format = formats.get(language + style) ?? new Intl.DateTimeFormat(language, TIME_STYLES[style]);
  formats.set(language + style, format);
  return format.format(at);
}

export function formatRelative(language: string, fromNow: number): string {
  const [unit, ms] = SPANS.find(([, ms]) => Math.abs(fromNow) >= ms) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(language).format(Math.round(fromNow / ms), unit);
}

export function formatSize(language: string, bytes: number): string {
  const [unit, size] = bytes < 2 ** 20 ? ['kilobyte', Math.max(0.1, bytes / 1024)] : ['megabyte', bytes / 2 ** 20];
  return new Intl.NumberFormat(language, { style: 'unit', unit, maximumFractionDigits: 1 }).format(size);
}
