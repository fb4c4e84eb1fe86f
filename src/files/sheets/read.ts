/** Character sheets from a CSV, YAML or JSON file. */
import { fold } from '../../engine/names.ts';
import type { Sheet } from '../../games/systotem/sheet.ts';
import { decodeText } from '../decode.ts';
import { readDocuments } from '../document.ts';
import { isDocument } from '../document-syntax.ts';
import { accepted, listedFor, type Parsed, type Problem, problem, type Refusal, refusal } from '../problem.ts';
import { readTable } from '../table.ts';
import type { Armoury } from './cells.ts';
import type { Drafts } from './draft.ts';
import { draftsInDocuments } from './from-document.ts';
import { draftsInTable } from './from-table.ts';
import { isHeading } from './headings.ts';
import { FILE_LIMITS } from './limits.ts';
import { meaningsIn } from './meanings.ts';
import { SheetReading } from './to-sheet.ts';
import { partsUnmentioned } from './unmentioned.ts';

export { type Problem, problemText } from '../problem.ts';

interface SheetsRead {
  ok: true;
  sheets: Sheet[];
  /** For each sheet, whether the file said that it is an NPC or a player character. The others are players'. */
  marked: boolean[];
  unmentioned: (keyof Sheet)[];
  /** What was skipped or guessed, for the preview. */
  notes: Problem[];
}

/**
 * All or nothing. The format is found from the content: the name only labels problems of the whole file. The reader's
 * language is also the hint for a file that is not in Unicode.
 */
export function readSheets(file: { name: string; bytes: Uint8Array }, reader: Armoury): SheetsRead | Refusal {
  const listed = (problems: Problem[]): Problem[] => listedFor(file.name, problems);
  const result = read(file.bytes, reader);
  return result.ok ? { ...result, notes: listed(result.notes) } : { ok: false, problems: listed(result.problems) };
}

function read(bytes: Uint8Array, reader: Armoury): SheetsRead | Refusal {
  if (bytes.length > FILE_LIMITS.bytes) return refusal('too-large', {}, { most: FILE_LIMITS.bytes / 2 ** 20 });
  const decoded = decodeText(bytes, { language: reader.language, recognise: isHeading });
  if (!decoded.ok) return decoded;
  const found = draftsIn(decoded.value.text);
  if (!found.ok) return found;
  const { drafts } = found.value;
  if (drafts.length === 0) return refusal('no-characters', {});
  if (drafts.length > FILE_LIMITS.characters)
    return refusal('too-many-characters', {}, { most: FILE_LIMITS.characters });

  const { meanings, notes } = meaningsIn(drafts);
  const readings = drafts.map((draft) => new SheetReading(draft, meanings, reader));
  const problems = [...readings.flatMap((reading) => reading.problems), ...repeatedNames(readings)];
  if (problems.length > 0) return { ok: false, problems };
  return {
    ok: true,
    sheets: readings.map(({ sheet }) => sheet),
    marked: readings.map(({ marked }) => marked),
    unmentioned: partsUnmentioned(meanings.values()),
    notes: [...decoded.value.notes, ...found.value.notes, ...notes, ...speakers(readings)],
  };
}

function draftsIn(text: string): Parsed<Drafts> {
  if (isDocument(text, isHeading)) {
    const trees = readDocuments(text, FILE_LIMITS);
    return trees.ok ? accepted(draftsInDocuments(trees.value)) : trees;
  }
  const cells = readTable(text, isHeading, FILE_LIMITS);
  return cells.ok ? draftsInTable(cells.value) : cells;
}

function repeatedNames(readings: SheetReading[]): Problem[] {
  const names = readings.map(({ sheet }) => fold(sheet.name));
  return readings
    .filter(({ sheet }, at) => sheet.name !== '' && names.indexOf(fold(sheet.name)) < at)
    .map(({ draft, sheet }) => problem('repeated-name', draft.place, { value: sheet.name }));
}

/** Among full sheets, a name alone may be a stray remark. */
function speakers(readings: SheetReading[]): Problem[] {
  if (!readings.some(({ sheet }) => sheet.characteristics)) return [];
  return readings
    .filter(({ sheet, marked }) => !sheet.characteristics && !marked)
    .map(({ draft, sheet }) => problem('note-speaker', draft.place, { value: sheet.name }));
}
