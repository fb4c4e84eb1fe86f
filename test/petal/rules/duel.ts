/** Duels with known figures and loaded dice. */
import { expect } from 'vitest';
import { petalContent } from '../../../src/content/petal.ts';
import { occupantOf, SPECTATOR } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { inEveryLanguage } from '../../../src/games/petal/board.ts';
import { petal } from '../../../src/games/petal/game.ts';

export const weaponWithId = (id) => petalContent().weapons.find((each) => each.id === id);
export const servantWithId = (id) => petalContent().servants.find((each) => each.id === id);

/** Its passive effect can change nothing unless its bearer is tired. */
export const PLAIN_WEAPON = {
  ...weaponWithId('dawn-rapier'),
  passive: {
    names: inEveryLanguage('Rest'),
    when: 'survived-cut',
    effects: [{ effect: 'fatigue', on: 'self', amount: -1 }],
  },
};
/** Its power can change nothing unless the challenger is tired at the end of a lap. */
const IDLE_SERVANT = { ...servantWithId('thorn-page'), effect: 'fatigue', amount: -1 };

const entryOf = (name, { npc = false, weapon = PLAIN_WEAPON, ratings }) => ({
  ...{ names: inEveryLanguage(name), npc, weapon },
  ratings: { virtue: 2, attack: 2, defence: 1, special: 3, ...ratings },
});

export function setupWith({ challenger = {}, defender = {}, ...terms } = {}) {
  return {
    terms: { duel: 1, attacks: 'contested', successOn: 5, servant: IDLE_SERVANT, hasStoryteller: true, ...terms },
    duellists: { challenger: entryOf('Iris', challenger), defender: entryOf('Rowan', defender) },
  };
}

/** Dice that show these faces in turn, and then ones. A cut draws its four dice at once. */
export function showing(...faces: number[]) {
  const next = () => (faces.shift() ?? 1) - 1;
  return { below: (bound) => (bound === 6 ** 4 ? next() + 6 * next() + 36 * next() + 216 * next() : next() % bound) };
}

export class Duel {
  /** Those of the last action. */
  events = [];
  last;
  state;
  readonly #random = new Stream('duel');

  /** Each side takes `npc`, `weapon` and `ratings`, and any figure to start from, such as `boxes`. */
  constructor(terms = {}) {
    this.state = petal.setup(setupWith(terms), this.#random).state;
    for (const side of ['challenger', 'defender']) {
      const { npc, weapon, ratings, ...figures } = terms[side] ?? {};
      Object.assign(this.state.fighters[side], figures);
    }
  }

  get challenger() {
    return this.state.fighters.challenger;
  }

  get defender() {
    return this.state.fighters.defender;
  }

  get awaited() {
    return petal.waitingOn(this.state).map(({ seat }) => seat);
  }

  /** `action` may be just its type. */
  act(seat, action, random = this.#random) {
    this.last = this.#apply(seat, action, random);
    expect(this.last.reason).toBeUndefined();
    this.state = this.last.state;
    this.events = this.last.events.map(({ event }) => event);
    return this;
  }

  refusalOf(seat, action) {
    return this.#apply(seat, action, this.#random).reason;
  }

  /** Whoever is to act does each of these in turn, and rolls only sixes against only ones. */
  succeeds(...deeds) {
    for (const deed of deeds) this.act(this.awaited[0], deed, showing(...Array(this.#poolOf(deed)).fill(6)));
    return this;
  }

  /** The same, with only ones against only sixes. */
  fails(...deeds) {
    for (const deed of deeds) {
      this.act(this.awaited[0], deed, showing(...Array(this.#poolOf(deed)).fill(1), ...Array(20).fill(6)));
    }
    return this;
  }

  joinedBy(...names) {
    for (const name of names) this.act(name, { type: 'join', name });
    return this;
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  view(seat?) {
    return petal.view(this.state, seat ? occupantOf(seat) : SPECTATOR);
  }

  #poolOf(deed) {
    return this.#apply(this.awaited[0], deed, showing()).events[0].event.roll?.dice.length ?? 0;
  }

  #apply(seat, action, random) {
    const actor = seat === 'clock' ? { kind: 'clock' } : occupantOf(seat);
    return petal.apply(this.state, actor, typeof action === 'string' ? { type: action } : action, random);
  }
}

export const until = (boxes, steadfast = false) => ({ type: 'plan', plan: { kind: 'until', boxes, steadfast } });
export const INSTINCT = { type: 'plan', plan: { kind: 'instinct' } };
export const adjust = (side, figure, by) => ({ type: 'adjust', change: { side, figure, by } });
