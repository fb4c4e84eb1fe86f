/** The decks that a user could bring here: their own, and the starter decks. */
import { withEmoji } from '../../../renderers/will/pips.ts';
import { willSigns } from '../../../renderers/will/wording/terms.ts';
import { deckBoxOf, type SavedDeck } from '../../../src/campaign/will-decks.ts';
import { type StarterDeck, willContent } from '../../../src/content/will.ts';
import { fold } from '../../../src/engine/names.ts';
import { CARDS } from '../../../src/files/will/section.ts';
import { type Deck, deckProblems } from '../../../src/games/will/decks.ts';
import { type Card, isManual } from '../../../src/games/will/vocabulary/card.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Context } from '../../kit/context.ts';
import { type Choice, Refused } from '../../kit/message.ts';
import { matching, quoted } from '../../kit/suggest.ts';
import { shelfHere } from '../../pack/shelf.ts';

export type AnyDeck = SavedDeck | StarterDeck;

export function isStarter(deck: AnyDeck): deck is StarterDeck {
  return 'attribute' in deck;
}

export async function decksOf({ transaction }: Context, userId: string): Promise<AnyDeck[]> {
  return [...(await deckBoxOf(transaction, userId)).decks, ...willContent().decks];
}

export function deckName(deck: AnyDeck, words: Words): string {
  return isStarter(deck) ? words.name(deck.names) : deck.name;
}

export function deckChoice(deck: AnyDeck, words: Words): Choice {
  if (!isStarter(deck)) return { value: deck.id, label: deck.name, description: words.text('will-deck-own') };
  const label = `${withEmoji(willSigns([deck.attribute]))} ${words.name(deck.names)}`;
  return { value: deck.id, label, description: words.text(`will-starter.${deck.attribute}`) };
}

/** A starter deck also goes by its attribute. */
export function decksLike(decks: AnyDeck[], typed: string | undefined, words: Words): AnyDeck[] {
  const namesOf = (deck: AnyDeck): string[] => {
    const { label, description } = deckChoice(deck, words);
    const aliases = isStarter(deck)
      ? [...Object.values(deck.names), deck.attribute, words.text(`will-attribute-${deck.attribute}`)]
      : [];
    return [label, ...aliases].concat(fold(typed ?? '').includes(' · ') ? [`${label} · ${description}`] : []);
  };
  const exact =
    decks.find(({ id }) => id === typed) ??
    decks.find((deck) =>
      namesOf(deck)
        .map(fold)
        .includes(fold(typed ?? '')),
    );
  return exact ? [exact] : matching(decks, namesOf, typed);
}

export async function requireDeck(context: Context, userId: string, typed: string): Promise<AnyDeck> {
  const { words } = context;
  const decks = await decksOf(context, userId);
  const [deck, other] = decksLike(decks, typed, words);
  if (deck && !other) return deck;
  const names = words.list(decks.map((each) => deckName(each, words)));
  throw new Refused(words.markup('will-deck-unknown', { typed: quoted(typed), decks: names }));
}

/** Undefined if this channel lacks one of its cards, or has changed them so that the deck is no longer legal. */
export async function cardsOf(context: Context, deck: AnyDeck): Promise<Deck | undefined> {
  if (isStarter(deck)) return deck;
  const ids = [...new Set([deck.ruler, ...deck.main, ...deck.stones])];
  const cards = new Map((await (await shelfHere(context)).withIds(CARDS, ids)).map((card) => [card.id, card]));
  const found = (list: string[]): Card[] => list.flatMap((id) => cards.get(id) ?? []);
  const ruler = cards.get(deck.ruler);
  const whole =
    ruler && cards.size === ids.length ? { ruler, main: found(deck.main), stones: found(deck.stones) } : undefined;
  return whole && deckProblems(whole).length === 0 ? whole : undefined;
}

export function manualCount({ ruler, main, stones }: Deck): number {
  return [ruler, ...main, ...stones].filter(isManual).length;
}
