/** Finding the characters in a table, among its titles, totals and comments. */
import { cleanName, isBlank, wholeNumberIn } from '../clean-text.ts';
import type { Entry } from '../document.ts';
import { accepted, type Parsed, type Place, type Problem, problem, refusal } from '../problem.ts';
import type { Cell } from '../table.ts';
import type { Draft, Drafts } from './draft.ts';
import { ANSWERS, EXTRAS, FIELDS, fieldHeaded, GROUPS, isHeading, TOTEMS } from './headings.ts';
import { FILE_LIMITS } from './limits.ts';
import { type Axis, across, type Line, layoutOf, linesOf, positionOfNameHeading } from './table-layout.ts';

const COMMENT = /^(?:#(?!\d)|\/\/)/;
/** A lone cell like this is a remark, and not a speaker's name. */
const SENTENCE = /[:=]|^[*_~-]{3}|^\* |\d[-/.]\d|^page \d|^end of |^(?:\S+ ){7}|^(?:\S+ ){4}.*\.$/i;
/** A lone cell like this is a whole row, with other separators than the rest. */
const UNSPLIT = /(?:[,;|\s]{1,9}\d){4}/;
/** What people write under a heading to say what goes there: `(1-3)`, `0 to 6`, `[text]`. */
const HINT = /^(?:[([].*[)\]]|\d ?(?:[-–]|\.\.|to|à|a) ?\d)$/;

interface Header extends Line {
  /** Where the names are, even if they have no heading. */
  nameAt: number;
  hasNameHeading: boolean;
  totemsAt: number[];
}

export function draftsInTable(all: Cell[]): Parsed<Drafts> {
  const { cells, notes } = withoutComments(all);
  const layout = layoutOf(cells);
  if (!layout) return refusal('no-headings', {});
  const { axis, others } = layout;
  let header = asHeader(layout.header, others);
  if (!header) return refusal('no-name-heading', { [axis]: layout.header.number });

  const drafts: Draft[] = [];
  let npc: boolean | undefined;
  let valuesLeft: number = FILE_LIMITS.values;
  for (const line of others) {
    const place = { [axis]: line.number };
    const filled = [...line.cells.values()].filter(({ text }) => !isBlank(text) || ANSWERS.meaning(text));
    if (filled.length === 0) continue;
    const lone = loneText(filled);
    const group = GROUPS.meaning(lone);
    const skip = reasonToSkip(line, filled, header);
    if (UNSPLIT.test(lone) && line.number > header.number) return refusal('unsplit-row', place, { value: lone });

    if (group) npc = group === 'all' ? undefined : group === 'npc';
    else if (line.number > header.number && isHeader(filled, header)) header = asHeader(line, others) ?? header;
    else if (skip) notes.push(problem(skip, place, { value: filled[0]?.text ?? '' }));
    else {
      const entries = entriesOf(line, header, axis);
      drafts.push({ place, entries, npc });
      valuesLeft -= entries.length;
    }
    if (valuesLeft < 0) return refusal('too-many-values', {}, { most: FILE_LIMITS.values });
  }
  return accepted({ drafts, notes });
}

/** A row is a comment when it starts with `#` or `//`, unless it is the header with a column called `#`. */
function withoutComments(cells: Cell[]): { cells: Cell[]; notes: Problem[] } {
  const comments = linesOf(cells, 'row').flatMap((line) => {
    const [first, ...others] = line.cells.values();
    if (!first || first.guarded || !COMMENT.test(first.text)) return [];
    const isHeader = positionOfNameHeading(line) !== undefined && others.some(({ text }) => isHeading(text));
    return isHeader ? [] : first;
  });
  const rows = new Set(comments.map(({ row }) => row));
  return {
    cells: cells.filter(({ row }) => !rows.has(row)),
    notes: comments.map(({ row, text }) => problem('note-remark', { row }, { value: text })),
  };
}

/** With no heading for them, the names are the last text before the first heading that we know. */
function asHeader(line: Line, others: Line[]): Header | undefined {
  const totemsAt = [...line.cells].filter(([, { text }]) => TOTEMS.meaning(text)).map(([at]) => at);
  const named = positionOfNameHeading(line);
  if (named !== undefined) return { ...line, totemsAt, nameAt: named, hasNameHeading: true };
  const firstKnown = [...line.cells].find(([, { text }]) => isHeading(text))?.[0] ?? 0;
  const next = [...(others.find(({ number }) => number > line.number)?.cells ?? [])];
  const nameAt = next.findLast(([at, { text }]) => at < firstKnown && wholeNumberIn(text) === undefined)?.[0];
  return nameAt === undefined ? undefined : { ...line, totemsAt, nameAt, hasNameHeading: false };
}

/** The start of a line's only cell. */
function loneText([first, second]: Cell[]): string {
  return first && !second && !first.guarded ? cleanName(first.text).slice(0, 200) : '';
}

/** The header again, as on each page of a printout, or the header of a second table. */
function isHeader(filled: Cell[], header: Header): boolean {
  const texts = filled.map(({ text }) => text);
  if ([...header.cells.values()].every(({ text }, at) => text === texts[at])) return true;
  const headings = texts.filter(isHeading);
  return (
    headings.length > 1 &&
    headings.length * 2 > texts.length &&
    headings.some((text) => fieldHeaded(text) === 'name') &&
    texts.every((text) => wholeNumberIn(text) === undefined && !ANSWERS.meaning(text))
  );
}

/** The note to make of a line that is not a character. */
function reasonToSkip(line: Line, filled: Cell[], header: Header): string | undefined {
  const name = line.cells.get(header.nameAt);
  const others = filled.filter((cell) => cell !== name);
  const totems = header.totemsAt.flatMap((at) => line.cells.get(at) ?? []);
  const rated = totems.filter(({ text }) => wholeNumberIn(text) !== undefined).length;

  // A character can be called Total: it has more than figures, such as the "no" that an export writes under NPC.
  const [label, ...figures] = name ? [name, ...others] : others;
  if (EXTRAS.meaning(label?.text ?? '') === 'total' && figures.every(({ text }) => /^[=\d]/.test(text)))
    return 'note-totals';
  // A careless sort leaves the header among the characters.
  if (line.number < header.number) return name && rated > 2 ? undefined : 'note-title';
  const isRemarks = totems.length > 0 && rated === 0 && isRemarksHeading(name?.text ?? '');
  const isHints = others.length > 1 && others.every(({ text }) => HINT.test(text));
  return isRemarks || isHints || (header.cells.size > 1 && SENTENCE.test(loneText(filled))) ? 'note-remark' : undefined;
}

function isRemarksHeading(text: string): boolean {
  return fieldHeaded(text) === 'notes' || /^(?:remarks|description)$/i.test(text);
}

function entriesOf(line: Line, header: Header, axis: Axis): Entry[] {
  const { nameAt, hasNameHeading } = header;
  const firstHeading = Math.min(nameAt, ...header.cells.keys());
  // What lies before the first heading is a margin, such as row numbers.
  const positions = new Set([nameAt, ...header.cells.keys(), ...line.cells.keys()].filter((at) => at >= firstHeading));
  return [...positions].map((at) => {
    const heading = at === nameAt && !hasNameHeading ? FIELDS.word('name', 'en') : header.cells.get(at)?.text;
    const placeIn = ({ number }: Line): Place => ({ [axis]: number, [across(axis)]: at });
    return {
      key: { text: heading ?? '', place: placeIn(header) },
      value: { text: line.cells.get(at)?.text ?? '', place: placeIn(line) },
    };
  });
}
