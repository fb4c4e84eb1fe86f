/** From a card file's bytes to its list of entries, each still as it was written. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Language } from '../../../engine/names.ts';
import { decodeText } from '../../decode.ts';
import { relaxedJson } from '../../document-syntax.ts';
import { accepted, type Parsed, type Problem, type Refusal, refusal } from '../../problem.ts';
import { CARD_FILE_LIMITS } from './limits.ts';

/** A file may start at any of these, so that one set can be cut out and sent alone. */
const LEVELS = ['fow', 'clusters', 'sets', 'cards'];
const SAMPLE_BYTES = 2 ** 16;
const STRING_OR_LAST_COMMA = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|,(?=\s*[\]}])/g;
const QUOTED_AROUND_ERROR = 25;

/** Our own packs have none of these keys. */
export function isCardFile(bytes: Uint8Array): boolean {
  // Without its zero bytes, UTF-16 reads as the other encodings do.
  const start = Buffer.from(bytes.subarray(0, SAMPLE_BYTES)).toString('latin1').replaceAll('\0', '');
  const has = (key: string): boolean => new RegExp(`"${key}"\\s*:`, 'i').test(start);
  return has('fow') || has('clusters') || (has('colou?r') && has('abilities'));
}

export async function entriesOf(
  bytes: Uint8Array,
  language: Language,
): Promise<Parsed<{ entries: unknown[]; notes: Problem[] }>> {
  const decoded = decodeText(bytes, { language, recognise: () => false });
  if (!decoded.ok) return decoded;
  await breathe();
  const strict = parsed(decoded.value.text);
  const json = strict.ok ? strict : parsed(relaxedJson(decoded.value.text).replace(STRING_OR_LAST_COMMA, '$1'));
  if (!json.ok) return json;

  const entries = LEVELS.reduce(inside, [json.value].flat());
  const most = CARD_FILE_LIMITS.records;
  if (entries.length > most) return refusal('too-many-cards', {}, { count: entries.length, most });
  if (!entries.some((entry) => fieldOf(entry, 'name') !== undefined)) return refusal('no-cards', {});
  return accepted({ entries, notes: decoded.value.notes });
}

/** Keys are matched whatever their case. */
export function fieldOf(entry: unknown, key: string): unknown {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return undefined;
  const fields = entry as Record<string, unknown>;
  const written = Object.hasOwn(fields, key) ? key : Object.keys(fields).find((each) => each.toLowerCase() === key);
  return written === undefined ? undefined : fields[written];
}

function inside(entries: unknown[], key: string): unknown[] {
  return entries.flatMap((entry) => {
    const inner = fieldOf(entry, key);
    return inner === undefined ? [entry] : (inner ?? []);
  });
}

function parsed(text: string): Parsed<unknown> {
  try {
    return accepted(JSON.parse(text));
  } catch (error) {
    return brokenAt(text, offsetOf(String(error), text));
  }
}

/** `JSON.parse` gives a position, or quotes ten characters on each side of the fault, or has run out of text. */
function offsetOf(message: string, text: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, cut, quoted] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid/s.exec(message) ?? [];
  return quoted ? text.indexOf(quoted) + (cut ? 10 : 0) : text.length;
}

function brokenAt(text: string, offset: number): Refusal {
  const value = text.slice(Math.max(0, offset - QUOTED_AROUND_ERROR), offset + QUOTED_AROUND_ERROR);
  return refusal('json-syntax', { line: text.slice(0, offset).split('\n').length }, { value });
}
