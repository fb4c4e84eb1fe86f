/** What each heading of a file stands for. One that we do not know is judged by all that stands under it. */
import { slipsBetween } from '../../engine/near-names.ts';
import { CHARACTERISTICS, type Characteristic } from '../../games/systotem/terms.ts';
import { cleanName, isBlank, sentenceCase, wholeNumberIn } from '../clean-text.ts';
import type { Entry, Tree } from '../document.ts';
import { type Problem, problem } from '../problem.ts';
import type { Draft } from './draft.ts';
import { commonSkillHeaded, EXTRAS, type Field, fieldHeaded, headingKey, ROLES, TOTEMS } from './headings.ts';

export type Meaning = { field: Field } | { totem: Characteristic } | { skill: string } | { ignored: true };

const LONGEST_ACRONYM = 3;
const LONGEST_SLIP = 20;
/** Well past the longest name of a skill: the rest would only be carried along to be refused. */
const LONGEST_QUOTED = 100;

/** The meaning of every heading, by its text, and notes on those that were guessed. */
export function meaningsIn(drafts: Draft[]): { meanings: Map<string, Meaning>; notes: Problem[] } {
  const columns = new Map<string, Entry[]>();
  for (const entry of drafts.flatMap(({ entries }) => entries)) {
    const column = columns.get(entry.key.text) ?? [];
    columns.set(entry.key.text, column);
    column.push(entry);
  }
  const meanings = new Map<string, Meaning>();
  const notes: Problem[] = [];
  for (const [heading, entries] of columns) {
    const filled = entries.filter(({ value }) => !isEmpty(value));
    const meaning = meaningOf(
      heading,
      filled.map(({ value }) => ('text' in value ? value.text : '')),
    );
    const isGuess = 'ignored' in meaning || ('skill' in meaning && !commonSkillHeaded(heading));
    meanings.set(heading, meaning);
    const [first] = 'skill' in meaning ? filled : entries;
    if (first && isGuess && heading !== '') {
      notes.push(problem('skill' in meaning ? 'note-skill' : 'note-ignored', first.key.place, { value: heading }));
    }
  }
  return { meanings, notes };
}

export function isEmpty(tree: Tree): boolean {
  return 'text' in tree ? isBlank(tree.text) : ('items' in tree ? tree.items : tree.entries).length === 0;
}

export function meaningOf(heading: string, values: string[]): Meaning {
  if (/^\s*#/.test(heading) && fieldHeaded(heading) !== 'name') return { ignored: true };
  const known = fieldHeaded(heading);
  // "Type" may as well hold Warrior and Healer.
  if (known === 'type' && !values.some((value) => ROLES.meaning(value))) return { ignored: true };
  if (known) return isTotem(known) ? { totem: known } : { field: known };
  const common = commonSkillHeaded(heading);
  if (common) return { skill: common };
  const isNumeric = values.some((value) => wholeNumberIn(value) !== undefined || /^\d+[.,]\d+$/.test(value));
  return isNumeric && /\p{L}/u.test(heading) && !EXTRAS.meaning(heading)
    ? { skill: skillHeaded(heading) }
    : { ignored: true };
}

function isTotem(known: Field | Characteristic): known is Characteristic {
  return CHARACTERISTICS.some((totem) => totem === known);
}

/** Headings are often all in one case, or have underscores for spaces: neither is part of the skill's name. */
function skillHeaded(heading: string): string {
  const name = cleanName(
    heading
      .slice(0, LONGEST_QUOTED)
      .replaceAll('_', ' ')
      .replace(/[:*]\s*$/, ''),
  );
  const isShouted = name === name.toUpperCase() && name.length > LONGEST_ACRONYM;
  return isShouted || name === name.toLowerCase() ? sentenceCase(name) : name;
}

const TOTEM_KEYS = CHARACTERISTICS.flatMap((totem) =>
  Object.values(TOTEMS.names(totem)).map((name) => ({ totem, key: headingKey(name) })),
);

/** The totem, among those given, that a heading is one slip from. */
export function totemMeant(heading: string, totems: readonly Characteristic[]): Characteristic | undefined {
  if (totems.length === 0 || heading.length > LONGEST_SLIP) return undefined;
  const typed = headingKey(heading);
  const near = TOTEM_KEYS.find(({ totem, key }) => totems.includes(totem) && slipsBetween(key, typed) === 1);
  return near && !commonSkillHeaded(heading) ? near.totem : undefined;
}
