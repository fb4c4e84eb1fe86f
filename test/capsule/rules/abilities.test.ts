import { describe, expect, test } from 'vitest';
import { atkOf, defOf } from '../../../src/games/capsule/stats.ts';
import { type PositionSpec, position } from './position.ts';

/** A monster with this ability stands on c3. */
function withAbility(effect, amount, spec: PositionSpec = {}, { range = ':: 3', ...user } = {}) {
  return position({ ...spec, south: { c3: { ...user, ability: { effect, amount, cost: 10, range } }, ...spec.south } });
}

describe('heal', () => {
  test('it gives HP back to a friend, the Symbol or the monster itself, up to the starting HP', () => {
    const south = { c4: { hpLeft: 1000 }, d3: { is: 'symbol', hpLeft: 2900 }, b3: {} };
    const start = withAbility('heal', 500, { south }, { hpLeft: 1 });
    expect(start.listed('ability', 'c3')).toEqual(['c3', 'c4', 'd3']);
    expect(start.play('ability c3 c4').hp('c4')).toBe(1500);
    expect(start.play('ability c3 c3').hp('c3')).toBe(501);
    expect(start.play('ability c3 d3').events('healed')).toMatchObject([{ amount: 100, hp: 3000, cause: 'heal' }]);
    expect(start.refusal('ability c3 b3')).toEqual({ reason: 'unhurt', square: 'b3' });
  });
});

describe('shield', () => {
  test('it adds DEF through the enemy’s turn, and no longer', () => {
    const shielded = withAbility('shield', 600, { north: { c4: {} } }, { def: 100 }).play('ability c3 c3', 'end');
    expect(defOf(shielded.view(), shielded.at('c3'))).toBe(700);
    const once = shielded.play('attack c4 c3');
    expect(once.hp('c3')).toBe(1700);
    expect(once.play('end', 'end', 'attack c4 c3').hp('c3')).toBe(800);
  });

  test('it can cover the Symbol', () => {
    const start = withAbility('shield', 600, { south: { d3: 'symbol' }, north: { d4: {} } });
    expect(start.play('ability c3 d3', 'end', 'attack d4 d3').hp('d3')).toBe(2600);
  });
});

describe('boost', () => {
  const start = withAbility('boost', 400, { south: { d3: {} }, north: { d4: {} } });

  test('it adds ATK until the turn ends', () => {
    const boosted = start.play('ability c3 d3');
    expect(boosted.play('attack d3 d4').hp('d4')).toBe(600);
    const next = boosted.play('end');
    expect(atkOf(next.view(), next.at('d3'))).toBe(1000);
  });

  test('the Symbol has no ATK to add to', () => {
    expect(start.refusal('ability c3 a1')).toEqual({ reason: 'nothing-to-boost', square: 'a1' });
  });
});

describe('push and pull', () => {
  test.each([
    ['push', 'd4', {}, 'f6'],
    ['push', 'c4', { c6: 'tree' }, 'c5'],
    ['push', 'b3', {}, 'a3'],
    ['push', 'c4', { c5: 'whirlpool' }, 'c6'],
    ['pull', 'f3', {}, 'd3'],
    ['pull', 'e5', {}, 'd4'],
  ])('a %s of 2 takes an enemy on %s, with %j, to %s', (effect, from, terrain, to) => {
    const after = withAbility(effect, 2, { terrain, north: { [from]: {} } }).play(`ability c3 ${from}`);
    expect(after.at(to)).toMatchObject({ seat: 'north', hp: 2000 });
    expect(after.events('displaced')).toMatchObject([{ piece: { at: from }, to, cause: effect }]);
    expect(after.view().trail.current).toEqual([
      { type: 'ability', seat: 'south', from: 'c3', to: from, effect },
      { type: effect, seat: 'north', from, to },
    ]);
    expect(after.freeToUndo).toBe(true);
  });

  test('C30: the first precipice on the way takes all but a WIND monster', () => {
    const pushed = (enemy) =>
      withAbility('push', 2, { terrain: { c5: 'precipice' }, north: { c4: enemy } }).play('ability c3 c4');
    expect(pushed({}).events('destroyed')).toMatchObject([{ piece: { at: 'c5' }, cause: 'precipice' }]);
    expect(pushed({ attribute: 'wind' }).hp('c6')).toBe(2000);
  });

  test.each(['push', 'pull'])('a %s is refused when the enemy has nowhere to go', (effect) => {
    const start = withAbility(effect, 2, { north: { c4: {}, c5: {} } });
    expect(start.refusal('ability c3 c4')).toEqual({ reason: 'no-room', square: 'c4', effect });
  });
});

describe('blast and drain', () => {
  test.each(['blast', 'drain'])('a %s ignores DEF, and counts as damage dealt', (effect) => {
    const after = withAbility(effect, 300, { north: { c5: { def: 900 } } }).play('ability c3 c5');
    expect(after.events('damaged', 'healed')).toMatchObject([{ amount: 300, hp: 1700, cause: effect }]);
    expect(after.view().damageDealt).toEqual({ south: 300, north: 0 });
  });

  test.each([
    [1000, 2000, 1300],
    [1000, 100, 1100],
    [1900, 2000, 2000],
  ])('a drain of 300 by a monster at %i HP, on one at %i, leaves it at %i', (own, enemy, hp) => {
    const start = withAbility('drain', 300, { north: { c5: { hpLeft: enemy } } }, { hpLeft: own });
    expect(start.play('ability c3 c5').hp('c3')).toBe(hp);
  });
});

describe('aiming', () => {
  const crowd = { south: { b3: {}, c2: { capsule: 'closed' } }, north: { c4: {}, c5: {} } } as const;

  test.each([
    ['shield', 'c4', { reason: 'friends-only', square: 'c4', effect: 'shield' }],
    ['shield', 'c2', { reason: 'target-not-summoned', square: 'c2' }],
    ['blast', 'b3', { reason: 'own-side', square: 'b3' }],
    ['blast', 'c3', { reason: 'own-side', square: 'c3' }],
    ['blast', 'c5', { reason: 'blocked-by-piece', square: 'c4', piece: 'monster' }],
    ['blast', 'd4', { reason: 'no-target', square: 'd4', terrain: 'cement' }],
    ['blast', 'd5', { reason: 'out-of-pattern', from: 'c3', to: 'd5', pattern: ':: 3' }],
    ['blast', 'z9', { reason: 'off-board', square: 'z9', last: 'h8' }],
  ])('a %s on %s is refused', (effect, target, refusal) => {
    expect(withAbility(effect, 100, crowd).refusal(`ability c3 ${target}`)).toEqual(refusal);
  });

  test('an ability whose range is "self" reaches nobody else', () => {
    const start = withAbility('shield', 100, crowd, { range: 'self' });
    expect(start.listed('ability', 'c3')).toEqual(['c3']);
    expect(start.refusal('ability c3 b3')).toEqual({ reason: 'self-only', square: 'c3' });
  });

  test.each(['push', 'pull', 'blast', 'drain'])('C4: a %s shows a closed capsule, and cannot be undone', (effect) => {
    const after = withAbility(effect, 1, { north: { c6: { capsule: 'closed' } } }).play('ability c3 c6');
    expect(after.events().slice(0, 2)).toMatchObject([
      { type: 'used-ability', effect, cost: 10, target: { kind: 'capsule' } },
      { type: 'shown', piece: { monster: 'plain-c6' } },
    ]);
    expect(after.freeToUndo).toBe(false);
  });
});
