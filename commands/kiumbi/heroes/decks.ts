/** The decks that a user could bring to a battle: their own, and the starter decks. */
import { LOCKER_LIMITS, type SavedDeck } from '../../../src/campaign/heroes.ts';
import { fold } from '../../../src/engine/names.ts';
import { factionFor, problemsOfDeck } from '../../../src/files/kiumbi/deck.ts';
import type { Problem } from '../../../src/files/problem.ts';
import type { Faction } from '../../../src/games/kiumbi/content.ts';
import { type Deck, deckSize } from '../../../src/games/kiumbi/deck.ts';
import type { Hero } from '../../../src/games/kiumbi/hero.ts';
import { factionOf } from '../../../src/games/kiumbi/pool.ts';
import { dotted } from '../../../src/text/markup.ts';
import { type Choice, Refused } from '../../kit/message.ts';
import { decksButton } from './controls.ts';
import { heroIn, type Keep, withFaction } from './keep.ts';

export interface Offer {
  key: string;
  label: string;
  /** All that it may be called. */
  names: string[];
  cards: Deck;
  /** Who would enter the battle with it. */
  hero: Hero;
  problems: Problem[];
}

export function keyOfDeck({ id }: SavedDeck): string {
  return `deck.${id}`;
}

/** With `lent`, every card is at hand, and the deck's spells decide the faction. */
export function savedOffer(keep: Keep, deck: SavedDeck, lent: boolean): Offer {
  const { name, cards } = deck;
  const own = heroIn(keep);
  const hero = lent ? { ...own, faction: factionFor(keep.pool, cards, own.faction) } : own;
  return { key: keyOfDeck(deck), label: name, names: [name], cards, hero, problems: judge(keep, cards, hero, lent) };
}

/** A hero who has not chosen a faction does so by bringing its starter deck. */
export function starterOffer(keep: Keep, faction: Faction, lent: boolean): Offer {
  const { pool, words, locker } = keep;
  const hero = lent || !locker.hasChosenFaction ? withFaction(pool, heroIn(keep), faction) : heroIn(keep);
  // The GM may have taken some of its cards away.
  const owned = Object.entries(faction.deck).map(([id, count]) => [id, Math.min(count, hero.collection[id] ?? 0)]);
  const cards = lent ? faction.deck : Object.fromEntries(owned.filter(([, count]) => count));
  const label = words.text('kiumbi-starter', { faction: words.name(faction.names) });
  const values = { faction: [faction.names], own: [factionOf(pool, hero.faction).names] };
  const problems =
    hero.faction === faction.id ? judge(keep, cards, hero, lent) : [{ kind: 'other-starter', place: {}, values }];
  return { key: faction.id, label, names: [label, ...Object.values(faction.names)], cards, hero, problems };
}

/** The likeliest first: what was used last, and then the hero's own starter deck. */
export function offersOf(keep: Keep, lent: boolean): Offer[] {
  const { locker, pool } = keep;
  const order = [...locker.recent, locker.hero?.faction];
  const rank = ({ key }: Offer): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return [
    ...locker.decks.map((deck) => savedOffer(keep, deck, lent)),
    ...pool.factions.map((faction) => starterOffer(keep, faction, lent)),
  ].sort((a, b) => rank(a) - rank(b));
}

export function choiceOf({ pool, words }: Keep, { key, label, cards, hero, problems }: Offer): Choice {
  const description = dotted([
    problems.length > 0 && words.text('kiumbi-deck-not-ready'),
    words.name(factionOf(pool, hero.faction).names),
    words.text('kiumbi-deck-size', deckSize(pool, cards)),
  ]);
  return { value: key, label, description };
}

export function markUsed({ locker }: Keep, key: string): void {
  locker.recent = [key, ...locker.recent.filter((other) => other !== key)];
}

export function deckCalled({ locker }: Keep, typed: string): SavedDeck | undefined {
  return locker.decks.find((deck) => keyOfDeck(deck) === typed || fold(deck.name) === fold(typed));
}

export function addDeck(keep: Keep, open: boolean, name?: string): SavedDeck {
  const { locker, words } = keep;
  if (locker.decks.length >= LOCKER_LIMITS.decks) {
    const reason = words.markup('kiumbi-too-many-decks', { most: LOCKER_LIMITS.decks });
    throw new Refused(reason, decksButton(locker.campaignId, words));
  }
  const deck = { id: ++locker.lastDeckId, name: name ?? spareName(keep), open, cards: {} };
  locker.decks.push(deck);
  return deck;
}

function spareName(keep: Keep, number = 1): string {
  const name = keep.words.text('kiumbi-deck-numbered', { number });
  return deckCalled(keep, name) ? spareName(keep, number + 1) : name;
}

function judge({ pool }: Keep, cards: Deck, hero: Hero, lent: boolean): Problem[] {
  return problemsOfDeck(pool, cards, lent ? { faction: hero.faction, artifacts: hero.artifacts } : hero);
}
