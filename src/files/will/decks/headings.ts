/** What the parts of a deck are called, by deck builders and by people in all four languages. */
import { COUNT_HEADINGS, keyOf, NAME_HEADINGS, oneOf } from '../../deck-rows.ts';
import type { Zone } from './entry.ts';

const ZONES: [Zone, (text: string) => boolean][] = [
  [
    'ruler',
    oneOf(`play, ruler, rulers, j-ruler, ruler/j-ruler, ruler area, ruler deck, souverain, j-souverain, soberano,
      j-soberano, regente, правитель, j-правитель`),
  ],
  [
    'main',
    oneOf(`deck, main, main deck, mainboard, deck principal, mazo, mazo principal, колода, основная колода,
      главная колода`),
  ],
  [
    'stones',
    oneOf(`stone, stones, stone deck, magic stones, magic stone deck, pierres, pierres magiques, deck de pierres,
      piedras, piedras mágicas, mazo de piedras, камни, магические камни, колода камней`),
  ],
  [
    'aside',
    oneOf(`side, sb, sideboard, side deck, maybeboard, extra, extras, extra deck, pile-facedown, pile-faceup, tokens,
      rune deck, stranger deck, réserve, banquillo, reserva, сайд, сайдборд, запас`),
  ],
];

/** Headings that divide a part, head a column or sum it up. */
export const isSubheading = oneOf(`${NAME_HEADINGS}, ${COUNT_HEADINGS}, resonator, resonators, chant, chants, spells,
  addition, additions, regalia, cards, deck list, résonateurs, sorts, cartes, resonadores, cánticos, hechizos, adiciones,
  cartas, резонаторы, заклинания, дополнения, регалии, карты, total, totals, grand total, sum, итого, всего`);

export const isTitleLabel = oneOf('deck, deck name, name, title, nom, titre, mazo, nombre, título, колода, название');

/** Untap numbers its piles: the first deck is the main one, and the second holds the stones. */
export function zoneNamed(heading: string): Zone | undefined {
  const pile = /^deck-(\d)$/i.exec(heading)?.[1];
  if (pile) return pile === '1' ? 'main' : pile === '2' ? 'stones' : 'aside';
  const name = withoutTally(heading);
  return ZONES.find(([, isNamed]) => isNamed(name))?.[0];
}

/** "Main deck", for "Main deck (40 cards):". */
export function withoutTally(heading: string): string {
  return keyOf(heading)
    .replace(/[=<>|+]/g, '')
    .replace(/x?\d+(?:cards|cartes|cartas|карт[аы]?)?$/, '');
}
