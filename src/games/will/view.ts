/** What a seat or a spectator sees of a match. */
import type { Announcement, Course, Decision, Intent, Item, Permanent, Piece, Side, Standing } from './parts.ts';
import type { Card, Face } from './vocabulary/card.ts';
import type { Change, Effect } from './vocabulary/effects.ts';
import type { Filter } from './vocabulary/subjects.ts';
import type { Attribute, Quality } from './vocabulary/terms.ts';

/** A card as it is now, after every continuous effect (W55). */
export interface Figures {
  atk: number;
  /** Before damage. */
  def: number;
  keywords: readonly Quality[];
  races: readonly string[];
  attributes: readonly Attribute[];
  /** It has lost its printed abilities. */
  silenced: boolean;
  /** In these two, a filter's "you" is this card's controller. */
  barriers: readonly Filter[];
  preventions: readonly NonNullable<Change['prevent']>[];
}

export interface FieldCard extends Permanent {
  now: Figures;
  /** A unit that cannot attack or pay its rest symbol yet (W30). */
  sick: boolean;
}

export interface PlayerView extends Standing {
  handSize: number;
  deckSize: number;
  stonesSize: number;
  /** The ids of what could pay for something now (with `ENERGIZE`), and how much will they and `will` come to. */
  sources: number[];
  available: number;
}

/** What one seat alone knows. */
export interface Secrets {
  seat: Side;
  hand: Piece[];
  /** The keys of what is left in its own decks, sorted. */
  unseen: { deck: string[]; stones: string[] };
  /** With the item that asks, and the effect of its text that does, if there are any. */
  decision: (Decision & { item: Item | null; effect: Effect | null }) | null;
  /** A play of its own that it can still withdraw, or a trigger that it is aiming. */
  announcing: Announcement | null;
  intent: Intent | null;
  /** Whether it may take manual steps in this match. */
  manual: boolean;
}

export interface View extends Course {
  /** Those that the viewer can see, those of their own decks, and the pool. */
  cards: Record<string, Card>;
  players: Record<Side, PlayerView>;
  /** Both fields and both ruler areas, in order of arrival. */
  field: FieldCard[];
  /** Cards that an effect has lifted from a deck. Only the player who looks at them has `pieces`. */
  aside: { owner: Side; deck: 'deck' | 'stones'; count: number; pieces: Piece[] } | null;
  /** Who is awaited, and for what. Choices for a play that is not yet made show only in `mine`. */
  waiting: { seat: Side; for: 'main' | 'response' | 'attack' | 'block' | Decision['kind'] } | null;
  /** The trigger that is being aimed. */
  aiming: Announcement | null;
  /** Null for a spectator. */
  mine: Secrets | null;
}

/** The key of a token's card starts with this, which no card's id can. */
export const TOKEN_MARK = '~';

export function cardOf({ cards }: Pick<View, 'cards'>, key: string): Card {
  const card = cards[key];
  if (!card) throw new Error(`The match has no card "${key}"`);
  return card;
}

/** The side that is up. */
export function faceOf(match: Pick<View, 'cards'>, piece: Pick<Piece, 'card' | 'flipped'>): Face {
  const card = cardOf(match, piece.card);
  return piece.flipped && card.jRuler ? card.jRuler : card;
}
