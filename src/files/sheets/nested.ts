/** YAML and JSON can spell out a list as maps and lists. This turns them into the text forms of `cells.ts`. */
import { cleanName, isBlank, wholeNumberIn } from '../clean-text.ts';
import type { Entry, Piece, Tree } from '../document.ts';
import { accepted, allOf, type Parsed, refusal } from '../problem.ts';
import { commonSkillHeaded, PARTS } from './headings.ts';
import { quoted } from './list-syntax.ts';
import { isEmpty } from './meanings.ts';

/** Nothing, if it is absent or left empty. */
export function singleValue(tree: Tree | undefined): Parsed<Piece | undefined> {
  if (!tree || isEmpty(tree)) return accepted(undefined);
  return 'text' in tree ? accepted(tree) : refusal('not-a-value', tree.place);
}

/** A key with no value is a weapon's name, as in `{ knife, bow }`. */
export function weaponItems(tree: Tree): Parsed<Piece[]> {
  const isBare = ({ value }: Entry): boolean => 'text' in value && value.text === '';
  if (!('entries' in tree)) return namedItems(tree);
  if (tree.entries.some(({ key }) => PARTS.meaning(key.text) === 'name')) return listedItem(tree);
  return flattened(tree.entries.map((entry) => (isBare(entry) ? accepted([entry.key]) : keyedItem(entry))));
}

/** Skills, totems, weapons or counters. */
export function namedItems(tree: Tree): Parsed<Piece[]> {
  if ('text' in tree) return accepted([tree]);
  return flattened('items' in tree ? tree.items.map(listedItem) : tree.entries.map(keyedItem));
}

/** Specialities or conditions. Each item of a list is one, whatever commas it holds. */
export function plainItems(tree: Tree): Parsed<Piece[]> {
  if ('text' in tree) return accepted([tree]);
  if ('entries' in tree) return refusal('not-a-list', tree.place);
  return flattened(
    tree.items.map((item) => {
      if (!('text' in item)) return refusal('not-a-value', item.place);
      return accepted(cleanName(item.text) ? [{ text: quotedName(item.text), place: item.place }] : []);
    }),
  );
}

function flattened(results: Parsed<Piece[]>[]): Parsed<Piece[]> {
  const all = allOf(results);
  return all.ok ? accepted(all.value.flat()) : all;
}

function quotedName(text: string): string {
  return quoted(cleanName(text));
}

function quotedSkill(text: string): string {
  return quotedName(commonSkillHeaded(text) ?? text);
}

function listedItem(item: Tree): Parsed<Piece[]> {
  if (!('entries' in item)) return namedItems(item);
  const nameEntry = (part: string): Entry | undefined =>
    item.entries.find(({ key }) => PARTS.meaning(key.text) === part);
  const name = nameEntry('name') ?? nameEntry('skill');
  if (!name || !('text' in name.value)) return namedItems(item);
  return spelledOut(
    name.value,
    item.entries.filter((entry) => entry !== name),
  );
}

function keyedItem({ key, value }: Entry): Parsed<Piece[]> {
  if ('entries' in value) return spelledOut(key, value.entries);
  if ('items' in value) return refusal('not-a-value', value.place);
  // `{ Brawl 2, Dodge 1 }` is a map whose keys have no values.
  if (value.text === '' && /\d$/.test(key.text)) return accepted([key]);
  return accepted(
    isBlank(value.text) ? [] : [{ text: `${quotedName(key.text)} (${figureText(value.text)})`, place: key.place }],
  );
}

function figureText(text: string): string {
  return String(wholeNumberIn(text) ?? cleanName(text));
}

/** `{name: Spear, skill: Melee, damage: 5}` or `{name: Ammo, value: 5, max: 12}`. */
function spelledOut(name: Piece, entries: Entry[]): Parsed<Piece[]> {
  const parts = new Map<string, string>();
  for (const { key, value } of entries) {
    const part = PARTS.meaning(key.text);
    if (!part) return refusal('unknown-key', key.place, { value: key.text });
    if (parts.has(part)) return refusal('repeated-heading', key.place, { value: key.text });
    if (!('text' in value)) return refusal('not-a-value', value.place);
    if (cleanName(value.text)) parts.set(part, value.text);
  }
  const written = (part: string, form: (text: string) => string): string => {
    const text = parts.get(part);
    return text === undefined ? '' : form(text);
  };
  const details = [
    written('skill', (skill) => `${quotedSkill(skill)} `),
    written('value', figureText) || written('damage', figureText),
    written('max', (max) => `/${figureText(max)}`),
    written('defence', (defence) => `, ${quotedSkill(defence)}`),
  ].join('');
  return accepted([
    { text: details ? `${quotedName(name.text)} (${details})` : quotedName(name.text), place: name.place },
  ]);
}
