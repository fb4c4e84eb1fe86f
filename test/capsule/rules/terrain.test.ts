import { describe, expect, test } from 'vitest';
import { atkOf, terrainBonus } from '../../../src/games/capsule/stats.ts';
import { named, position, withId } from './position.ts';

describe('bonuses', () => {
  test.each([
    ['C13', 'cement', { type: 'aqua', attribute: 'earth' }, 0],
    ['C14', 'water', { type: 'aqua' }, 200],
    ['C14', 'water', { type: 'fish', attribute: 'water' }, 0],
    ['C15', 'grass', { type: 'plant' }, 200],
    ['C15', 'grass', { attribute: 'earth' }, 0],
    ['C18', 'dry-earth', { attribute: 'earth' }, 200],
    ['C18', 'dry-earth', { type: 'rock' }, 0],
    ['C18', 'sand', { attribute: 'earth' }, 100],
    ['C18', 'sand', {}, 0],
    ['C19', 'blood', { type: 'zombie' }, 200],
    ['C19', 'blood', { names: { ...named('Leech'), es: 'Bicho VAMPÍRICO' } }, 200],
    ['C19', 'blood', { names: { ...named('Leech'), ru: 'Вампирша' } }, 200],
    ['C19', 'blood', { type: 'zombie', names: named('Vampire') }, 200],
    ['C19', 'blood', { type: 'fiend', attribute: 'dark' }, 0],
    ...['aqua', 'sea-serpent', 'fish'].flatMap((type) => [
      ['C22', 'clear-water', { type }, 100],
      ['C22', 'dark-water', { type }, 200],
    ]),
    ['C22', 'clear-water', { attribute: 'water' }, 0],
    ['C22', 'dark-water', { attribute: 'water' }, 0],
    ['C25', 'metal', { type: 'machine' }, 200],
    ['C25', 'metal', { type: 'thunder' }, 0],
  ])('%s: %s gives %j a bonus of %i', (_, terrain, monster, bonus) => {
    const start = position({ terrain: { c3: terrain }, south: { c3: monster }, north: { c4: {} } });
    expect(start.play('attack c3 c4').hp('c4')).toBe(1000 - bonus);
    expect(atkOf(start.view(), start.at('c3'))).toBe(1000 + bonus);
    expect(terrainBonus(withId(start.state.monsters, 'plain-c3'), terrain)).toBe(bonus);
  });
});

describe('obstacles', () => {
  test.each([
    ['C16', 'tree'],
    ['C16', 'stone'],
    ['C21', 'doll'],
    ['C26', 'button'],
    ['C27', 'electric-machine'],
    ['C28', 'desert-monster'],
  ])('%s: nothing stands on a %s or passes it, not even a WIND monster', (_, terrain) => {
    const start = position({ terrain: { c4: terrain }, south: { c3: { attribute: 'wind' } }, north: { c6: {} } });
    for (const step of ['move c3 c4', 'move c3 c5', 'attack c3 c6']) {
      expect(start.refusal(step)).toEqual({ reason: 'blocked-by-terrain', square: 'c4', terrain });
    }
  });

  test.each(['tree', 'stone', 'desert-monster'])('C16 C28: a %s cannot be attacked', (terrain) => {
    const start = position({ terrain: { c4: terrain }, south: { c3: {} } });
    expect(start.refusal('attack c3 c4')).toEqual({ reason: 'no-target', square: 'c4', terrain });
  });
});

