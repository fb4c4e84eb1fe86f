/** The top level of a pack's file: its name, and what stands under each heading. */
import { cleanName } from '../files/clean-text.ts';
import type { Tree } from '../files/document.ts';
import { type Problem, problem } from '../files/problem.ts';
import { PACK_LIMITS } from './limits.ts';
import { keyCalled } from './shape.ts';
import { isEmpty, unknownKey } from './shaping.ts';

/** For the author's own use, such as the anchors that items share. */
export const REMARKS = ['author', 'description', 'version', 'notes', 'remarks', 'templates', '$schema'];

interface Headings {
  name: string | undefined;
  /** By their section's key. A heading may be given more than once. */
  items: Map<string, Tree[]>;
  problems: Problem[];
}

export function headingsIn(documents: readonly Tree[], keys: string[]): Headings {
  const found: Headings = { name: undefined, items: new Map(), problems: [] };
  for (const document of documents.filter((one) => !isEmpty(one))) {
    if (!('entries' in document)) found.problems.push(problem('no-headings', document.place, { choices: keys }));
    for (const { key: written, value } of 'entries' in document ? document.entries : []) {
      const key = keyCalled(['name', ...keys, ...REMARKS], written.text);
      if (!key) found.problems.push(unknownKey(written, ['name', ...keys]).problem);
      else if (key === 'name') readName(found, value);
      else if (keys.includes(key)) found.items.set(key, [...(found.items.get(key) ?? []), ...itemsIn(value)]);
    }
  }
  return found;
}

function readName(found: Headings, tree: Tree): void {
  const value = 'text' in tree ? cleanName(tree.text) : undefined;
  if (value === undefined) found.problems.push(problem('not-a-value', tree.place));
  else if (value.length > PACK_LIMITS.name)
    found.problems.push(problem('too-long', tree.place, { value, most: PACK_LIMITS.name }));
  else found.name ??= value || undefined;
}

/** A list of items, a single one, or a mapping from each one's name to the rest of it. */
function itemsIn(tree: Tree): Tree[] {
  if ('items' in tree) return tree.items.filter((item) => !isEmpty(item));
  if ('text' in tree) return isEmpty(tree) ? [] : [tree];
  const named = tree.entries.flatMap(({ key, value }): Tree[] => {
    if (!('entries' in value)) return [];
    const hasName = value.entries.some((entry) => keyCalled(['names'], entry.key.text));
    const label = { key: { ...key, text: 'name' }, value: key };
    return [{ place: key.place, entries: hasName ? value.entries : [label, ...value.entries] }];
  });
  return named.length === tree.entries.length ? named : [tree];
}
