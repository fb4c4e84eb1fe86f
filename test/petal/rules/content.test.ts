import { describe, expect, it } from 'vitest';
import { petalContent } from '../../../src/content/petal.ts';
import { seated } from '../../../src/engine/game.ts';
import { search } from '../../../src/engine/search.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { FIGURES } from '../../../src/games/petal/actions.ts';
import { petal } from '../../../src/games/petal/game.ts';
import { adjust, Duel, servantWithId, weaponWithId } from './duel.ts';

const { weapons, servants, duellists } = petalContent();

/** How far each figure of the challenger (`self`) and the defender (`foe`) moves. */
function changesBy(duel, play) {
  const before = duel.state.fighters;
  play(duel);
  const changes = Object.entries({ self: 'challenger', foe: 'defender' }).flatMap(([who, side]) =>
    FIGURES.map((figure) => [`${who}.${figure}`, duel.state.fighters[side][figure] - before[side][figure]]),
  );
  return Object.fromEntries(changes.filter(([, by]) => by !== 0));
}

const bearing = (id, self = {}, foe = {}) =>
  new Duel({ challenger: { weapon: weaponWithId(id), boxes: 8, ...self }, defender: { boxes: 8, ...foe } });

const WEAPONS = {
  'dawn-rapier': {
    hit: { 'self.spent': 2, 'foe.boxes': 1 },
    miss: { 'self.spent': 2 },
    passive: ['foe', 'fails', 'attack', { 'foe.spent': 3, 'foe.boxes': 1 }],
    power: { 'foe.boxes': 4, 'self.fatigue': 2 },
    bestAt: [{}, { boxes: 9 }],
  },
  'bell-hammer': {
    hit: { 'self.spent': 5, 'foe.boxes': 5 },
    miss: { 'self.spent': 5, 'self.boxes': 2 },
    passive: ['self', 'fails', 'cut', { 'self.spent': 6 }],
    power: { 'foe.spent': 6, 'self.boxes': 2 },
    bestAt: [{ boxes: 0 }, { boxes: 5 }],
  },
  'moon-fan': {
    hit: { 'self.spent': 2, 'self.boxes': -2 },
    miss: { 'self.spent': 2 },
    passive: ['foe', 'fails', 'cut', { 'foe.spent': 5 }],
    power: { 'self.boxes': -5, 'self.lastingDice': -2 },
    bestAt: [{ boxes: 10 }, {}],
  },
  'bramble-whip': {
    hit: { 'self.spent': 2, 'foe.spent': 4 },
    miss: { 'self.spent': 2 },
    passive: ['foe', 'succeeds', 'attack', { 'foe.spent': 3, 'self.boxes': 2, 'foe.dice': -1 }],
    power: { 'foe.boxes': 5, 'self.boxes': 3 },
    bestAt: [{}, {}],
  },
  'autumn-scythe': {
    hit: { 'self.spent': 2, 'foe.boxes': 3, 'self.boxes': 2 },
    miss: { 'self.spent': 2 },
    passive: ['self', 'fails', 'cut', { 'self.spent': 4, 'foe.boxes': 1 }],
    power: { 'foe.boxes': 3, 'self.boxes': -2, 'self.spent': 3 },
    bestAt: [{ boxes: 10 }, { boxes: 7 }],
  },
  'willow-staff': {
    hit: { 'self.spent': 3, 'foe.fatigue': 2, 'foe.boxes': 1 },
    miss: { 'self.spent': 3 },
    passive: ['foe', 'succeeds', 'attack', { 'foe.spent': 3, 'self.boxes': 2, 'self.dice': 1 }],
    power: { 'self.boxes': -3, 'self.lastingDice': 2, 'self.spent': 3 },
    bestAt: [{ boxes: 0 }, { boxes: 1 }],
  },
};

describe.each(weapons.map(({ id }) => id))('P2 %s', (id) => {
  const { hit, miss, passive, power, bestAt } = WEAPONS[id];

  it('has its special attack', () => {
    expect(changesBy(bearing(id), (duel) => duel.succeeds('special'))).toEqual(hit);
    expect(changesBy(bearing(id), (duel) => duel.fails('special'))).toEqual(miss);
  });

  it('has its passive effect, on that outcome alone', () => {
    const [mover, outcome, deed, changes] = passive;
    const start = () => bearing(id, { spent: mover === 'foe' ? 1 : 0 });
    expect(changesBy(start(), (duel) => duel[outcome](deed))).toEqual(changes);
    expect(start()[outcome === 'fails' ? 'succeeds' : 'fails'](deed).told('passive')).toEqual([]);
  });

  it('has its hidden power, and its price', () => {
    expect(changesBy(bearing(id), (duel) => duel.act('gm', { type: 'reveal', side: 'challenger' }))).toEqual(power);
  });

  it('has a position in which the computer prefers its special attack, and one in which it does not', () => {
    const choiceAt = (self, foe) => {
      const { state } = bearing(id, self, foe);
      const actor = seated('challenger');
      const question = { seat: actor.seat, view: petal.view(state, actor), legal: petal.legalActions(state, actor) };
      return search(petal, { ...question, steps: 800 }, new Stream(id)).type;
    };
    expect(choiceAt(...bestAt)).toBe('special');
    expect(choiceAt({}, { boxes: 20 })).toBe('cut');
  });
});

it.each(['moon-fan', 'bramble-whip'])('%s has two tries of its special attack', (id) => {
  expect(bearing(id, {}, { spent: 5 }).fails('special', 'special').refusalOf('challenger', 'special')).toBe(
    'special-spent',
  );
});

it('The Last Leaf leaves the Storyteller a ruling', () => {
  expect(bearing('autumn-scythe').act('gm', { type: 'reveal', side: 'challenger' }).awaited).toContain('gm');
});

describe('servants', () => {
  const SERVANTS = {
    'mirror-bearer': [{ 'self.dice': -2 }, { 'self.dice': -1 }],
    'thorn-page': [{}, { 'self.boxes': 1 }],
    'hour-keeper': [{}, { 'self.spent': 1 }],
    'lantern-child': [{ 'self.dice': 2 }, { 'self.dice': 1 }],
  };

  it.each(servants.map(({ id }) => id))('P7 %s falls on the challenger, within a lap and at its end', (id) => {
    const duel = new Duel({ duel: 2, servant: servantWithId(id), challenger: { spent: 12 } });
    const changes = [8, 4].map((by) => changesBy(duel, () => duel.act('gm', adjust('defender', 'spent', by))));
    expect(changes).toEqual([8, 4].map((by, index) => ({ ...SERVANTS[id][index], 'foe.spent': by })));
    expect(duel.state.questions).toHaveLength(id === 'hour-keeper' ? 1 : 0);
  });
});

it('has six weapons, four servants, and a duellist for each weapon, all within one die of each other', () => {
  expect([weapons.length, servants.length]).toEqual([6, 4]);
  expect(duellists.map(({ weapon }) => weapon)).toEqual(weapons.map(({ id }) => id));
  for (const skill of ['attack', 'defence', 'special']) {
    const pools = duellists.map(({ ratings }) => ratings.virtue + ratings[skill]);
    expect(Math.max(...pools) - Math.min(...pools)).toBeLessThanOrEqual(1);
  }
});
