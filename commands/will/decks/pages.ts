/** What `/will deck` shows: all of a user's decks, or one. */
import { willCard } from '../../../renderers/will/card.ts';
import { deckBoxOf } from '../../../src/campaign/will-decks.ts';
import type { Deck } from '../../../src/games/will/decks.ts';
import { type Card, isManual } from '../../../src/games/will/vocabulary/card.ts';
import { totalCost } from '../../../src/games/will/vocabulary/terms.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Context } from '../../kit/context.ts';
import type { Button, Message } from '../../kit/message.ts';
import { pageOf } from '../../kit/paging.ts';
import { keywordLines } from '../card-command.ts';
import { DECK } from '../controls.ts';
import { counted, faceLabel, faceSummary } from '../describe.ts';
import { type AnyDeck, cardsOf, deckChoice, deckName, decksOf, isStarter, manualCount } from './at-hand.ts';

export async function listPage(context: Context, news: Markup[] = []): Promise<Message> {
  const { words, user, transaction } = context;
  const decks = await decksOf(context, user.userId);
  const { usual } = await deckBoxOf(transaction, user.userId);
  const options = decks.map((deck) => deckChoice(deck, words));
  return {
    lines: [
      ...news,
      words.markup('will-decks-heading'),
      ...options.map(
        ({ value, label, description = '' }) =>
          md`- **${label}** · ${value === usual ? words.text('will-deck-usual') : description}`,
      ),
      md`-# ${words.markup(decks.some(({ id }) => id === usual) ? 'will-decks-hint' : 'will-decks-hint-random')}`,
    ],
    rows: [
      { id: DECK.id('show', undefined), placeholder: words.text('will-menu-deck'), options },
      [{ id: DECK.id('add', undefined), label: words.text('will-button-import'), style: 'primary' }],
    ],
  };
}

interface Showing {
  news?: Markup[];
  /** The card in the picture, and the page of the menu. By default, the Ruler and the first. */
  cardId?: string;
  page?: number;
}

export async function deckPage(
  context: Context,
  deck: AnyDeck,
  { news = [], cardId, page = 0 }: Showing = {},
): Promise<Message> {
  const { words, user, transaction } = context;
  const cards = await cardsOf(context, deck);
  const isUsual = (await deckBoxOf(transaction, user.userId)).usual === deck.id;
  const buttons: Button[] = [
    ...(cards && !isUsual
      ? [{ id: DECK.id('choose', deck.id), label: words.text('will-button-choose'), style: 'success' as const }]
      : []),
    ...(isStarter(deck) ? [] : [{ id: DECK.id('delete', deck.id), label: words.text('will-button-delete') }]),
    { id: DECK.id('list', undefined), label: words.text('will-button-all-decks') },
  ];
  const title = md`### ${deckName(deck, words)}`;
  if (!cards)
    return {
      lines: [...news, title, words.markup('will-deck-lacks-cards', { deck: deckName(deck, words) })],
      rows: [buttons],
    };

  const distinct = [cards.ruler, ...[cards.main, cards.stones].flatMap((part) => inOrder(part).map(([card]) => card))];
  const shown = distinct.find(({ id }) => id === cardId);
  const options = distinct.map((card) => ({
    value: card.id,
    label: faceLabel(card, words),
    description: faceSummary(card, words),
  }));
  return {
    lines: [
      ...news,
      title,
      ...(isUsual ? [md`-# ${words.text('will-deck-usual')}`] : []),
      ...(shown ? keywordLines(shown, words) : contentLines(cards, words)),
    ],
    picture: willCard(shown ?? cards.ruler, words),
    rows: [
      {
        id: DECK.id('read', deck.id),
        placeholder: words.text('will-menu-read'),
        options: pageOf(options, page, words),
      },
      buttons,
    ],
  };
}

function contentLines(deck: Deck, words: Words): Markup[] {
  const part = (text: string, cards: readonly Card[]): Markup[] => [
    words.markup(text, { count: cards.length }),
    ...inOrder(cards).map(([card, count]) => md`${count} × ${faceLabel(card, words)}`),
  ];
  return [
    words.markup('will-deck-manual-count', { count: manualCount(deck) }),
    words.markup('will-deck-ruler', {
      ruler: faceLabel({ ...deck.ruler, manual: isManual(deck.ruler) || undefined }, words),
    }),
    ...part('will-deck-main', deck.main),
    ...part('will-deck-stones', deck.stones),
  ];
}

/** Resonators first, the cheapest first. */
function inOrder(cards: readonly Card[]): [Card, number][] {
  const rank = ({ type, cost }: Card): number => (type === 'resonator' ? 0 : 1000) + totalCost(cost);
  return counted(cards, ({ id }) => id).sort(([a], [b]) => rank(a) - rank(b));
}
