/** A battle's first state (K1, K7, K11). */
import { type Started, toEveryone } from '../../engine/game.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import type { FieldPortal } from './content.ts';
import { bySide, type Side, SLOTS } from './places.ts';
import { cardOf, type Pool } from './pool.ts';
import type { Entrant, Setup } from './setup.ts';
import type { HeroState } from './state.ts';
import type { KiumbiTypes } from './types.ts';

export const ROW: readonly FieldPortal[] = ['helpful', 'harmful', ...SLOTS.slice(2).map(() => 'neutral' as const)];

export function start({ pool, options, heroes, starter: given }: Setup, random: Random): Started<KiumbiTypes> {
  const rolls: Record<Side, number>[] = [];
  let starter = given;
  while (!starter) {
    const dice = bySide(() => random.below(6) + 1);
    rolls.push(dice);
    if (dice.south !== dice.north) starter = dice.south > dice.north ? 'south' : 'north';
  }
  return {
    state: {
      pool,
      options,
      phase: 'opening',
      round: 0,
      attacker: starter,
      portalsClosed: false,
      heroes: bySide((side) => entering(pool, heroes[side], random)),
      attacks: [],
      fallen: [],
      lastFight: null,
      result: null,
    },
    events: [toEveryone({ type: 'started', starter, rolls })],
  };
}

function entering(pool: Pool, { faction, figures, deck, training }: Entrant, random: Random): HeroState {
  const cards = Object.entries(deck)
    .flatMap(([id, count]) => Array<string>(count).fill(id))
    .sort();
  const isPortal = (id: string): boolean => cardOf(pool, id).type === 'portal';
  return {
    faction,
    figures,
    life: figures.life,
    mana: figures.minMana,
    refill: figures.minMana,
    graveyard: 0,
    field: SLOTS.map(() => null),
    spent: [],
    summoned: [],
    earned: {},
    portals: shuffled(random, ROW).map((property) => ({ property, coveredBy: null, knownTo: [] })),
    hand: [],
    deck: cards.filter((id) => !isPortal(id)),
    portalCards: cards.filter(isPortal),
    pendants: [],
    training,
  };
}
