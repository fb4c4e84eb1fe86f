import { describe, expect } from 'vitest';
import { UNTRAINED } from '../../../src/games/kiumbi/hero.ts';
import { battle, pool } from '../rules/battle.ts';
import { afterClash, itPlaysEach } from './each.ts';

/** The ways to try a kiumbi with this training. South has 10 life and a 2/1; North has a 9/2 and a 1/1. */
function trials(training) {
  const scene = (card, south, north = {}) =>
    battle({
      south: { life: 10, training: { [card]: training }, ...south },
      north: { field: { 1: 'k9-2', 2: 'k1-1' }, ...north },
    });
  const standing = (card, north?) => scene(card, { field: { 1: card, 2: 'k2-1' } }, north);
  const summoned = (card) => scene(card, { hand: [card] }).summon(card, 1);
  return {
    summoned,
    /** Such as "2: 3/1 asleep", for its cost, life and attack. */
    arrival(card) {
      const game = summoned(card);
      return `${8 - game.south.mana}: ${game.figures('south', 1)} ${game.isAsleep('south', 1) ? 'asleep' : 'awake'}`;
    },
    attacking: (card, ...others) => standing(card).attack(1, ...others),
    blockedBy: (card, slot) => standing(card).attack(1).block(slot, 1).fight(),
    /** It meets a blocker that kills any of them. */
    slain: (card) =>
      standing(card, { field: { 1: 'k9-6', 2: 'k2-1' } })
        .attack(1)
        .block(1, 1)
        .fight(),
    isWarded(card) {
      const game = standing(card, { hand: ['lightning'], refill: 6 }).attack();
      return !game.legal('cast').some(({ target }) => target.side === 'south' && target.slot === 1);
    },
  };
}

describe('kiumbi', () => {
  const { arrival, summoned, attacking, blockedBy, slain, isWarded } = trials(UNTRAINED);
  const arrives = (how, more?) => (id) => {
    expect(arrival(id)).toBe(how);
    more?.(id);
  };

  itPlaysEach(pool.kiumbi, {
    'poison-ivy': arrives('2: 3/1 asleep', (id) => expect(blockedBy(id, 1).north.graveyard).toBe(0)),
    crabe: arrives('2: 1/3 awake', (id) => expect(summoned(id).attack(1).fight().north.life).toBe(13)),
    'biting-flora': arrives('3: 3/3 asleep', (id) => expect(attacking(id).fight().south.life).toBe(10)),
    'screaming-mandrake': arrives('4: 4/3 asleep', (id) => expect(summoned(id).isAsleep('north', 1)).toBe(false)),
    threetail: arrives('6: 5/6 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([3, 3])),
    'cave-worm': arrives('3: 4/3 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([2, 6])),
    rockopendra: arrives('2: 2/2 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([0, 7])),
    indrik: arrives('5: 6/5 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([4, 4])),
    wyvernus: arrives('4: 4/4 awake', (id) => expect(summoned(id).attack(1).fight().north.life).toBe(12)),
    'cinder-moth': arrives('1: 1/2 asleep', (id) => expect(slain(id).north.life).toBe(15)),
    'ash-hound': arrives('3: 3/3 awake', (id) => expect(summoned(id).attack(1).fight().north.life).toBe(13)),
    salamander: arrives('3: 3/3 asleep', (id) => expect([summoned(id).north.life, isWarded(id)]).toEqual([15, false])),
    'magma-tortoise': arrives('4: 4/3 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([3, 6])),
    firebird: arrives('5: 4/4 awake', (id) => expect(slain(id).south.life).toBe(12)),
    'stinging-jelly': arrives('2: 2/1 asleep', (id) => expect(blockedBy(id, 1).unit('north', 1)).toBeNull()),
    'reed-heron': arrives('2: 2/2 awake', (id) => expect(summoned(id).attack(1).fight().north.life).toBe(14)),
    'bog-leech': arrives('3: 3/3 asleep', (id) => expect(attacking(id).fight().south.life).toBe(13)),
    'pearl-keeper': arrives('4: 5/3 asleep', (id) => expect(isWarded(id)).toBe(true)),
    kraken: arrives('6: 6/5 asleep', (id) => expect(afterClash(blockedBy(id, 1))).toEqual([4, 4])),
  });
});

describe('K6: each kiumbi’s own skill', () => {
  const { arrival, summoned, attacking, blockedBy, slain, isWarded } = trials({ common: null, own: true });
  const north = (game) => [game.figures('north', 1), game.figures('north', 2)];

  itPlaysEach(pool.kiumbi, {
    'poison-ivy': (id) => expect(blockedBy(id, 1).events('died')).toMatchObject([{ venom: true }]),
    crabe: (id) => expect(afterClash(blockedBy(id, 1))).toEqual([1, 6]),
    'biting-flora': (id) => expect(attacking(id).fight().south.life).toBe(13),
    'screaming-mandrake': (id) => expect([1, 2].map((at) => summoned(id).isAsleep('north', at))).toEqual([true, false]),
    threetail: (id) => expect(north(attacking(id))).toEqual(['8/2', null]),
    'cave-worm': (id) => expect([1, 2].map((slot) => blockedBy(id, slot).south.life)).toEqual([10, 12]),
    rockopendra: (id) => expect(afterClash(blockedBy(id, 1))).toEqual([1, 7]),
    indrik: (id) => expect(north(summoned(id))).toEqual(['8/2', null]),
    wyvernus: (id) => expect(attacking(id).fight().north.life).toBe(10),
    'cinder-moth': (id) => expect(slain(id).events('hurt')).toMatchObject([{ who: { slot: 1 }, amount: 2 }]),
    'ash-hound': (id) => expect(attacking(id, 2).fight().north.life).toBe(16 - 4 - 2),
    salamander: (id) => expect([arrival(id), isWarded(id)]).toEqual(['3: 4/3 asleep', true]),
    'magma-tortoise': (id) => expect(north(slain(id))).toEqual(['9/6', null]),
    firebird: (id) => expect(attacking(id).north.life).toBe(15),
    'stinging-jelly': (id) => expect(slain(id).isAsleep('north', 2)).toBe(true),
    'reed-heron'(id) {
      const { portals } = summoned(id).view('south').heroes.south;
      expect([arrival(id), ...portals.map(({ property }) => property)]).toEqual([
        '2: 2/3 awake',
        ...Array(8).fill('neutral'),
      ]);
    },
    'bog-leech': (id) => expect(arrival(id)).toBe('3: 4/4 asleep'),
    'pearl-keeper': (id) => expect(summoned(id).south.mana).toBe(8 - 4 + 2),
    kraken: (id) => expect([1, 2].map((slot) => summoned(id).unit('north', slot).imprisoned)).toEqual([2, 0]),
  });
});

describe('K6: the common skills', () => {
  const learning = (common) => trials({ common, own: false });

  itPlaysEach(pool.skills, {
    'thick-hide': (id) => expect(learning(id).arrival('k2-2')).toBe('1: 3/2 asleep'),
    'sharp-claws': (id) => expect(learning(id).arrival('k2-2')).toBe('1: 2/3 asleep'),
    'light-sleeper': (id) => expect(learning(id).arrival('k2-2')).toBe('1: 2/2 awake'),
    'spell-ward': (id) => expect(learning(id).isWarded('k2-2')).toBe(true),
  });
});
