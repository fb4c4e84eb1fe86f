/** A list of characters as a GM types it: "Marta, Guard", where "Guard" stands for Guard 1, Guard 2 and so on. */
import type { RosterEntry } from '../../src/campaign/campaign.ts';
import { fold } from '../../src/engine/names.ts';
import { entryNamed } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import type { Choice } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';

const NUMBERED = /\s+\d+$/;
const MOST_PARTS_OF_A_NAME = 3;

/** A group leaves out those in `except`, unless that is all of it. */
export function entriesListed(
  context: Context,
  roster: readonly RosterEntry[],
  typed: string,
  except: readonly number[] = [],
): RosterEntry[] {
  const entries = namesIn(roster, typed).flatMap((name) => {
    const group = groupNamed(roster, name);
    const wanted = group.filter(({ id }) => !except.includes(id));
    return wanted.length > 0 ? wanted : [group[0] ?? entryNamed(context, roster, name)];
  });
  return [...new Set(entries)];
}

/** Each suggestion is the whole list so far, with one more name or group. */
export function listChoices(roster: readonly RosterEntry[], typed = ''): Choice[] {
  const earlier = namesIn(roster, typed);
  const begun = typed.endsWith(',') ? '' : (earlier.pop() ?? '');
  const listed = earlier.flatMap((name) => groupNamed(roster, name));
  const left = roster.filter((entry) => !listed.includes(entry));
  const stems = left.map(({ name }) => name.replace(NUMBERED, '')).filter((stem) => groupNamed(left, stem).length > 1);
  return matching([...new Set([...stems, ...left.map(({ name }) => name)])], (name) => [name], begun).map((name) => {
    const list = [...earlier, name].join(', ');
    const count = groupNamed(left, name).length;
    return { value: list, label: count > 1 ? `${list} ×${count}` : list };
  });
}

/** A name may itself hold a comma. A phone may send a suggestion's label, which counts a group. */
function namesIn(roster: readonly RosterEntry[], typed: string): string[] {
  const parts = typed.split(',').map((part) => part.replace(/\s×\d+\s*$/, '').trim());
  const names: string[] = [];
  while (parts.length > 0) {
    const isName = (_: string, last: number): boolean =>
      groupNamed(roster, parts.slice(0, last + 1).join(', ')).length > 0;
    const last = parts.slice(0, MOST_PARTS_OF_A_NAME).findLastIndex(isName);
    names.push(parts.splice(0, Math.max(0, last) + 1).join(', '));
  }
  return names.filter(Boolean);
}

function groupNamed(roster: readonly RosterEntry[], typed: string): RosterEntry[] {
  const wanted = fold(typed);
  return roster.filter(({ name }) => [name, name.replace(NUMBERED, '')].map(fold).includes(wanted));
}
