/**
 * Choosing the opening cards (K12), and giving back those over the hand's limit (K24). The paths are `pick-suggested`,
 * `pick/CARD…`, `return-last` and `return/CARD…`, where a second copy is `CARD.2`.
 */
import { suggestedCards } from '../../../src/games/kiumbi/cards.ts';
import { OPENING_CARDS } from '../../../src/games/kiumbi/hero.ts';
import { cardOf } from '../../../src/games/kiumbi/pool.ts';
import type { KiumbiTypes } from '../../../src/games/kiumbi/types.ts';
import type { Choice } from '../../kit/message.ts';
import type { Move, Panel, Path } from '../../match/game-module.ts';
import { cardNames } from '../describe.ts';
import { type KiumbiDesk, secretsAt, sideAt } from '../desk.ts';
import { picture } from '../picture.ts';
import { cardChoice, handLines, tallied } from './parts.ts';

export function decideHand({ seat }: KiumbiDesk, [type, ...copies]: Path): Move<KiumbiTypes> | undefined {
  if (type === 'pick-suggested' || type === 'return-last') return { action: { type }, next: [] };
  if (type !== 'pick' && type !== 'return') return undefined;
  const [action, ...others] = copies.map((copy) => ({ type, card: copy.replace(/\.\d+$/, '') }) as const);
  return action && { action, also: others.map((other) => ({ seat, action: other })), next: [] };
}

export function openingPanel(desk: KiumbiDesk): Panel {
  const { view, words } = desk;
  const own = secretsAt(desk);
  const count = OPENING_CARDS - own.hand.length;
  const cards = cardNames(desk, suggestedCards(view.pool, own));
  return {
    lines: [
      words.markup('kiumbi-opening', { count, mana: view.heroes[sideAt(desk)].mana }),
      ...(own.hand.length > 0 ? handLines(desk) : [words.markup('kiumbi-opening-intro')]),
      words.markup('kiumbi-opening-suggested', { cards }),
    ],
    rows: [
      [{ label: words.text('kiumbi-button-suggested'), path: ['pick-suggested'], style: 'success' }],
      {
        path: ['pick'],
        placeholder: words.text('kiumbi-menu-pick'),
        options: copiesOf(desk, own.deck, count),
        most: count,
      },
    ],
    footer: [],
  };
}

export function returnPanel(desk: KiumbiDesk): Panel {
  const { view, words } = desk;
  const { hand } = secretsAt(desk);
  const { figures, mana } = view.heroes[sideAt(desk)];
  const count = hand.length - figures.hand;
  const label = words.text('kiumbi-button-return-last', { cards: cardNames(desk, hand.slice(figures.hand)) });
  return {
    lines: [
      words.markup(`kiumbi-return-before-${view.phase}`, { count, limit: figures.hand, mana }),
      ...handLines(desk),
    ],
    picture: picture(desk),
    rows: [
      {
        path: ['return'],
        placeholder: words.text('kiumbi-menu-return', { count }),
        options: copiesOf(desk, hand, count),
        most: count,
      },
      [{ label, path: ['return-last'], style: 'primary' }],
    ],
    footer: [],
  };
}

/** A menu cannot give one option twice, so each copy that could be wanted is an option. The cheapest come first. */
function copiesOf(desk: KiumbiDesk, cards: readonly string[], most: number): Choice[] {
  const costOf = (id: string): number => {
    const card = cardOf(desk.view.pool, id);
    return card.type === 'portal' ? 0 : card.cost;
  };
  return tallied(cards.toSorted((one, other) => costOf(one) - costOf(other))).flatMap(([id, copies]) => {
    const choice = cardChoice(desk, id);
    const further = Array.from({ length: Math.min(copies, most) - 1 }, (_, index) => ({
      ...choice,
      value: `${id}.${index + 2}`,
      label: desk.words.text('kiumbi-further-copy', { card: choice.label, number: index + 2 }),
    }));
    return [choice, ...further];
  });
}
