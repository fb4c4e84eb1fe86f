/** From a state to what one viewer may see of it. */
import type { Viewer } from '../../engine/game.ts';
import { bySide, type Side, sideOf } from './places.ts';
import type { HeroState, State } from './state.ts';
import type { Battle, Secrets, SeenHero, Standing, View } from './view.ts';

export function viewOf(state: State, viewer: Viewer): View {
  const seat = sideOf(viewer) ?? null;
  const heroes = bySide((side) => seenHero(state.heroes[side], seat));
  return Object.assign(withHeroes(state, heroes), { seat, own: seat && secretsOf(state.heroes[seat]) });
}

/** The public parts of a battle, around these heroes. */
export function withHeroes<Hero extends Standing>(battle: Battle, heroes: Record<Side, Hero>): Battle<Hero> {
  const { pool, options, phase, round, attacker, portalsClosed, attacks, fallen, lastFight, result } = battle;
  return { pool, options, phase, round, attacker, portalsClosed, heroes, attacks, fallen, lastFight, result };
}

export function standingOf(hero: Standing): Standing {
  const { faction, figures, life, mana, refill, graveyard, field, spent, summoned, earned } = hero;
  return { faction, figures, life, mana, refill, graveyard, field, spent, summoned, earned };
}

function seenHero(hero: HeroState, seat: Side | null): SeenHero {
  return Object.assign(standingOf(hero), {
    portals: hero.portals.map(({ property, coveredBy, knownTo }) => ({
      property: seat && knownTo.includes(seat) ? property : null,
      coveredBy,
      knownTo,
    })),
    counts: {
      hand: hero.hand.length,
      deck: hero.deck.length,
      portalCards: hero.portalCards.length,
      pendants: hero.pendants.length,
      loaded: hero.pendants.filter(({ card }) => card !== null).length,
    },
  });
}

function secretsOf({ hand, deck, portalCards, pendants, training }: Secrets): Secrets {
  return { hand, deck, portalCards, pendants, training };
}
