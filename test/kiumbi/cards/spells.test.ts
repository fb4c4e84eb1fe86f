import { describe, expect } from 'vitest';
import { battle, pool } from '../rules/battle.ts';
import { afterClash, itPlaysEach } from './each.ts';

/** South has a 5/2 and a 2/1; North has a 4/3 and a 2/2. */
const holding = (card, south = {}, north = {}) =>
  battle({
    south: { field: { 1: 'k5-2', 2: 'k2-1' }, hand: [card], ...south },
    north: { field: { 1: 'k4-3', 2: 'k2-2' }, ...north },
  });
const clash = (game) => afterClash(game.attack(1).block(1, 1).fight());
/** The rounds, from this one, in which North's first kiumbi can do nothing. */
function roundsOut(game) {
  const isOut = () => game.isAsleep('north', 1) || game.unit('north', 1).imprisoned > 0;
  let rounds = 0;
  for (; isOut(); rounds++) game.pass();
  return rounds;
}

describe('spells', () => {
  itPlaysEach(pool.spells, {
    heal(id) {
      const game = holding(id).cast(id, 'south', 1).attack(1).block(1, 1).fight();
      expect(game.events('healed')).toMatchObject([{ amount: 3, life: 5 }]);
    },
    'damage-boost': (id) => expect(clash(holding(id).cast(id, 'south', 1))).toEqual([2, 0]),
    'life-boost': (id) => expect(clash(holding(id).cast(id, 'south', 1))).toEqual([4, 2]),
    'far-sight'(id) {
      const game = holding(id, { deck: ['crabe'] }, { portals: { 5: 'harmful' } }).cast(id, 'north', 5);
      const seenBy = (side) => game.view(side).heroes.north.portals[4].property;
      expect([seenBy('south'), seenBy('north'), game.south.hand]).toEqual(['harmful', null, ['crabe']]);
    },
    lightning(id) {
      expect(holding(id).cast(id, 'north', 1).figures('north', 1)).toBe('1/3');
      expect(holding(id).cast(id, 'north').north.life).toBe(13);
    },
    sleep: (id) => expect(roundsOut(holding(id).cast(id, 'north', 1))).toBe(2),
    'graveyard-grass'(id) {
      expect(holding(id, { life: 9, graveyard: 4 }).cast(id).south).toMatchObject({ life: 13, graveyard: 0 });
    },
    rockfall(id) {
      const game = holding(id).cast(id);
      expect([game.figures('north', 1), game.figures('north', 2), game.figures('south', 2)]).toEqual([
        '2/3',
        null,
        '2/1',
      ]);
    },
    'underground-spring'(id) {
      expect(holding(id, { mana: 2 }).cast(id, 'south').south.mana).toBe(5);
      expect(holding(id).cast(id, 'north').events('mana-burnt')).toMatchObject([{ side: 'north', excess: 3 }]);
    },
    'stone-prison': (id) => expect(roundsOut(holding(id).cast(id, 'north', 1))).toBe(4),
    fireball(id) {
      expect(holding(id).cast(id, 'north', 1).unit('north', 1)).toBeNull();
      expect(holding(id).refusal({ type: 'cast', card: id, target: { side: 'north' } })).toBeDefined();
    },
    kindle(id) {
      const game = holding(id, { field: { 1: { card: 'k5-2', resting: 'arrived', lulled: 2 } } });
      expect(game.cast(id, 'south', 1).attack(1).fight().north.life).toBe(14);
    },
    'war-blaze': (id) => expect(holding(id).cast(id).attack(1, 2).fight().north.life).toBe(16 - 3 - 2),
    undertow(id) {
      const game = holding(id).cast(id, 'north', 1);
      expect([game.figures('north', 1), roundsOut(game)]).toEqual(['2/3', 2]);
    },
    'warm-rain': (id) => expect(holding(id, { life: 9 }).cast(id).south.life).toBe(12),
    'sea-fog': (id) => expect(clash(holding(id).cast(id))).toEqual([4, 2]),
  });
});
