/** Finding the characters in YAML or JSON: one sheet, a list, a map by name, or any of these under a key. */
import { isBlank, wholeNumberIn } from '../clean-text.ts';
import type { Entry, Tree } from '../document.ts';
import { type Problem, problem } from '../problem.ts';
import type { Draft, Drafts } from './draft.ts';
import { FIELDS, fieldHeaded, GROUPS, isHeading, ROLES, TOTEMS } from './headings.ts';

export function draftsInDocuments(trees: Tree[]): Drafts {
  const notes: Problem[] = [];

  function draftsIn(tree: Tree, npc: boolean | undefined): Draft[] {
    if ('text' in tree) return isBlank(tree.text) ? [] : [{ place: tree.place, entries: [nameEntry(tree)], npc }];
    if ('items' in tree) {
      // A list within a list is not a row of speakers, so it is left to fail as a name.
      const isRow = (item: Tree): boolean => 'items' in item && item.items.some((inner) => 'text' in inner);
      return tree.items.flatMap((item) =>
        isRow(item) ? { place: item.place, entries: [nameEntry(item)] } : draftsIn(item, npc),
      );
    }
    const { entries, place } = tree;
    if (entries.some(isRating) || (!entries.some(isGroup) && entries.some(isSheetEntry)))
      return [{ place, entries, npc }];

    // Beside a list of characters, other keys are the file's own business: a title, a version, templates.
    const lists = entries.some(isGroup) ? entries.filter(isGroup) : entries.filter(holdsSheets);
    if (lists.length === 0) return entries.flatMap((entry) => namedDraft(entry, npc));
    for (const entry of entries) if (!lists.includes(entry)) ignore(entry);
    return lists.flatMap(({ key, value }) => {
      const role = GROUPS.meaning(key.text) ?? ROLES.meaning(key.text) ?? 'all';
      return draftsIn(value, role === 'all' ? npc : role === 'npc');
    });
  }

  function namedDraft(entry: Entry, npc: boolean | undefined): Draft[] {
    const { key, value } = entry;
    if ('items' in value || ('text' in value && !isBlank(value.text))) {
      ignore(entry);
      return [];
    }
    const entries = 'entries' in value ? value.entries : [];
    const isNamed = entries.some((one) => fieldHeaded(one.key.text) === 'name');
    return [{ place: key.place, entries: isNamed ? entries : [nameEntry(key), ...entries], npc }];
  }

  function ignore({ key }: Entry): void {
    notes.push(problem('note-ignored', key.place, { value: key.text }));
  }

  return { drafts: trees.flatMap((tree) => draftsIn(tree, undefined)), notes };
}

function nameEntry(name: Tree): Entry {
  return { key: { text: FIELDS.word('name', 'en'), place: name.place }, value: name };
}

function isGroup({ key, value }: Entry): boolean {
  return !('text' in value) && (GROUPS.meaning(key.text) ?? ROLES.meaning(key.text)) !== undefined;
}

/** A character may be called Wolf, so a totem counts only when it holds a figure. */
function isRating({ key, value }: Entry): boolean {
  if (!('text' in value)) return fieldHeaded(key.text) === 'totems';
  return isHeading(key.text) && wholeNumberIn(value.text) !== undefined;
}

function isSheetEntry(entry: Entry): boolean {
  const field = fieldHeaded(entry.key.text);
  if ('text' in entry.value) return field === 'name' || isRating(entry);
  return field !== undefined && field !== 'name' && !TOTEMS.meaning(field);
}

/** Sheets under a key that we do not know, such as `data`. */
function holdsSheets({ value }: Entry): boolean {
  const isSheet = (tree: Tree): boolean => 'entries' in tree && tree.entries.some(isSheetEntry);
  if ('items' in value) return value.items.some(isSheet);
  if (
    'text' in value ||
    value.entries.some(({ key }) => isHeading(key.text) && !TOTEMS.meaning(key.text)) ||
    isSheet(value)
  )
    return false;
  return value.entries.some((inner) => isGroup(inner) || isSheet(inner.value) || holdsSheets(inner));
}
