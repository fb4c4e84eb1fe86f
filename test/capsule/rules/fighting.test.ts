import { describe, expect, test } from 'vitest';
import { attackCover, destinations } from '../../../src/games/capsule/reach.ts';
import { expectedDamage } from '../../../src/games/capsule/stats.ts';
import { position } from './position.ts';

const patterns = (move, attack) => ({ move: { pattern: move, cost: 10 }, attack: { pattern: attack, cost: 20 } });

describe('patterns', () => {
  test.each([
    ['+ 2', 'b4 c4 d2 d3 d5 d6 e4 f4'],
    ['x 2', 'b2 b6 c3 c5 e3 e5 f2 f6'],
    [':: 2', 'b2 b4 b6 c3 c4 c5 d2 d3 d5 d6 e3 e4 e5 f2 f4 f6'],
  ])('C10: "%s" leads from d4 to %s', (pattern, squares) => {
    expect(
      position({ south: { d4: patterns(pattern, '+ 1') } })
        .listed('move', 'd4')
        .join(' '),
    ).toBe(squares);
  });

  test.each([
    [':: 2', 'e6'],
    [':: 2', 'd7'],
    [':: 2', 'd4'],
    ['+ 2', 'e5'],
    ['x 2', 'd5'],
  ])('C10: "%s" does not lead from d4 to %s', (pattern, to) => {
    const start = position({ south: { d4: patterns(pattern, pattern) } });
    for (const verb of ['move', 'attack']) {
      expect(start.refusal(`${verb} d4 ${to}`)).toEqual({ reason: 'out-of-pattern', from: 'd4', to, pattern });
    }
  });

  test('E2: "+ 2" gives eight moves, and "x 1" threatens the four corners', () => {
    const start = position({ south: { d4: patterns('+ 2', 'x 1') } });
    expect(start.listed('move', 'd4')).toHaveLength(8);
    expect(attackCover(start.view(), start.at('d4')).sort()).toEqual(['c3', 'c5', 'e3', 'e5']);
  });

  test('E3: ":: 1" gives eight moves, and "x 4" hits four squares off unless a piece is between', () => {
    const south = { c3: patterns(':: 1', 'x 4') };
    const clear = position({ south, north: { g7: {} } });
    expect(clear.listed('move', 'c3')).toHaveLength(8);
    expect(clear.play('attack c3 g7').hp('g7')).toBe(1000);
    expect(position({ south, north: { e5: {}, g7: {} } }).listed('attack', 'c3')).toEqual(['e5']);
  });
});

describe('what is in the way', () => {
  test.each([
    ['an obstacle', { terrain: { d4: 'tree' } }, { reason: 'blocked-by-terrain', terrain: 'tree' }],
    ['a friend', { south: { d4: {} } }, { reason: 'blocked-by-piece', piece: 'monster' }],
    ['an enemy Symbol', { north: { d4: 'symbol' } }, { reason: 'blocked-by-piece', piece: 'symbol' }],
    ['a capsule', { north: { d4: { capsule: 'closed' } } }, { reason: 'blocked-by-piece', piece: 'capsule' }],
  ])('C11 C4: %s stops moves and attacks', (_, spec, refusal) => {
    const start = position({ ...spec, south: { d3: {}, ...spec.south }, north: { d6: {}, ...spec.north } });
    for (const step of ['move d3 d4', 'move d3 d5', 'attack d3 d6']) {
      expect(start.refusal(step)).toEqual({ ...refusal, square: 'd4' });
    }
  });

  test('C11: a diagonal slips between two obstacles', () => {
    const start = position({ terrain: { c4: 'stone', d3: 'stone' }, south: { c3: {} }, north: { e5: {} } });
    expect(start.play('attack c3 e5', 'move c3 d4').hp('e5')).toBe(1000);
  });

  test('C11: an attack needs an enemy, and never hits its own side', () => {
    const start = position({ south: { c3: {}, c4: {} } });
    expect(start.refusal('attack c3 c4')).toEqual({ reason: 'own-side', square: 'c4' });
    expect(start.refusal('attack c3 d4')).toEqual({ reason: 'no-target', square: 'd4', terrain: 'cement' });
    expect(start.listed('attack', 'c3')).toEqual([]);
  });
});

