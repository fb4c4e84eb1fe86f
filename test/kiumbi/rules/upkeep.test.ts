import { describe, expect, it } from 'vitest';
import { battle } from './battle.ts';

describe('mana', () => {
  it.each([
    ['burning', [7, 8, 9, 9, 9], 3],
    ['rising', [7, 8, 9, 10, 11], 3],
    ['capped', [7, 8, 8, 8, 8], 0],
  ])('K23: %s refills to %j', (mana, expected, burns) => {
    const game = battle({ options: { mana }, south: { refill: 6, mana: 0 } });
    game.faces = Array(9).fill(1);
    expect(expected.map(() => game.pass().events('refilled')[0].mana.south)).toEqual(expected);
    expect([game.south.mana, game.south.life]).toEqual([8, 16 - burns]);
  });

  it('K17: reaching the maximum exactly burns nothing', () => {
    const game = battle({ south: { mana: 5, hand: ['underground-spring'] } }).cast('underground-spring', 'south');
    expect([game.south.mana, game.south.life]).toEqual([8, 16]);
  });
});

describe('drawing', () => {
  const full = { hand: ['k1-0', 'k1-1', 'k1-2', 'k1-3', 'k1-6'], deck: ['k2-0', 'k2-1', 'k2-2', 'k2-3'] };

  it('K24: each hero draws two at random, and an empty deck gives nothing', () => {
    const game = battle({ south: { deck: full.deck } });
    game.faces = [4, 2];
    game.attack();
    expect([game.south.hand, game.south.deck, game.north.hand]).toEqual([['k2-3', 'k2-1'], ['k2-0', 'k2-2'], []]);
    expect(game.events('drew').map(({ count }) => count)).toEqual([2, 0]);
    expect(game.events('you-drew', 'north')).toEqual([]);
  });

  it('K24: a hero over its limit chooses what to return before all else', () => {
    const game = battle({ north: full }).attack();
    expect([game.refusal({ type: 'attack', slots: [] }), game.legal('summon')]).toEqual(['must-return', []]);
    game.act({ type: 'return', card: 'k1-0' }).act({ type: 'return', card: 'k1-1' });
    expect(game.north.deck.slice(0, 2)).toEqual(['k1-0', 'k1-1']);
    expect(game.refusal({ type: 'return', card: 'k1-2' })).toBe('nothing-to-return');
  });

  it('K24: a defender returns cards before it blocks', () => {
    const game = battle({ south: { ...full, field: { 1: 'k1-1' } }, north: { field: { 1: 'k1-1' } } })
      .attack()
      .attack(1);
    expect([game.awaited, game.refusal({ type: 'fight' })]).toEqual([['south'], 'must-return']);
    expect(game.act({ type: 'return-last' }).legal('block')).toHaveLength(1);
  });

  it('K24: if it must draw again before it is asked, the last drawn go back', () => {
    const game = battle({ south: full }).attack();
    const drawn = game.south.hand.slice(5);
    game.attack();
    expect(game.events('you-returned', 'south')).toMatchObject([{ cards: drawn }]);
    expect([game.south.hand.slice(0, 5), game.south.hand.length]).toEqual([full.hand, 7]);
  });
});

describe('the end', () => {
  it('K25: a hero at 0 loses at once, before further attackers', () => {
    const game = battle({ south: { field: { 1: 'k1-3', 2: 'k1-3' } }, north: { life: 3 } }).attack(1, 2);
    expect([game.state.result, game.north.life, game.awaited]).toEqual([{ winners: ['south'], reason: 'life' }, 0, []]);
    expect(game.events().at(-1).type).toBe('ended');
    expect(game.refusal({ type: 'attack', slots: [] }, 'north')).toBe('match-over');
  });

  it.each([
    [[4, 2], { winners: ['north'], reason: 'both-fell' }],
    [[3, 3], { winners: [], reason: 'tied' }],
  ])('K25: when both burn at once for %j, life counts below 0', (faces, result) => {
    const game = battle({ south: { life: 1, refill: 8 }, north: { life: 1, refill: 8 } });
    game.faces = [...faces];
    expect(game.attack().state.result).toEqual(result);
  });

  it.each([
    [15, { winners: ['south'], reason: 'last-round' }],
    [16, { winners: [], reason: 'tied' }],
  ])('K25: after 30 rounds, 16 life against %i', (life, result) => {
    const game = battle({ round: 29, north: { life } });
    expect(game.pass().state.result).toBeNull();
    expect(game.pass().state).toMatchObject({ round: 30, result });
  });

  it('K25: two heroes with nothing to play still come to an end', () => {
    const game = battle({ options: { mana: 'capped' }, south: { portalCards: [] }, north: { portalCards: [] } });
    expect(game.attack().state).toMatchObject({ round: 30, phase: 'over' });
  });
});
