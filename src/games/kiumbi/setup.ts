/** What a battle starts from. */
import type { Deck } from './deck.ts';
import { type Figures, type Hero, type Training, trainingOf } from './hero.ts';
import type { Side } from './places.ts';
import type { Pool } from './pool.ts';

/** K14 and K23. The first of each is the default. */
export const REST_OPTIONS = ['long', 'short'] as const;
export const MANA_OPTIONS = ['burning', 'rising', 'capped'] as const;
/** K25. */
export const LAST_ROUND = 30;

export interface Options {
  rest: (typeof REST_OPTIONS)[number];
  mana: (typeof MANA_OPTIONS)[number];
  /** An open battle gives no experience (K3). */
  open: boolean;
}

export const DEFAULT_OPTIONS: Options = { rest: 'long', mana: 'burning', open: false };

/** A hero as it enters a battle. */
export interface Entrant {
  faction: string;
  figures: Figures;
  /** One in which `deckProblems` finds nothing. */
  deck: Deck;
  /** By kiumbi; one that is left out has no skills. */
  training: Record<string, Training>;
}

export interface Setup {
  pool: Pool;
  options: Options;
  heroes: Record<Side, Entrant>;
  /** The player's side in a solo battle. In a duel it is null, and the dice decide (K11). */
  starter: Side | null;
}

export function entrantOf(hero: Hero, deck: Deck): Entrant {
  const trained = Object.keys(deck)
    .map((id) => [id, trainingOf(hero, id)] as const)
    .filter(([, { common, own }]) => own || common !== null);
  return { faction: hero.faction, figures: hero.figures, deck, training: Object.fromEntries(trained) };
}
