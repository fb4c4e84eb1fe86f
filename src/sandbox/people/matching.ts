import { fold } from '../../engine/names.ts';
import { CannotDo, quotedList } from './cannot-do.ts';

type Matcher = (label: string, typed: string) => boolean;

const exactly: Matcher = (label, typed) => label === typed;
const loosely: Matcher = (label, typed) => fold(label) === fold(typed);
const byStart: Matcher = (label, typed) => fold(typed) !== '' && fold(label).startsWith(fold(typed));
const byPart: Matcher = (label, typed) => fold(typed) !== '' && fold(label).includes(fold(typed));

/** The first item with this whole name, preferring one that also has its case and accents. */
export function findNamed<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => string[],
  typed: string,
): Item | undefined {
  const withName = (matches: Matcher): Item | undefined =>
    items.find((item) => namesOf(item).some((name) => matches(name, typed)));
  return withName(exactly) ?? withName(loosely);
}

/** How closely a label must fit, from the strictest. Part of a label counts only if it fits no other. */
export const CLOSENESS = ['exact', 'folded', 'partial'] as const;
export type Closeness = (typeof CLOSENESS)[number];

/** The item whose label fits at least this closely. */
export function findLabelled<Item extends { label: string }>(
  items: readonly Item[],
  typed: string,
  closeness: Closeness = 'partial',
): Item | undefined {
  if (closeness === 'exact') return items.find(({ label }) => exactly(label, typed));
  const whole = findNamed(items, ({ label }) => [label], typed);
  if (whole || closeness === 'folded') return whole;
  for (const matches of [byStart, byPart]) {
    const fitting = items.filter(({ label }) => matches(label, typed));
    if (fitting.length > 1)
      throw new CannotDo(`"${typed}" could be any of ${quotedList(fitting.map(({ label }) => label))}`);
    if (fitting[0]) return fitting[0];
  }
  return undefined;
}
