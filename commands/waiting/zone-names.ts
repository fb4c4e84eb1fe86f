/** Finds a time zone by its city, in any language for the best known, or by its offset. */
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { fixedZoneIn, minuteOfDay, offsetAt, offsetName, timeOfDay, UTC } from '../../src/waiting/zones.ts';
import type { Choice } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { matching } from '../kit/suggest.ts';

/** As many as a menu holds, from west to east. Each has the Fluent message `zone-CITY`. */
export const WELL_KNOWN_ZONES = [
  ...['Los_Angeles', 'Denver', 'Mexico_City', 'Chicago', 'New_York', 'Toronto', 'Bogota'].map(inRegion('America')),
  ...['Santiago', 'Buenos_Aires', 'Sao_Paulo'].map(inRegion('America')),
  ...['London', 'Madrid', 'Paris', 'Brussels', 'Berlin', 'Kiev', 'Moscow'].map(inRegion('Europe')),
  ...['Yekaterinburg', 'Calcutta', 'Novosibirsk', 'Singapore', 'Tokyo', 'Vladivostok'].map(inRegion('Asia')),
  'Australia/Sydney',
];
const ZONES = [...new Set([...WELL_KNOWN_ZONES, ...Intl.supportedValuesOf('timeZone')])];

/** An offset also finds the well-known cities that have it now, which follow their change of clocks. */
export function zonesLike(typed: string, now: number): string[] {
  const fixed = fixedZoneIn(typed);
  if (fixed) return [fixed, ...WELL_KNOWN_ZONES.filter((zone) => offsetName(offsetAt(zone, now)) === fixed)];
  return matching(ZONES, namesOf, typed.replaceAll('_', ' ')).slice(0, MENU_SIZE);
}

/** Undefined unless just one zone is meant. */
export function zoneNamed(typed: string, now: number): string | undefined {
  const wanted = fold(typed.replaceAll('_', ' '));
  const like = zonesLike(typed, now);
  const exact = like.find((zone) => namesOf(zone).some((name) => fold(name) === wanted));
  return fixedZoneIn(typed) ?? exact ?? (like.length === 1 ? like[0] : undefined);
}

/** With the time there, which is the easiest check that it is the right one. */
export function zoneChoice(zone: string, now: number, words: Words): Choice {
  const time = timeOfDay(minuteOfDay(zone, now));
  const description = zone.startsWith(UTC) ? time : `${time} · ${offsetName(offsetAt(zone, now))}`;
  return { value: zone, label: cityOf(zone, words), description };
}

function cityOf(zone: string, words: Words): string {
  const city = zone.split('/').at(-1) ?? zone;
  return WELL_KNOWN_ZONES.includes(zone)
    ? words.text(`zone-${city.toLowerCase().replaceAll('_', '-')}`)
    : city.replaceAll('_', ' ');
}

function namesOf(zone: string): string[] {
  return [...LANGUAGES.map((language) => cityOf(zone, wordsIn(language))), zone.replaceAll('_', ' ')];
}

function inRegion(region: string): (city: string) => string {
  return (city) => `${region}/${city}`;
}
