import { describe, expect, it } from 'vitest';
import { Stream } from '../../../src/engine/stream.ts';
import { kiumbi } from '../../../src/games/kiumbi/game.ts';
import { Battle, battle, starterSetup } from './battle.ts';

describe('the opening', () => {
  it('K11: the player starts a solo battle, with no roll', () => {
    const { state, events } = kiumbi.setup(starterSetup({ starter: 'north' }), new Stream('solo'));
    expect(events[0].event).toEqual({ type: 'started', starter: 'north', rolls: [] });
    expect(new Battle(state).pass().awaited).toEqual(['north']);
  });

  it('K11: in a duel the higher d6 starts, and ties are rolled again', () => {
    const faces = [4, 4, 2, 5];
    const { state, events } = kiumbi.setup(starterSetup(), {
      below: (bound) => (bound === 6 && faces.shift() - 1) || 0,
    });
    expect(state.attacker).toBe('north');
    expect(events[0].event.rolls).toEqual([
      { south: 4, north: 4 },
      { south: 2, north: 5 },
    ]);
  });

  it('K12: both choose three cards of their decks, at the same time', () => {
    const game = Battle.from(starterSetup({ starter: 'south' }));
    const pick = (card) => ({ type: 'pick', card });
    expect(game.awaited).toEqual(['south', 'north']);
    game.act(pick('indrik'), 'north').act(pick('threetail'), 'south');
    expect(game.refusal(pick('threetail'), 'south')).toBe('not-in-deck');
    expect(game.refusal(pick('war-totem'), 'south')).toBe('not-in-deck');
    expect(game.refusal({ type: 'attack', slots: [] }, 'south')).toBe('still-opening');
    game.act(pick('sleep'), 'south').act(pick('heal'), 'south');
    expect([game.awaited, game.refusal(pick('crabe'), 'south')]).toEqual([['north'], 'already-picked']);
    game.act({ type: 'pick-suggested' });
    expect([game.south.hand, game.north.hand]).toEqual([
      ['threetail', 'sleep', 'heal'],
      ['indrik', 'rockopendra', 'rockopendra'],
    ]);
    expect([game.state.round, game.awaited]).toEqual([1, ['south']]);
  });
});

