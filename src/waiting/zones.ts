/** Time zones: one of the IANA database's, or a fixed offset written `UTC+05:30`. */
import { DAY, MINUTE } from '../clock.ts';

export const UTC = 'UTC';
const OFFSET = /^(?:utc|gmt)?\s*(?:([+-])\s*(\d{1,2})(?:[:h.]?([0-5]\d))?)?$/i;
const FURTHEST_MINUTES = 14 * 60;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The fixed zone that text such as `+2`, `GMT-3:30` or `utc` names. */
export function fixedZoneIn(typed: string): string | undefined {
  const minutes = typed.trim() ? minutesIn(typed.trim().replace(/[−–]/, '-')) : undefined;
  return minutes === undefined || Math.abs(minutes) > FURTHEST_MINUTES ? undefined : offsetName(minutes * MINUTE);
}

export function offsetName(offset: number): string {
  return offset === 0 ? UTC : `${UTC}${offset < 0 ? '-' : '+'}${timeOfDay(Math.abs(offset) / MINUTE)}`;
}

/** Such as `07:30`, from the minutes since midnight. */
export function timeOfDay(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** How far the zone's clocks are ahead of UTC at that moment, in milliseconds. */
export function offsetAt(zone: string, time: number): number {
  if (zone.startsWith(UTC)) return (minutesIn(zone) ?? 0) * MINUTE;
  const format = formats.get(zone) ?? new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  formats.set(zone, format);
  const name = format.formatToParts(time).find(({ type }) => type === 'timeZoneName');
  return (minutesIn(name?.value ?? '') ?? 0) * MINUTE;
}

export function minuteOfDay(zone: string, time: number): number {
  return Math.floor(((time + offsetAt(zone, time)) % DAY) / MINUTE);
}

/** The zone's date at that moment. A date is its midnight in UTC. */
export function dateAt(zone: string, time: number): number {
  return Math.floor((time + offsetAt(zone, time)) / DAY) * DAY;
}

/** The moment at which a date begins in the zone. */
export function startOf(date: number, zone: string): number {
  return date - offsetAt(zone, date - offsetAt(zone, date));
}

function minutesIn(text: string): number | undefined {
  const [whole, sign, hours = 0, minutes = 0] = OFFSET.exec(text) ?? [];
  return whole === undefined ? undefined : (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
