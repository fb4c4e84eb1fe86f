/** Reads the names that players type. */
import { nearNamed } from '../../src/engine/near-names.ts';
import { finderOf } from '../../src/files/kiumbi/vocabulary.ts';
import type { Item } from '../../src/packs/section.ts';
import type { Words } from '../../src/text/words.ts';
import { Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';

const MOST_NAMED = 5;

/** A phone may send a suggestion's whole label. */
export function withoutDescription(typed: string): string {
  return typed.split(' · ')[0] ?? typed;
}

export function itemsLike<Kind extends Item>(items: readonly Kind[], typed?: string): Kind[] {
  return matching(items, namesOf, typed);
}

/** The one with this name, in any language. A part of a name will do, if only one of the `likely` has it. */
export function requireNamed<Kind extends Item>(
  items: readonly Kind[],
  text: string,
  words: Words,
  likely: readonly Kind[] = items,
): Kind {
  const typed = withoutDescription(text);
  const exact = finderOf(items, ({ names }) => words.name(names))(typed);
  const found = [exact, itemsLike(likely, typed), itemsLike(items, typed)].find((some) => some.length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0];
  const near = (found.length > 0 ? found : nearNamed(items, namesOf, typed)).slice(0, MOST_NAMED);
  const values = { typed: quoted(typed), names: near.map(({ names }) => words.name(names)).join(', ') };
  throw new Refused(words.markup(near.length > 0 ? 'kiumbi-typed-near' : 'kiumbi-typed-unknown', values));
}

function namesOf({ names }: Item): string[] {
  return Object.values(names);
}
