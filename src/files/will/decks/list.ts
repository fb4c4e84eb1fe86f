/** From a deck list's bytes to its names and counts. Nothing is looked up here but whether a name exists. */
import type { Language } from '../../../engine/names.ts';
import { readDeckLine } from '../../deck-lines.ts';
import { decodeText } from '../../decode.ts';
import { accepted, type Parsed, type Problem, refusal } from '../../problem.ts';
import type { DeckList, IsKnown } from './entry.ts';
import { zoneNamed } from './headings.ts';
import { readTextList } from './text-list.ts';
import { isXml, readXmlList } from './xml-list.ts';

/** Lackey's XML, the wordiest format, takes about 10 kB for the largest deck. */
export const MOST_LIST_BYTES = 2 ** 16;

export function readDeckList(
  bytes: Uint8Array,
  language: Language,
  isKnown: IsKnown,
): Parsed<DeckList & { notes: Problem[] }> {
  if (bytes.length > MOST_LIST_BYTES) return refusal('list-too-large', {}, { most: MOST_LIST_BYTES / 1024 });
  const recognise = (piece: string): boolean => !!zoneNamed(piece) || isKnown(readDeckLine(piece)?.name ?? '');
  const decoded = decodeText(bytes, { language, recognise, xml: true });
  if (!decoded.ok) return decoded;
  const { text, notes } = decoded.value;
  const list = isXml(text) ? readXmlList(text) : readTextList(text, isKnown);
  return list.ok ? accepted({ ...list.value, notes }) : list;
}
