/** Names as people type them in a hurry: "guard2" for Guard 2, and "guards" for all the guards. */
import { fold } from './names.ts';

const NUMBERED = /\s+\d+$/;

/** How a singular ends and how its plural does, in any of our languages. */
const ENDINGS: [singular: RegExp, plural: string][] = [
  [/$/, 's'],
  [/$/, 'es'],
  [/$/, 'x'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/al$/, 'aux'],
  [/z$/, 'ces'],
  [/а?$/, 'ы'],
  [/[аяьи]?$/, 'и'],
];

/** The name of the one entry that differs from what was typed only by its spaces, or else what was typed. */
export function respelt(among: readonly { name: string }[], typed: string): string {
  const [only, ...others] = among.filter(({ name }) => unspaced(name) === unspaced(typed));
  return only && others.length === 0 ? only.name : typed;
}

export function unspaced(name: string): string {
  return fold(name).replaceAll(' ', '');
}

/** "Guard", for Guard 2. */
export function stemOf(name: string): string {
  return name.replace(NUMBERED, '');
}

/** Those that have this name, with or without a number. Failing that, those whose plural it is. */
export function groupNamed<Entry extends { name: string }>(among: readonly Entry[], typed: string): Entry[] {
  const wanted = fold(respelt(among, typed));
  const named = among.filter(({ name }) => [name, stemOf(name)].map(fold).includes(wanted));
  return named.length > 0 ? named : among.filter(({ name }) => isPluralOf(fold(stemOf(name)), wanted));
}

/** Any of its words may take the plural: "cave rats", "gardes royaux". */
function isPluralOf(name: string, typed: string): boolean {
  const [singulars, plurals] = [name.split(' '), typed.split(' ')];
  const fits = (word: string, index: number): boolean =>
    word === plurals[index] || ENDINGS.some(([singular, plural]) => word.replace(singular, plural) === plurals[index]);
  return singulars.length === plurals.length && singulars.every(fits);
}
