/** What the conformance suite needs to know about Kiumbi's rules. */
import { pick, shuffled } from '../../../src/engine/random.ts';
import { SIDES, SLOTS } from '../../../src/games/kiumbi/places.ts';
import { CONDITIONS } from '../../../src/games/kiumbi/view.ts';

const ids = (cards) => cards.map(({ id }) => id);

export function strayActions({ pool, heroes }, random) {
  const anyCard = ['no-such-card', ...ids([...pool.kiumbi, ...pool.spells, ...pool.portals])];
  const held = SIDES.flatMap((side) => [...heroes[side].hand, ...heroes[side].portalCards]);
  const card = () => pick(random, random.below(5) > 0 && held.length > 0 ? held : anyCard);
  const slot = () => random.below(SLOTS.length + 2);
  const side = () => pick(random, SIDES);
  const taken = SLOTS.filter((each) => SIDES.some((half) => heroes[half].field[each - 1]));
  const busy = () => (taken.length > 0 ? pick(random, taken) : slot());
  return [
    { type: 'pick', card: card() },
    { type: 'pick-suggested' },
    { type: 'return', card: card() },
    { type: 'return-last' },
    { type: 'portal', card: card(), side: side(), slot: slot() },
    { type: 'summon', card: card(), slot: slot() },
    { type: 'cast', card: card() },
    { type: 'cast', card: card(), target: { side: side() } },
    { type: 'cast', card: card(), target: { side: side(), slot: slot() } },
    { type: 'cast', card: card(), target: { side: side(), slot: busy() } },
    { type: 'load', card: card(), pendant: pick(random, CONDITIONS) },
    { type: 'attack', slots: [busy(), pick(random, [busy, slot])()].sort((one, other) => one - other) },
    { type: 'attack', slots: [] },
    { type: 'block', blocker: busy(), attacker: busy() },
    { type: 'fight' },
  ];
}

/** Another hand, deck, portal cards, pendants and skills for each hero but the viewer's, and other unknown portals. */
export function changeSecrets(state, viewer, random) {
  const { pool } = state;
  const cards = ids([...pool.kiumbi, ...pool.spells]);
  const anyCard = () => pick(random, cards);
  const anyPortal = () => pick(random, pool.portals).id;
  const changed = (side) => {
    const hero = state.heroes[side];
    const portals = hero.portals.map((portal) => {
      if (portal.knownTo.includes(viewer.seat)) return portal;
      return { ...portal, property: portal.coveredBy ? anyPortal() : pick(random, ['neutral', 'helpful', 'harmful']) };
    });
    if (viewer.seat === side) return { ...hero, portals };
    return {
      ...hero,
      portals,
      hand: hero.hand.map(anyCard),
      deck: hero.deck.map(anyCard).sort(),
      portalCards: hero.portalCards.map(anyPortal).sort(),
      pendants: shuffled(random, hero.pendants).map(({ card }) => ({
        condition: pick(random, CONDITIONS),
        card: card && anyCard(),
      })),
      training: { [pick(random, pool.kiumbi).id]: { common: pick(random, pool.skills).id, own: true } },
    };
  };
  return { ...state, heroes: { south: changed('south'), north: changed('north') } };
}

const PASSING = ['hurt', 'enchanted', 'hero-hurt', 'hero-healed', 'portal-acted', 'portal-changed', 'cast', 'summoned'];

/**
 * What a portal does to the figures is public (K10), as is a pendant's going off and the card that it plays (K16).
 * A view does not keep them, since wounds heal and spells end with the round.
 */
export function disclosedBy(events) {
  return events.map((event) => (PASSING.includes(event.type) || event.type.startsWith('pendant-f') ? event : 0));
}
