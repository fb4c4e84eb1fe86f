/** The words that a deck list holds besides its cards, in all four languages, and the ways to spell a card. */
import { groupNamed } from '../../engine/loose-names.ts';
import type { Item } from '../../packs/section.ts';
import { COUNT_HEADINGS, keyOf, NAME_HEADINGS, oneOf } from '../deck-rows.ts';

const SECTION_HEADINGS = `deck, battle deck, deck list, main, main deck, cards, kiumbi, kiumbis, creatures, spells, portals,
  portal cards, deck de combat, cartes, créatures, sorts, portails, cartes portail, mazo, mazo de batalla, cartas,
  criaturas, hechizos, portales, cartas de portal, колода, боевая колода, карты, киумби, существа, заклинания, порталы,
  карты порталов, total, totals, grand total, sum, somme, suma, итого, всего`;
const LABEL = /^(?:faction|facci[oó]n|фракция|art[ie]facto?|артефакт) ?[:,;=–—-]? ?/i;

export const isHeading = oneOf([NAME_HEADINGS, COUNT_HEADINGS, SECTION_HEADINGS].join());

export function withoutLabel(text: string): string {
  return text.replace(LABEL, '');
}

/** Finds the items that a name means, in any language or in the plural. The reader's own language settles a tie. */
export function finderOf<Kind extends Item>(
  items: readonly Kind[],
  ownName: (item: Kind) => string,
): (typed: string) => Kind[] {
  const spellings = items.flatMap((item) =>
    [item.id, ...Object.values(item.names)].map((name) => ({ name, key: keyOf(name), item })),
  );
  return (typed) => {
    const wanted = keyOf(typed);
    const alike = spellings.filter(({ key }) => key.startsWith(wanted.slice(0, 2)));
    const exact = alike.filter(({ key }) => key === wanted);
    const found = [...new Set((exact.length > 0 ? exact : groupNamed(alike, typed)).map(({ item }) => item))];
    const own = found.filter((item) => keyOf(ownName(item)) === wanted);
    return own.length > 0 ? own : found;
  };
}
