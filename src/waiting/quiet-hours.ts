import { z } from 'zod';
import { fold } from '../engine/names.ts';
import { minuteOfDay, timeOfDay } from './zones.ts';

/** In minutes since midnight, on the user's own clock. They may run across midnight. */
export const quietHoursSchema = z.object({ from: z.int(), to: z.int() });
export type QuietHours = z.infer<typeof quietHoursSchema>;

const TIME = String.raw`(\d{1,2})(?:[:h.]([0-5]\d)| ?[hч])? ?(am|pm)?`;
const RANGE = new RegExp(`^(?:from |de |с )?${TIME} ?(?:[-–—]|to|a|до) ?${TIME}$`);

/** Reads `22-7`, `22:30-07:00`, `de 22h à 7h` or `10pm to 7am`. */
export function quietHoursIn(typed: string): QuietHours | undefined {
  const parts = RANGE.exec(fold(typed));
  // In "10-7am", the 10 could be either.
  if (!parts || Boolean(parts[3]) !== Boolean(parts[6])) return undefined;
  const [from, to] = [minutesOf(parts.slice(1, 4)), minutesOf(parts.slice(4, 7))];
  return from === undefined || to === undefined || from === to ? undefined : { from, to };
}

export function quietHoursText({ from, to }: QuietHours): string {
  return `${timeOfDay(from)}–${timeOfDay(to)}`;
}

export function isQuiet({ from, to }: QuietHours, zone: string, now: number): boolean {
  const minute = minuteOfDay(zone, now);
  return from < to ? from <= minute && minute < to : from <= minute || minute < to;
}

function minutesOf([hours, minutes = '0', half]: (string | undefined)[]): number | undefined {
  if (Number(hours) > (half ? 12 : 24)) return undefined;
  return ((Number(hours) % (half ? 12 : 24)) + (half === 'pm' ? 12 : 0)) * 60 + Number(minutes);
}
