/** All the content that a battle or a campaign can draw on. It is public. */
import { z } from 'zod';
import type { Names } from '../../engine/names.ts';
import {
  artifactSchema,
  type Faction,
  factionSchema,
  type Kiumbi,
  kiumbiSchema,
  type PortalCard,
  portalSchema,
  type Spell,
  skillSchema,
  spellSchema,
} from './content.ts';

const MOST_CARDS_OF_A_KIND = 300;
const MOST_OTHERS = 25;

/** The shape alone: `poolProblems` checks that its parts agree. */
export const poolSchema = z.strictObject({
  kiumbi: z.array(kiumbiSchema).max(MOST_CARDS_OF_A_KIND),
  spells: z.array(spellSchema).max(MOST_CARDS_OF_A_KIND),
  portals: z.array(portalSchema).max(MOST_CARDS_OF_A_KIND),
  skills: z.array(skillSchema).max(MOST_OTHERS),
  factions: z.array(factionSchema).max(MOST_OTHERS),
  artifacts: z.array(artifactSchema).max(MOST_OTHERS),
});
export type Pool = z.infer<typeof poolSchema>;

export type Card = ({ type: 'kiumbi' } & Kiumbi) | ({ type: 'spell' } & Spell) | ({ type: 'portal' } & PortalCard);

const indexes = new WeakMap<Pool, Map<string, Card>>();

function indexOf(pool: Pool): Map<string, Card> {
  let index = indexes.get(pool);
  if (!index) {
    const cards: Card[] = [
      ...pool.kiumbi.map((card) => ({ type: 'kiumbi' as const, ...card })),
      ...pool.spells.map((card) => ({ type: 'spell' as const, ...card })),
      ...pool.portals.map((card) => ({ type: 'portal' as const, ...card })),
    ];
    index = new Map(cards.map((card) => [card.id, card]));
    indexes.set(pool, index);
  }
  return index;
}

/** Kiumbi, then spells, then portal cards. */
export function allCards(pool: Pool): Card[] {
  return [...indexOf(pool).values()];
}

export function findCard(pool: Pool, id: string): Card | undefined {
  return indexOf(pool).get(id);
}

/** For an id that comes from a state or a view, and so is in its pool. */
export function cardOf(pool: Pool, id: string): Card {
  return findCard(pool, id) ?? missing('card', id);
}

export function kiumbiOf(pool: Pool, id: string): Kiumbi {
  const card = findCard(pool, id);
  return card?.type === 'kiumbi' ? card : missing('kiumbi', id);
}

export function factionOf(pool: Pool, id: string): Faction {
  return pool.factions.find((faction) => faction.id === id) ?? missing('faction', id);
}

export function namesOf(pool: Pool, id: string): Names {
  return cardOf(pool, id).names;
}

/** K2. */
export function mayUse(faction: string, card: Card): boolean {
  return card.type !== 'spell' || card.faction === undefined || card.faction === faction;
}

function missing(kind: string, id: string): never {
  throw new RangeError(`There is no ${kind} "${id}" in the pool`);
}
