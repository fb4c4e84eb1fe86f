/** Ids for items that were given none. A name always gives the same one, so decks outlive a pack's replacement. */
import { createHash } from 'node:crypto';
import { fold } from '../engine/names.ts';

const LONGEST_STEM = 24;

export function idFor(name: string, isTaken: (id: string) => boolean): string {
  const folded = fold(name).replaceAll("'", '');
  const words = folded.match(/[a-z0-9]+/g)?.join('-') ?? '';
  const stem = /^[a-z]/.test(words) ? words.slice(0, LONGEST_STEM).replace(/-$/, '') : 'item';
  const isFaithful = stem === words && !/(?![a-z])\p{L}/u.test(folded);
  if (isFaithful && !isTaken(stem)) return stem;
  return `${stem}-${createHash('sha256').update(folded).digest('hex').slice(0, 7)}`;
}
