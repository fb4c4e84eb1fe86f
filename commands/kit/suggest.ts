import { fold } from '../../src/engine/names.ts';

/** The things whose name holds what has been typed so far, those that begin with it first. */
export function matching<Thing>(things: readonly Thing[], namesOf: (thing: Thing) => string[], typed = ''): Thing[] {
  const wanted = fold(typed);
  const found = things
    .map((thing) => ({ thing, names: namesOf(thing).map(fold) }))
    .filter(({ names }) => names.some((name) => name.includes(wanted)));
  const rank = ({ names }: { names: string[] }): number => (names.some((name) => name.startsWith(wanted)) ? 0 : 1);
  return found.sort((a, b) => rank(a) - rank(b)).map(({ thing }) => thing);
}

/** What a user typed, short enough to quote back. */
export function quoted(typed: string, longest = 60): string {
  const characters = [...typed.replace(/\s+/g, ' ')];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : characters.join('');
}