describe('damage', () => {
  test('C12: it is ATK less DEF, and nothing comes back', () => {
    const after = position({ south: { c3: { atk: 1300 } }, north: { c4: { def: 400, atk: 5000 } } }).play(
      'attack c3 c4',
    );
    expect([after.hp('c3'), after.hp('c4')]).toEqual([2000, 1100]);
    const target = { kind: 'monster', seat: 'north', at: 'c4', monster: 'plain-c4' };
    expect(after.events()).toEqual([
      { type: 'attacked', piece: { kind: 'monster', seat: 'south', at: 'c3', monster: 'plain-c3' }, target, cost: 20 },
      { type: 'damaged', piece: target, amount: 900, hp: 1100, cause: 'attack' },
    ]);
  });

  test('C12: a DEF above the ATK neither hurts nor heals', () => {
    expect(
      position({ south: { c3: {} }, north: { c4: { def: 1500 } } })
        .play('attack c3 c4')
        .hp('c4'),
    ).toBe(2000);
  });

  test('C12: the bonus comes from the square of the attacker, not of the defender', () => {
    const pieces = { south: { c3: { type: 'aqua' } }, north: { c4: {} } };
    expect(
      position({ terrain: { c3: 'water' }, ...pieces })
        .play('attack c3 c4')
        .hp('c4'),
    ).toBe(800);
    expect(
      position({ terrain: { c4: 'water' }, ...pieces })
        .play('attack c3 c4')
        .hp('c4'),
    ).toBe(1000);
  });

  test('C12 E4: 2000 ATK on 500 DEF does 1500, the end of a monster with 1000 HP', () => {
    const start = position({ south: { c3: { atk: 2000 } }, north: { c4: { def: 500, hp: 1000 }, h7: {} } });
    const after = start.play('attack c3 c4');
    expect(after.events('damaged', 'destroyed')).toMatchObject([
      { amount: 1500, hp: 0 },
      { type: 'destroyed', cause: 'attack' },
    ]);
    expect(after.at('c4')).toBeUndefined();
    expect(after.view().fallen).toEqual([{ seat: 'north', monster: 'plain-c4' }]);
  });
});

describe('a closed capsule', () => {
  const facing = (held) => position({ south: { c5: {} }, north: { c7: { ...held, capsule: 'closed' } } });

  test('C4: only its owner sees what it holds', () => {
    const start = facing({ is: 'tomb-king' });
    const seen = (view) => view.pieces.find(({ at }) => at === 'c7');
    expect(seen(start.view('north'))).toMatchObject({ monster: 'tomb-king', capsule: 'closed' });
    expect(seen(start.view('south'))).toEqual({ kind: 'capsule', seat: 'north', at: 'c7' });
    expect(start.view()).toEqual(facing({ is: 'dew-frog' }).view());
  });

  test('C4: it neither moves, attacks nor uses an ability', () => {
    const start = facing({ is: 'tomb-king' }).play('end');
    for (const step of ['move c7 c6', 'attack c7 c5', 'ability c7 c7']) {
      expect(start.refusal(step)).toEqual({ reason: 'not-summoned', square: 'c7', cost: 60 });
    }
  });

  test('C4: attacked, its monster is shown and hurt, and has still to be summoned', () => {
    const after = facing({ def: 300 }).play('attack c5 c7');
    expect(after.events()).toMatchObject([
      { type: 'attacked', target: { kind: 'capsule' } },
      { type: 'shown', piece: { monster: 'plain-c7' } },
      { type: 'damaged', amount: 700 },
    ]);
    expect(after.view().pieces).toContainEqual(expect.objectContaining({ at: 'c7', capsule: 'shown', hp: 1300 }));
    expect(after.play('end').refusal('move c7 c6')?.reason).toBe('not-summoned');
    expect(after.play('end', 'summon c7', 'move c7 c6').hp('c6')).toBe(1300);
  });

  test('C4: an attack that does no damage shows it too', () => {
    expect(facing({ def: 2000 }).play('attack c5 c7').at('c7').capsule).toBe('shown');
  });

  test('an attack on it cannot be undone, though one on a known monster can', () => {
    const after = facing({ hp: 5000 }).play('attack c5 c7');
    expect(after.freeToUndo).toBe(false);
    expect(after.play('end', 'summon c7', 'end', 'move c5 c6', 'attack c6 c7').freeToUndo).toBe(true);
  });
});

describe('questions about a view', () => {
  test('the expected damage counts DEF, and is unknown against a closed capsule', () => {
    const start = position({
      terrain: { d4: 'metal', c4: 'doll', c3: 'button' },
      south: { d4: { type: 'machine', atk: 1500 } },
      north: { d5: { def: 300 }, e5: { capsule: 'closed' }, e4: 'symbol' },
    });
    const against = (square) => expectedDamage(start.view('south'), start.at('d4'), square);
    expect(['d5', 'e5', 'e4', 'c4', 'c3'].map(against)).toEqual([1400, null, 1700, 700, 0]);
  });

  test('reach is given for a closed capsule, with no AP, on the turn of the other side', () => {
    const start = position({
      active: 'north',
      terrain: { b3: 'tree', d3: 'button' },
      south: { c2: { ...patterns('+ 1', 'x 2'), capsule: 'closed' }, b1: {} },
      north: { c3: {}, d1: {} },
    });
    const view = { ...start.view('south'), ap: { south: 0, north: 0 } };
    expect(destinations(view, start.at('c2')).sort()).toEqual(['b2', 'c1', 'd2']);
    expect(attackCover(view, start.at('c2')).sort()).toEqual(['d1', 'd3']);
  });
});