describe('the doll', () => {
  const curse = (attacker, north, seed?) =>
    position({ seed, terrain: { c3: 'blood', c4: 'doll' }, south: { c3: attacker }, north }).play('attack c3 c4');

  test('C21 E6: a Zombie of 1400 ATK on blood takes 600 from an enemy monster, whatever its DEF', () => {
    const after = curse({ type: 'zombie', atk: 1400 }, { g7: { def: 900 } });
    expect(after.hp('g7')).toBe(1400);
    expect(after.events()).toMatchObject([
      { type: 'attacked-fixture', fixture: 'doll', at: 'c4' },
      { type: 'damaged', cause: 'doll', amount: 600 },
    ]);
    expect(after.freeToUndo).toBe(false);
  });

  test('C21: any enemy monster may be the victim, even in its capsule, but never the Symbol', () => {
    const north = { f7: {}, g7: { capsule: 'closed' } };
    const victims = Array.from(
      { length: 30 },
      (_, seed) => curse({ atk: 1500 }, north, `${seed}`).events('damaged')[0],
    );
    expect(new Set(victims.map(({ piece }) => piece.monster))).toEqual(new Set(['plain-f7', 'plain-g7']));
  });

  test('C21: it outlasts any blow', () => {
    const after = curse({ atk: 9000 }, { f7: {}, g7: {} });
    expect(after.play('end', 'end', 'attack c3 c4').state.fallen).toHaveLength(2);
  });

  test('C21: 1000 ATK does not get through, so nobody is drawn or shown', () => {
    const after = curse({ atk: 1000 }, { g7: { capsule: 'closed' } });
    expect(after.events().map(({ type }) => type)).toEqual(['attacked-fixture', 'doll-unharmed']);
    expect(after.freeToUndo).toBe(true);
  });
});

describe('the power plant', () => {
  test('C26: every button flips the one switch, and high voltage is harmless while it is off', () => {
    const start = position({ terrain: { c3: 'voltage', c4: 'button', d3: 'button' }, south: { c3: {} } });
    expect(start.view().buttonOn).toBe(true);
    const off = start.play('attack c3 c4', 'end', 'end');
    expect([off.view().buttonOn, off.hp('c3')]).toEqual([false, 2000]);
    const on = off.play('attack c3 d3', 'end');
    expect(on.events('button-switched')).toEqual([{ type: 'button-switched', on: true }]);
    expect(on.hp('c3')).toBe(1500);
  });

  test('C27: the electric machine gives a Thunder monster 300 HP, past its starting HP', () => {
    const after = position({ terrain: { c4: 'electric-machine' }, south: { c3: { type: 'thunder' } } }).play(
      'attack c3 c4',
    );
    expect(after.hp('c3')).toBe(2300);
    expect(after.events('healed')).toMatchObject([{ amount: 300, hp: 2300, cause: 'electric-machine' }]);
  });

  test('C27: no other monster can attack it', () => {
    const start = position({ terrain: { c4: 'electric-machine' }, south: { c3: { type: 'machine' } } });
    expect(start.refusal('attack c3 c4')).toEqual({ reason: 'thunder-only', square: 'c4' });
  });
});

describe('a precipice', () => {
  const brink = (piece) => position({ terrain: { c4: 'precipice' }, south: { c3: piece, h2: {} }, north: { c6: {} } });

  test.each([{}, 'symbol'])('C30 C32: %j may step in, and is destroyed at once', (piece) => {
    expect(brink(piece).listed('move', 'c3')).toContain('c4');
    const after = brink(piece).play('move c3 c4');
    expect(after.at('c4')).toBeUndefined();
    expect(after.events('destroyed')).toMatchObject([{ piece: { at: 'c4' }, cause: 'precipice' }]);
  });

  test('C30: an attack crosses it, and a walker does not', () => {
    expect(brink({}).play('attack c3 c6').hp('c6')).toBe(1000);
    expect(brink({}).refusal('move c3 c5')).toEqual({
      reason: 'blocked-by-terrain',
      square: 'c4',
      terrain: 'precipice',
    });
    expect(brink({}).listed('move', 'c3')).not.toContain('c5');
  });

  test('C30: a WIND monster crosses it, hovers over it, and can be attacked there', () => {
    const start = brink({ attribute: 'wind' });
    expect(start.play('move c3 c5').hp('c5')).toBe(2000);
    expect(start.play('move c3 c4', 'end', 'attack c6 c4').hp('c4')).toBe(1000);
  });
});
