/** Small battles, set out by hand. South attacks unless a test says otherwise, and every portal is neutral. */
import { kiumbiContent } from '../../../src/content/kiumbi.ts';
import { eventsFor, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { kiumbi } from '../../../src/games/kiumbi/game.ts';
import { NEW_FIGURES, newHero, UNTRAINED } from '../../../src/games/kiumbi/hero.ts';
import { bySide, SLOTS } from '../../../src/games/kiumbi/places.ts';
import { factionOf } from '../../../src/games/kiumbi/pool.ts';
import { DEFAULT_OPTIONS, entrantOf } from '../../../src/games/kiumbi/setup.ts';
import { attackOf, isAsleep, lifeOf, newUnit } from '../../../src/games/kiumbi/units.ts';
import { frozen } from '../../conformance/walk.ts';

export const pool = kiumbiContent();

export const named = (name) => ({ en: name, fr: name, es: name, ru: name });

/** Kiumbi such as `k2-3`, with 2 life and 3 attack and a cost of 1, so that tuning our cards breaks no rule's test. */
const plain = [1, 2, 3, 4, 5, 9].flatMap((life) =>
  [0, 1, 2, 3, 6].map((attack) => {
    const id = `k${life}-${attack}`;
    return { id, names: named(id), icon: 'crab', cost: 1, life, attack };
  }),
);
const testPool = { ...pool, kiumbi: [...pool.kiumbi, ...plain] };

export function starterSetup({ south = 'forest', north = 'earth', starter = null, ...options } = {}) {
  const entrant = (id) => entrantOf(newHero(factionOf(pool, id)), factionOf(pool, id).deck);
  const heroes = { south: entrant(south), north: entrant(north) };
  return { pool, options: { ...DEFAULT_OPTIONS, ...options }, heroes, starter };
}

export class Battle {
  /** Those of the last action. */
  told = [];
  applied;
  /** Dice and draws show these faces first. */
  faces = [];
  /** The size of every die rolled, and of every deck drawn from. */
  bounds = [];

  constructor(public state) {}

  static from(setup, seed = 'battle') {
    return new Battle(kiumbi.setup(setup, new Stream(seed)).state);
  }

  #stream = new Stream('battle');
  #random = {
    below: (bound) => {
      this.bounds.push(bound);
      return this.faces.length > 0 ? this.faces.shift() - 1 : this.#stream.below(bound);
    },
  };

  get awaited() {
    return kiumbi.waitingOn(this.state).map(({ seat }) => seat);
  }
  get south() {
    return this.state.heroes.south;
  }
  get north() {
    return this.state.heroes.north;
  }

  act(action, side = this.awaited[0]) {
    const applied = kiumbi.apply(frozen(this.state), seated(side), action, this.#random);
    if (!applied.ok) throw new Error(`${JSON.stringify(action)} was refused: ${applied.reason}`);
    Object.assign(this, { applied, state: applied.state, told: applied.events });
    return this;
  }
  /** The reason, or nothing if it would be allowed. */
  refusal(action, side = this.awaited[0]) {
    return kiumbi.apply(this.state, seated(side), action, new Stream('refusal')).reason;
  }
  legal(type, side = this.awaited[0]) {
    return kiumbi.legalActions(this.state, seated(side)).filter((action) => action.type === type);
  }

  summon(card, slot) {
    return this.act({ type: 'summon', card, slot });
  }
  cast(card, side?, slot?) {
    return this.act({ type: 'cast', card, target: side && { side, slot } });
  }
  cover(card, side, slot) {
    return this.act({ type: 'portal', card, side, slot });
  }
  attack(...slots) {
    return this.act({ type: 'attack', slots });
  }
  block(blocker, attacker) {
    return this.act({ type: 'block', blocker, attacker });
  }
  fight() {
    return this.act({ type: 'fight' });
  }
  /** Harmless actions, until this many more rounds have begun. */
  pass(rounds = 1) {
    const until = this.state.round + rounds;
    while (this.state.round < until && !this.state.result) this.act(kiumbi.waitingOn(this.state)[0].harmless);
    return this;
  }

  view(side?) {
    return kiumbi.view(this.state, side ? seated(side) : SPECTATOR);
  }
  /** What a side, or else a spectator, was told of the last action. */
  events(type?, side?) {
    return eventsFor(side ? seated(side) : SPECTATOR, this.told).filter((event) => !type || event.type === type);
  }
  unit(side, slot) {
    return this.state.heroes[side].field[slot - 1];
  }
  /** "life/attack", or null for an empty portal. */
  figures(side, slot) {
    const unit = this.unit(side, slot);
    return unit && `${lifeOf(unit)}/${attackOf(unit)}`;
  }
  isAsleep(side, slot) {
    return isAsleep(this.unit(side, slot));
  }
}

/**
 * A hero's `field` and `portals` are given by slot. Kiumbi are awake. Each hero has 8 mana, far from burning, and a
 * portal card, so that it is always asked.
 */
export function battle({ south = {}, north = {}, options = {}, cards = {}, ...rest } = {}) {
  const content = { ...testPool };
  for (const [list, items] of Object.entries(cards)) content[list] = [...content[list], ...items];
  const { state } = kiumbi.setup({ ...starterSetup({ starter: 'south', ...options }), pool: content }, new Stream(''));
  const heroes = bySide((side) => {
    const { field = {}, portals = {}, figures = {}, ...given } = { south, north }[side];
    const unit = (spec) => {
      const { card, ...changes } = typeof spec === 'string' ? { card: spec } : spec;
      return { ...newUnit(content, card, given.training?.[card] ?? UNTRAINED, 0), resting: null, ...changes };
    };
    return {
      ...state.heroes[side],
      mana: 8,
      deck: [],
      portalCards: ['war-totem'],
      figures: { ...NEW_FIGURES, ...figures },
      field: SLOTS.map((slot) => (field[slot] ? unit(field[slot]) : null)),
      portals: SLOTS.map((slot) => {
        const property = portals[slot] ?? 'neutral';
        const isCard = content.portals.some(({ id }) => id === property);
        return { property, coveredBy: isCard ? side : null, knownTo: isCard ? [side] : [] };
      }),
      ...given,
    };
  });
  return new Battle({ ...state, phase: 'turn', round: 1, heroes, ...rest });
}
