/** Finding the characters in a table, whether each is a row or a column. A "line" here is either. */
import { cleanName, isBlank, wholeNumberIn } from '../clean-text.ts';
import type { Entry } from '../document.ts';
import { accepted, type Parsed, type Place, type Problem, problem, refusal } from '../problem.ts';
import type { Cell } from '../table.ts';
import type { Draft, Drafts } from './draft.ts';
import { EXTRAS, FIELDS, fieldHeaded, GROUPS, headingKey, isHeading } from './headings.ts';

type Axis = 'row' | 'column';

/** The cells of one row or column, by their position along it. */
interface Line {
  number: number;
  cells: Map<number, Cell>;
}

interface Layout {
  /** What a character is. */
  axis: Axis;
  lines: Line[];
  header: Line;
  score: number;
}

const COMMENT = /^(?:#(?!\d)|\/\/)/;
/** A lone cell like this is a remark, and not a speaker's name. */
const SENTENCE = /[:=]|^\W{3}|^\*|\d[-/.]\d|^\(?\d+ \p{L}+\)?$|^page \d|^end of|(?:\S+ ){7}| \S+ .*\.$/iu;

export function draftsInTable(all: Cell[]): Parsed<Drafts> {
  const { cells, notes } = withoutComments(all);
  const [byRow, byColumn] = [layoutOf(cells, 'row'), layoutOf(cells, 'column')];
  const layout = byColumn && byColumn.score > (byRow?.score ?? 0) ? byColumn : byRow;
  if (!layout) return refusal('no-headings', {});
  const { axis, lines, header } = layout;
  const body = lines.filter(({ number }) => number > header.number);
  const nameAt = positionOfNames(header, body);
  if (nameAt === undefined) return refusal('no-name-heading', { [axis]: header.number });

  for (const line of lines.filter(({ number }) => number < header.number))
    notes.push(skipped('note-title', line, axis));
  const drafts: Draft[] = [];
  let headings = header;
  let npc: boolean | undefined;
  for (const line of body) {
    const filled = [...line.cells.values()].filter(({ text }) => !isBlank(text));
    const [first] = filled;
    const lone = filled.length === 1 && first && !first.guarded ? first.text : undefined;
    const group = lone && GROUPS.meaning(lone);
    if (!first) continue;
    if (isHeader(filled, header)) headings = line;
    else if (group) npc = group === 'all' ? undefined : group === 'npc';
    else if (isTotals(filled, line.cells.get(nameAt))) notes.push(skipped('note-totals', line, axis));
    else if (lone && header.cells.size > 1 && SENTENCE.test(lone.slice(0, 200)))
      notes.push(skipped('note-remark', line, axis));
    else drafts.push({ place: { [axis]: line.number }, entries: entriesOf(line, headings, axis, nameAt), npc });
  }
  return accepted({ drafts, notes });
}

/** A row is a comment when it starts with `#` or `//`, unless it is the header with a column called `#`. */
function withoutComments(cells: Cell[]): { cells: Cell[]; notes: Problem[] } {
  const comments = linesOf(cells, 'row').filter((line) => {
    const [first, ...others] = line.cells.values();
    return (
      first && !first.guarded && COMMENT.test(first.text) && others.filter(({ text }) => isHeading(text)).length < 2
    );
  });
  const rows = new Set(comments.map(({ number }) => number));
  return {
    cells: cells.filter(({ row }) => !rows.has(row)),
    notes: comments.map((line) => skipped('note-remark', line, 'row')),
  };
}

function linesOf(cells: Cell[], axis: Axis): Line[] {
  const lines = new Map<number, Line>();
  for (const cell of cells) {
    const line = lines.get(cell[axis]) ?? { number: cell[axis], cells: new Map() };
    lines.set(line.number, line);
    line.cells.set(cell[across(axis)], cell);
  }
  return [...lines.values()].sort((a, b) => a.number - b.number);
}

function across(axis: Axis): Axis {
  return axis === 'row' ? 'column' : 'row';
}

/**
 * The header is the first line with a heading for names and another heading, or else the line with the most
 * headings. Those that start with "Name" get a head start, since characters may well be called Wolf and Raven.
 */
function layoutOf(cells: Cell[], axis: Axis): Layout | undefined {
  const lines = linesOf(cells, axis);
  const layouts = lines.map((header) => {
    const headings = [...header.cells.values()].map(({ text }) => text).filter(isHeading);
    return { axis, lines, header, score: new Set(headings.map(headingKey)).size, named: headings.some(isNameHeading) };
  });
  const best = Math.max(0, ...layouts.map(({ score }) => score));
  return (
    layouts.find(({ score, named }) => named && score > 1 && score * 2 > best) ??
    layouts.find(({ score, named }) => score === best && (named || score > 1))
  );
}

function isNameHeading(text: string): boolean {
  return fieldHeaded(text) === 'name';
}

/** With no heading for them, the names are the last line of text before the first heading that we know. */
function positionOfNames(header: Line, body: Line[]): number | undefined {
  const headings = [...header.cells];
  const named = headings.find(([, { text }]) => isNameHeading(text));
  if (named) return named[0];
  const firstKnown = headings.find(([, { text }]) => isHeading(text))?.[0] ?? 0;
  const before = [...(body[0]?.cells ?? [])].filter(
    ([at, { text }]) => at < firstKnown && wholeNumberIn(text) === undefined,
  );
  return before.at(-1)?.[0];
}

/** The header again, as on each page of a printout, or the header of a second table below the first. */
function isHeader(filled: Cell[], header: Line): boolean {
  const texts = filled.map(({ text }) => text);
  const headings = texts.filter(isHeading).length;
  const isSame = (): boolean => [...header.cells.values()].every(({ text }, at) => text === texts[at]);
  return (
    isSame() ||
    (texts.some(isNameHeading) &&
      headings * 2 > texts.length &&
      headings > 1 &&
      !texts.some((text) => /^\d/.test(text)) &&
      headings * 2 > header.cells.size)
  );
}

/** A character can be called Total: it has more than figures, such as the "no" that an export writes under NPC. */
function isTotals(filled: Cell[], name: Cell | undefined): boolean {
  const [label, ...figures] = name ? [name, ...filled.filter((cell) => cell !== name)] : filled;
  return EXTRAS.meaning(label?.text ?? '') === 'total' && figures.every(({ text }) => /^[=\d]/.test(text));
}

function entriesOf(line: Line, header: Line, axis: Axis, nameAt: number): Entry[] {
  const hasNameHeading = [...header.cells.values()].some(({ text }) => isNameHeading(text));
  const firstHeading = Math.min(nameAt, ...header.cells.keys());
  // What lies before the first heading is a margin, such as row numbers.
  const positions = new Set([nameAt, ...header.cells.keys(), ...line.cells.keys()].filter((at) => at >= firstHeading));
  return [...positions].map((at) => {
    const heading = cleanName(header.cells.get(at)?.text ?? '');
    const placeIn = ({ number }: Line): Place => ({ [axis]: number, [across(axis)]: at });
    return {
      key: { text: at === nameAt && !hasNameHeading ? FIELDS.word('name', 'en') : heading, place: placeIn(header) },
      value: { text: line.cells.get(at)?.text ?? '', place: placeIn(line) },
    };
  });
}

function skipped(kind: string, line: Line, axis: Axis): Problem {
  const [first] = line.cells.values();
  return problem(kind, { [axis]: line.number }, { value: first?.text ?? '' });
}
