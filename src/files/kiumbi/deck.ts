/** From a list to a battle deck, with all that is wrong with either. */
import type { Language, Names } from '../../engine/names.ts';
import { type Deck, type DeckOwner, deckProblems } from '../../games/kiumbi/deck.ts';
import { allCards, findCard, type Pool } from '../../games/kiumbi/pool.ts';
import type { Item } from '../../packs/section.ts';
import { type Place, type Problem, problem } from '../problem.ts';
import type { Lexicon, List } from './list.ts';

export function lexiconOf(pool: Pool, language: Language): Lexicon {
  return { cards: allCards(pool), others: [...pool.factions, ...pool.artifacts], language };
}

/** Whatever the owner leaves unsaid is taken from the list. */
export function deckFrom(list: List, pool: Pool, owner: Partial<DeckOwner> = {}): { deck: Deck; problems: Problem[] } {
  const deck = summed(list.entries);
  const mentioned = (items: Item[]): string[] => items.map(({ id }) => id).filter((id) => list.mentioned.includes(id));
  const { faction = mentioned(pool.factions)[0] ?? factionFor(pool, deck), artifacts = mentioned(pool.artifacts) } =
    owner;
  const placeOf = (card: string): Place => ({ line: list.entries.findLast(({ id }) => id === card)?.line });
  // The lines that could not be read may well hold the cards that are missing.
  const illegal = problemsOfDeck(pool, deck, { ...owner, faction, artifacts }, placeOf).filter(
    ({ kind }) => kind !== 'too-few-cards' || list.problems.length === 0,
  );
  return { deck, problems: [...list.problems, ...illegal] };
}

/** In the order of their ids, and without the cards of which there are none. */
export function summed(entries: readonly { id: string; count: number }[]): Deck {
  const counts = new Map<string, number>();
  for (const { id, count } of entries) counts.set(id, (counts.get(id) ?? 0) + count);
  return Object.fromEntries([...counts].filter(([, count]) => count > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The faction that most of a deck's spells belong to. */
export function factionFor(pool: Pool, deck: Deck, preferred?: string): string {
  const spellsOf = (faction: string): number =>
    pool.spells.reduce((sum, spell) => sum + (spell.faction === faction ? (deck[spell.id] ?? 0) : 0), 0);
  const factions = [...(preferred ? [preferred] : []), ...pool.factions.map(({ id }) => id)];
  return factions.reduce((best, faction) => (spellsOf(faction) > spellsOf(best) ? faction : best));
}

export function problemsOfDeck(
  pool: Pool,
  deck: Deck,
  owner: DeckOwner,
  placeOf = (_card: string): Place => ({}),
): Problem[] {
  const factionNames = (id: string): Names | string => pool.factions.find((each) => each.id === id)?.names ?? id;
  return deckProblems(pool, deck, owner).map(({ problem: kind, ...values }) => {
    if (!('card' in values)) return problem(kind, {}, values);
    return problem(kind, placeOf(values.card), {
      ...values,
      card: [findCard(pool, values.card)?.names ?? values.card],
      ...('faction' in values ? { faction: [factionNames(values.faction)], own: [factionNames(owner.faction)] } : {}),
    });
  });
}
