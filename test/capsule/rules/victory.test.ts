import { describe, expect, test } from 'vitest';
import { seated } from '../../../src/engine/game.ts';
import { capsule } from '../../../src/games/capsule/game.ts';
import { newMatch, position } from './position.ts';

const resultOf = ({ state }) => capsule.result(state);

describe('by destruction', () => {
  const won = position({ south: { c3: { atk: 3000 } }, north: { c4: 'symbol' } }).play('attack c3 c4');

  test('C1 C31: destroying the Symbol wins there and then', () => {
    const result = { winners: ['south'], reason: 'symbol' };
    expect(resultOf(won)).toEqual(result);
    expect(won.events().at(-1)).toEqual({ type: 'finished', result });
  });

  test('C1: destroying the last monster wins, and one in a capsule is still alive', () => {
    const kill = (others) =>
      position({ south: { c3: { atk: 3000 } }, north: { c4: {}, ...others } }).play('attack c3 c4');
    expect(resultOf(kill({}))).toEqual({ winners: ['south'], reason: 'monsters' });
    expect(resultOf(kill({ h7: { capsule: 'closed' } }))).toBeUndefined();
  });

  test('C1: a side can lose by its own move', () => {
    const after = position({ terrain: { c4: 'precipice' }, south: { c3: 'symbol' } }).play('move c3 c4');
    expect(resultOf(after)).toEqual({ winners: ['north'], reason: 'symbol' });
  });

  test('C1 C31: two losses at one end of turn are a draw, whichever came first', () => {
    const terrain = { c4: 'magma', f5: 'whirlpool' } as const;
    const after = position({ terrain, south: { c4: { hp: 500 } }, north: { f5: 'symbol' } }).play('end');
    expect(resultOf(after)).toEqual({ winners: [], reason: 'both-lost' });
  });

  test('a result is final: nobody is awaited, nothing is allowed, and every capsule is known', () => {
    expect(capsule.waitingOn(won.state)).toEqual([]);
    expect(capsule.legalActions(won.state, seated('south'))).toEqual([]);
    expect(won.refusal('end')).toEqual({ reason: 'match-over' });
    expect(won.freeToUndo).toBe(false);
    expect(won.view().phase).toBe('over');
    expect(won.view().pieces.at(-1)).toMatchObject({ at: 'h8', monster: 'ember-imp' });
  });
});

describe('at the turn limit', () => {
  test.each([40, 6])('C6: a match of %i turns in which nothing happens is drawn as the last one ends', (turnLimit) => {
    const last = newMatch({ turnLimit }).play(
      'deploy-suggested',
      'deploy-suggested',
      ...Array(turnLimit - 1).fill('end'),
    );
    expect(resultOf(last)).toBeUndefined();
    expect(last.play('end').view()).toMatchObject({ turn: turnLimit, result: { winners: [], reason: 'tied' } });
  });

  test('C6: more monsters count first, and then more damage', () => {
    const finish = (north) => position({ turn: 40, south: { c3: {} }, north }).play('attack c3 c4', 'end');
    expect(resultOf(finish({ c4: {}, h7: {} }))).toEqual({ winners: ['north'], reason: 'more-monsters' });
    expect(resultOf(finish({ c4: {} }))).toEqual({ winners: ['south'], reason: 'more-damage' });
  });

  test('C6: damage dealt is the HP that enemies lost to a side, and the ground’s is nobody’s', () => {
    const after = position({
      terrain: { c3: 'magma', d4: 'doll' },
      south: { c3: { atk: 3000 }, d3: { atk: 1050 } },
      north: { c4: { hpLeft: 700 }, h7: {} },
    }).play('attack c3 c4', 'attack d3 d4', 'end');
    expect(after.view().damageDealt).toEqual({ south: 750, north: 0 });
  });

  test('C6: destruction on the last turn comes before the count', () => {
    const after = position({ turn: 40, terrain: { c4: 'whirlpool' }, south: { c4: 'symbol', a2: {}, b2: {} } }).play(
      'end',
    );
    expect(resultOf(after)).toEqual({ winners: ['north'], reason: 'symbol' });
  });
});
