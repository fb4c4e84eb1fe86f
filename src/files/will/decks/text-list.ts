/** Lists that are lines of text: Untap's, TCG Arena's, a spreadsheet's, and what people type. */
import { cleanName } from '../../clean-text.ts';
import { linesOf } from '../../deck-rows.ts';
import { accepted, type Parsed } from '../../problem.ts';
import type { DeckList, IsKnown, Zone } from './entry.ts';
import { isSubheading, isTitleLabel, withoutTally, zoneNamed } from './headings.ts';

const LONGEST_HEADING = 60;
const LABELLED = /^(?<label>[^:,;\t]{2,30})[:,;\t](?<rest>.*)$/;
const DECORATION = /^[\s\p{P}=]+|[\s,;"']+$/gu;

interface Line {
  /** What is left to read as cards. */
  rest: string;
  /** The part that starts here. */
  opens?: Zone;
  /** The part that this line alone belongs to, as in `Ruler: Queen Orla`. */
  label?: Zone;
  title?: string;
}

export function readTextList(text: string, isKnown: IsKnown): Parsed<DeckList> {
  const lines = text.split('\n').map((line) => sortedOut(line, isKnown));
  const read = linesOf(lines.map(({ rest }) => rest).join('\n'), isKnown);
  if (!read.ok) return read;

  let open: Zone | undefined;
  const zones = lines.map(({ opens, label }) => {
    open = opens ?? open;
    return label ?? open;
  });
  const entries = read.value
    .filter(({ name }) => isKnown(name) || !isSubheading(withoutTally(name)))
    .map((entry) => ({ ...entry, zone: zones[entry.line - 1], printings: [] }));
  return accepted({ title: lines.find(({ title }) => title)?.title, entries });
}

function sortedOut(line: string, isKnown: IsKnown): Line {
  if (line.trim() === '') return { rest: '' };
  const start = cleanName(line.trim().slice(0, LONGEST_HEADING * 5));
  const bare = start.replace(DECORATION, '');
  if (isKnown(bare)) return { rest: line };
  const opens = bare.length <= LONGEST_HEADING ? zoneNamed(bare) : undefined;
  if (opens) return { rest: '', opens };

  const { label = '', rest = '' } = LABELLED.exec(line.trim().replace(/^"([^"]*)"$/, '$1'))?.groups ?? {};
  if (/^(?:#|\/\/)/.test(label)) return { rest: '' };
  const isTitle = isTitleLabel(label) && start.includes(':') && !/^\s*\d/.test(rest) && !isKnown(rest);
  if (isTitle) return { rest: '', title: cleanName(rest) };
  const zone = label && zoneNamed(label);
  return zone ? { rest, label: zone } : { rest: line };
}
