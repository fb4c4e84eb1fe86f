/** How well a side stands, for a search to steer by. Everything is weighed in a hero's points of life. */
import type { Seat } from '../../engine/game.ts';
import { isFieldPortal } from './content.ts';
import type { Side } from './places.ts';
import { cardOf, type Pool } from './pool.ts';
import { changeFrom } from './portals.ts';
import type { HeroState, State } from './state.ts';
import type { Unit } from './view.ts';

/** The lead that scores 0.75. */
const CLEAR_LEAD = 10;
/** A hero's last points of life are worth more than its first: these many count double. */
const LAST_POINTS = 5;
const WEIGHTS = { attack: 0.65, life: 0.4, trait: 0.5, card: 0.25, loaded: 0.9, portalCard: 0.3, actingPortal: 1.5 };
/** The share of its worth that a kiumbi loses for each round that it is out of the battle. */
const IDLE_SHARE = 0.1;
/** Once mana burns the battle is nearly over, and a kiumbi keeps only this share of its worth. */
const LATE_SHARE = 0.6;

export function score(state: State, seat: Seat): number {
  if (state.result) {
    const { winners } = state.result;
    return winners.length === 0 ? 0.5 : Number(winners.some((winner) => winner === seat));
  }
  const lead = (worth(state, 'south') - worth(state, 'north')) * (seat === 'south' ? 1 : -1);
  return 0.5 + lead / (2 * (Math.abs(lead) + CLEAR_LEAD));
}

function worth({ pool, heroes, options, attacker }: State, side: Side): number {
  const hero = heroes[side];
  const idleAfterAttack = (options.rest === 'long' ? 2 : 0) + (side === attacker ? 0 : 1);
  let board = 0;
  hero.field.forEach((unit, index) => {
    const property = hero.portals[index]?.property ?? 'neutral';
    if (unit) board += unitWorth(pool, unit, property, unit.resting === 'attacked' ? idleAfterAttack : 0);
  });
  const isLate = options.mana !== 'capped' && hero.refill >= hero.figures.maxMana;
  return hero.life + Math.min(hero.life, LAST_POINTS) + (board + reserves(hero)) * (isLate ? LATE_SHARE : 1);
}

function unitWorth(pool: Pool, unit: Unit, property: string, resting: number): number {
  const portal = unit.portal ?? changeFrom(pool, property);
  const figures =
    Math.max(0, unit.attack + portal.attack) * WEIGHTS.attack +
    (unit.life + portal.life) * WEIGHTS.life +
    (unit.traits.length - Number(unit.traits.includes('awake'))) * WEIGHTS.trait;
  const idle = Math.max(resting, unit.lulled, unit.imprisoned);
  return figures * Math.max(0, 1 - idle * IDLE_SHARE) + portalWorth(pool, unit, property);
}

/** What a portal has yet to do to the kiumbi on it, or for it. */
function portalWorth(pool: Pool, unit: Unit, property: string): number {
  const card = isFieldPortal(property) ? undefined : cardOf(pool, property);
  if (card?.type !== 'portal') return 0;
  return card.kind === 'spell'
    ? WEIGHTS.actingPortal
    : card.kind === 'trap' && !unit.portal
      ? -WEIGHTS.actingPortal
      : 0;
}

function reserves({ hand, figures, pendants, portalCards }: HeroState): number {
  let loaded = 0;
  for (const { card } of pendants) if (card !== null) loaded++;
  return (
    Math.min(hand.length, figures.hand) * WEIGHTS.card +
    loaded * WEIGHTS.loaded +
    portalCards.length * WEIGHTS.portalCard
  );
}
