/** One deck, built with menus. Every change is saved at once, so a deck may wait half built. */
import type { SavedDeck } from '../../../src/campaign/heroes.ts';
import { summed } from '../../../src/files/kiumbi/deck.ts';
import { DECK_LIMITS, deckLimit, deckSize } from '../../../src/games/kiumbi/deck.ts';
import { allCards, type Card, factionOf, findCard, mayUse } from '../../../src/games/kiumbi/pool.ts';
import { dotted, type Markup, md } from '../../../src/text/markup.ts';
import type { Button, Choice, Menu, Message } from '../../kit/message.ts';
import { MENU_SIZE, pageOf } from '../../kit/paging.ts';
import { cardSummary } from '../describe.ts';
import { DECK, DECK_LIST, type DeckVerb, decksButton } from './controls.ts';
import { CARD_TYPES, linesByType, problemLines } from './deck-text.ts';
import { savedOffer, starterOffer } from './decks.ts';
import { changed, heroIn, type Keep } from './keep.ts';

interface Showing {
  news?: Markup[];
  /** Which page of which menu. */
  turned?: { verb: DeckVerb; page: number };
}

export function edit(keep: Keep, deck: SavedDeck, verb: DeckVerb, picked: string[]): void {
  const one = (ids: string[]): SavedDeck['cards'] => summed(ids.map((id) => ({ id, count: 1 })));
  if (verb === 'remove') deck.cards = changed(deck.cards, one(picked), -1);
  else if (verb !== 'starter') {
    deck.cards = changed(deck.cards, one(picked.filter((id) => findCard(keep.pool, id))), 1);
  } else if (Object.keys(deck.cards).length === 0) {
    deck.cards = starterOffer(keep, factionOf(keep.pool, heroIn(keep).faction), deck.open).cards;
  }
}

export function builderPanel(keep: Keep, deck: SavedDeck, { news = [], turned }: Showing = {}): Message {
  const { words, pool, locker } = keep;
  const { campaignId } = locker;
  const { hero, problems } = savedOffer(keep, deck, deck.open);
  const size = deckSize(pool, deck.cards);
  const most = { cards: deckLimit(pool, hero.artifacts), portals: DECK_LIMITS.portals };
  const isEmpty = Object.keys(deck.cards).length === 0;

  const menu = (verb: DeckVerb, choices: Choice[], room: number): Menu => ({
    id: DECK.id(campaignId, deck.id, verb),
    placeholder: words.text(`kiumbi-menu-deck-${verb}`),
    options: room > 0 ? pageOf(choices, turned?.verb === verb ? turned.page : 0, words) : [],
    most: room,
  });
  const button = (verb: DeckVerb): Button => ({
    id: DECK.id(campaignId, deck.id, verb),
    label: words.text(`kiumbi-button-deck-${verb}`),
  });
  const typed = {
    id: DECK_LIST.id(campaignId, deck.id, deck.open ? 'open' : 'own'),
    label: words.text('kiumbi-button-deck-text'),
  };
  const terms = dotted([
    words.name(factionOf(pool, hero.faction).names),
    words.text('kiumbi-deck-room', { ...size, mostCards: most.cards, mostPortals: most.portals }),
    deck.open && keep.campaign && words.text('kiumbi-deck-open'),
  ]);
  const verdict =
    problems.length > 0
      ? [words.markup('kiumbi-deck-unfinished'), ...problemLines(problems, words)]
      : [words.markup('kiumbi-deck-ready')];
  return {
    lines: [
      ...news,
      md`### ${deck.name}`,
      md`-# ${terms}`,
      ...linesByType(pool, deck.cards, words),
      ...(isEmpty ? [words.markup('kiumbi-deck-empty')] : verdict),
    ],
    rows: [
      ...CARD_TYPES.map((type) => {
        const part = type === 'portal' ? 'portals' : 'cards';
        return menu(type, addable(keep, deck, type), most[part] - size[part]);
      }),
      menu('remove', removable(keep, deck), MENU_SIZE),
      [...(isEmpty ? [button('starter')] : []), typed, button('delete'), decksButton(campaignId, words)],
    ],
  };
}

function addable(keep: Keep, deck: SavedDeck, type: Card['type']): Choice[] {
  const { pool, words } = keep;
  const { hero } = savedOffer(keep, deck, deck.open);
  // An open deck belongs to no faction until it holds one's spell.
  const isUncommitted = deck.open && !pool.spells.some(({ id, faction }) => faction && deck.cards[id]);
  return allCards(pool).flatMap((card) => {
    const most = Math.min(DECK_LIMITS.copies, deck.open ? Infinity : (hero.collection[card.id] ?? 0));
    const count = deck.cards[card.id] ?? 0;
    if (card.type !== type || count >= most || !(isUncommitted || mayUse(hero.faction, card))) return [];
    const label = words.text('kiumbi-deck-copies', { card: words.name(card.names), count, most });
    const faction =
      isUncommitted && card.type === 'spell' && card.faction && words.name(factionOf(pool, card.faction).names);
    return { value: card.id, label, description: dotted([faction, cardSummary(card, words)]) };
  });
}

function removable({ pool, words }: Keep, { cards }: SavedDeck): Choice[] {
  return Object.entries(cards)
    .map(([id, count]) => {
      const names = findCard(pool, id)?.names;
      return { value: id, label: `${names ? words.name(names) : id} ×${count}` };
    })
    .sort((a, b) => a.label.localeCompare(b.label, words.language));
}