describe('a round', () => {
  it('K5: most kiumbi arrive asleep and some awake, for their cost', () => {
    const game = battle({ south: { hand: ['k2-2', 'crabe'] } })
      .summon('k2-2', 1)
      .summon('crabe', 2);
    expect(game.south.mana).toBe(5);
    expect(game.legal('attack').map(({ slots }) => slots)).toEqual([[], [2]]);
    expect(game.refusal({ type: 'attack', slots: [1] })).toBe('asleep');
  });

  it('K5: a kiumbi blocks an attacker wherever that stands', () => {
    const game = battle({ south: { field: { 1: 'k1-1' } }, north: { field: { 8: 'k2-2' } } })
      .attack(1)
      .block(8, 1);
    expect([game.figures('south', 1), game.figures('north', 8), game.north.life]).toEqual([null, '2/2', 16]);
  });

  it('K13: portal cards come first, then kiumbi and spells as mana allows, and the roles change', () => {
    const game = battle({ south: { mana: 3, hand: ['k1-1', 'lightning'] } });
    expect(game.refusal({ type: 'attack', slots: [] }, 'north')).toBe('not-your-turn');
    game.summon('k1-1', 1);
    expect(game.refusal({ type: 'portal', card: 'war-totem', side: 'south', slot: 2 })).toBe('portals-closed');
    expect(game.refusal({ type: 'cast', card: 'lightning', target: { side: 'north' } })).toBe('cannot-pay');
    expect([game.attack().awaited, game.legal('portal').length, game.attack().awaited]).toEqual([
      ['north'],
      15,
      ['south'],
    ]);
  });

  it('K13: attackers are named in any order, each once', () => {
    const game = battle({ south: { field: { 1: 'k1-1', 2: 'k1-2' } } });
    expect(game.refusal({ type: 'attack', slots: [1, 1] })).toBe('named-twice');
    expect(
      game
        .attack(2, 1)
        .events('struck-hero')
        .map(({ who }) => who.slot),
    ).toEqual([1, 2]);
  });

  it('K13: an attacker is skipped only when all can see that it has nothing to decide', () => {
    const bare = { portalCards: [], refill: 0 };
    expect(battle({ north: bare }).attack().state).toMatchObject({ round: 3, attacker: 'south' });
    expect(battle({ north: { ...bare, hand: ['indrik'] } }).attack().awaited).toEqual(['north']);
  });

  it('K14: attackers fall asleep and the others wake, even when nobody attacks', () => {
    const game = battle({ south: { field: { 1: 'k1-1' }, hand: ['k2-2'] }, north: { hand: ['k2-2'] } });
    game.summon('k2-2', 2).attack(1);
    expect([game.isAsleep('south', 1), game.isAsleep('south', 2)]).toEqual([true, false]);
    expect(game.summon('k2-2', 1).attack().events('woke')).toMatchObject([{ kiumbi: [{ side: 'north', slot: 1 }] }]);
  });

  it.each([
    ['long', [true, true, false, false]],
    ['short', [true, false, false, false]],
  ])('K14: after attacking, with %s rest, a kiumbi is asleep in the next four rounds: %j', (rest, expected) => {
    const game = battle({ options: { rest }, south: { field: { 1: 'k1-1' } } }).attack(1);
    expect([0, 1, 1, 1].map((rounds) => game.pass(rounds).isAsleep('south', 1))).toEqual(expected);
  });

  it('K15: the defender only blocks, each awake kiumbi once, and goes straight on to its own turn', () => {
    const game = battle({
      south: { field: { 1: 'k9-1', 2: 'k9-1', 3: 'k9-1' } },
      north: { hand: ['k1-1'], field: { 1: 'k9-1', 2: 'k9-1', 3: { card: 'k9-1', resting: 'attacked' } } },
    }).attack(1, 2);
    const block = (blocker, attacker) => game.refusal({ type: 'block', blocker, attacker });
    expect(game.refusal({ type: 'summon', card: 'k1-1', slot: 5 })).toBe('only-blocks');
    game.block(1, 1);
    expect([block(1, 2), block(3, 1), block(4, 1), block(2, 3)]).toEqual([
      'named-twice',
      'asleep',
      'no-kiumbi',
      'not-attacking',
    ]);
    game.fight();
    expect([game.awaited, game.state.phase, game.isAsleep('north', 1)]).toEqual([['north'], 'turn', false]);
  });

  it('K15: any number block one attacker, in the order named', () => {
    const game = battle({ south: { field: { 1: 'k9-1' } }, north: { field: { 1: 'k2-1', 2: 'k2-1', 3: 'k2-1' } } });
    game.attack(1).block(3, 1).block(1, 1).block(2, 1);
    expect(game.events('clashed').map(({ blocker }) => blocker.slot)).toEqual([3, 1, 2]);
  });

  it('K15: a defender with no awake kiumbi, or no attacker to face, is not asked', () => {
    const sleepy = battle({ south: { field: { 1: 'k1-1' } }, north: { field: { 1: { card: 'k1-1', lulled: 1 } } } });
    expect(sleepy.attack(1).events('undefended')).toEqual([{ type: 'undefended', side: 'north', byChoice: false }]);
    expect(battle({ north: { field: { 1: 'k1-1' } } }).attack().state.round).toBe(2);
  });

  it('K16: spells are public; a boost waits for the fight and ends with the round, and damage is at once', () => {
    const game = battle({ south: { field: { 1: 'k2-2' }, hand: ['damage-boost', 'lightning'] } });
    expect(game.cast('damage-boost', 'south', 1).events('cast')).toEqual([
      { type: 'cast', side: 'south', card: 'damage-boost', target: { side: 'south', slot: 1, card: 'k2-2' } },
    ]);
    expect([game.figures('south', 1), game.cast('lightning', 'north').north.life]).toEqual(['2/2', 13]);
    expect(game.attack(1).north.life).toBe(9);
    expect(game.pass(3).attack(1).north.life).toBe(7);
  });

  it('K16: a spell needs the target that it names, and no other', () => {
    const game = battle({
      south: { field: { 1: 'k2-2' }, hand: ['heal', 'rockfall'] },
      north: { field: { 1: 'k2-2' } },
    });
    const cast = (card, target?) => game.refusal({ type: 'cast', card, target });
    expect([cast('heal'), cast('heal', { side: 'south' }), cast('heal', { side: 'north', slot: 1 })]).toEqual(
      Array(3).fill('wrong-target'),
    );
    expect(cast('heal', { side: 'south', slot: 2 })).toBe('no-kiumbi');
    expect(cast('rockfall', { side: 'north' })).toBe('takes-no-target');
    expect([cast('k2-2'), cast('sleep'), cast('constructor')]).toEqual(['not-a-spell', 'not-in-hand', 'unknown-card']);
  });
});
