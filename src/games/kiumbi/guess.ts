/** From a view back to a state that could lie behind it. Unseen cards come from the whole pool. */
import { pick, type Random, shuffled } from '../../engine/random.ts';
import { DECK_LIMITS } from './deck.ts';
import type { Training } from './hero.ts';
import { bySide } from './places.ts';
import { allCards, mayUse, type Pool } from './pool.ts';
import { changeFrom } from './portals.ts';
import { ROW } from './start.ts';
import type { Portal, State } from './state.ts';
import { type Change, CONDITIONS, type Secrets, type SeenHero, type View } from './view.ts';
import { standingOf, withHeroes } from './viewing.ts';

/** A card that is full is drawn again this often at most, so that a small pool cannot stall a guess. */
const MOST_TRIES = 8;

export function guess(view: View, random: Random): State {
  const heroes = bySide((side) => {
    const hero = view.heroes[side];
    const secrets = (side === view.seat && view.own) || guessSecrets(view.pool, hero, random);
    return Object.assign(standingOf(hero), { portals: guessPortals(view.pool, hero, random) }, secrets);
  });
  return withHeroes(view, heroes);
}

function guessSecrets(pool: Pool, { faction, counts, field, spent }: SeenHero, random: Random): Secrets {
  const usable = allCards(pool).filter((card) => card.type !== 'portal' && mayUse(faction, card));
  const copies = new Map<string, number>();
  const count = (id: string): void => void copies.set(id, (copies.get(id) ?? 0) + 1);
  const training: Record<string, Training> = {};
  spent.forEach(count);
  for (const unit of field) {
    if (!unit) continue;
    count(unit.card);
    training[unit.card] = unit.training;
  }
  const drawCard = (): string => {
    let { id } = pick(random, usable);
    for (let tries = 1; tries < MOST_TRIES && (copies.get(id) ?? 0) >= DECK_LIMITS.copies; tries++) {
      id = pick(random, usable).id;
    }
    count(id);
    return id;
  };
  return {
    hand: times(counts.hand, drawCard),
    deck: times(counts.deck, drawCard).sort(),
    portalCards: times(counts.portalCards, () => pick(random, pool.portals).id).sort(),
    pendants: times(counts.pendants, (index) => ({
      condition: pick(random, CONDITIONS),
      card: index < counts.loaded ? drawCard() : null,
    })),
    training,
  };
}

/** What a portal has done to the figures of the kiumbi on it is public, and the guess agrees with it. */
function guessPortals(pool: Pool, { portals, field }: SeenHero, random: Random): Portal[] {
  const fits = (property: string, seen: Change | null | undefined): boolean => {
    if (!seen) return true;
    const { life, attack } = changeFrom(pool, property);
    return life === seen.life && attack === seen.attack;
  };
  const evident = portals.map(({ property, coveredBy }, index) => {
    const seen = field[index]?.portal;
    return property ?? (seen && !coveredBy ? ROW.find((each) => fits(each, seen)) : undefined);
  });
  const left: string[] = shuffled(random, ROW);
  for (const property of evident) if (property && left.includes(property)) left.splice(left.indexOf(property), 1);

  return portals.map(({ coveredBy, knownTo }, index) => {
    const anyCard = (): string => {
      const fitting = pool.portals.filter(({ id }) => fits(id, field[index]?.portal));
      return pick(random, fitting.length > 0 ? fitting : pool.portals).id;
    };
    return { property: evident[index] ?? (coveredBy ? anyCard() : (left.pop() ?? 'neutral')), coveredBy, knownTo };
  });
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  while (items.length < count) items.push(make(items.length));
  return items;
}
