import { describe, expect, it } from 'vitest';
import { Battle, battle, starterSetup } from './battle.ts';

describe('the fight', () => {
  it('K18, K19: portals come first, then boosts, then blows', () => {
    const game = battle({ south: { portals: { 1: 'helpful' }, field: { 1: 'k2-2' }, hand: ['damage-boost'] } });
    game.cast('damage-boost', 'south', 1).attack(1);
    expect(game.events().slice(2, 6)).toMatchObject([
      { type: 'fight' },
      { type: 'portal-changed', attack: 3 },
      { type: 'boosted', attack: 5 },
      { type: 'struck-hero', amount: 5, life: 11 },
    ]);
  });

  it('K19: a boost of life comes too late for a trap', () => {
    const game = battle({ south: { portals: { 1: 'spike-pit' }, field: { 1: 'k2-2' }, hand: ['life-boost'] } });
    expect(game.cast('life-boost', 'south', 1).attack(1).unit('south', 1)).toBeNull();
  });

  it('K20: attackers go from left to right, and nothing spills over a blocker', () => {
    const game = battle({ south: { field: { 2: 'k5-6', 5: 'k1-2' } }, north: { field: { 1: 'k1-1' } } });
    game.attack(2, 5).block(1, 2);
    expect(game.events().filter(({ type }) => ['clashed', 'died', 'struck-hero'].includes(type))).toMatchObject([
      { type: 'clashed', dealt: 6, taken: 1 },
      { type: 'died', who: { side: 'north', slot: 1 }, by: { side: 'south', slot: 2 } },
      { type: 'struck-hero', amount: 2, life: 14 },
    ]);
    expect(game.view().lastFight).toEqual({
      round: 1,
      attacker: 'south',
      attacks: [
        { slot: 2, blockers: [1], damage: 0 },
        { slot: 5, blockers: [], damage: 2 },
      ],
      fallen: [{ side: 'north', slot: 1, card: 'k1-1' }],
    });
  });

  it('K21: a heal saves no attacker that its first blocker kills, which then meets nobody', () => {
    const game = battle({
      south: { field: { 1: 'k2-1' }, hand: ['heal'] },
      north: { field: { 1: 'k9-2', 2: 'k9-2' } },
    });
    game.cast('heal', 'south', 1).attack(1).block(1, 1).block(2, 1);
    expect([game.events('clashed').length, game.events('healed'), game.unit('south', 1)]).toEqual([1, [], null]);
  });

  it('K21: a heal fires once, and never passes starting life', () => {
    const field = { 1: 'k9-1', 2: 'k9-2', 3: 'k9-2' };
    const game = battle({ south: { field: { 1: 'k4-1' }, hand: ['heal'] }, north: { field } });
    game.cast('heal', 'south', 1).attack(1).block(1, 1).block(2, 1).block(3, 1);
    expect(game.events('healed')).toMatchObject([{ amount: 1, life: 4 }]);
    expect(game.events('clashed').map(({ attackerLife }) => attackerLife)).toEqual([3, 2, 0]);
  });

  it('K22: the dead are counted, their cards and the spells go back to the deck, and the rest recover', () => {
    const game = battle({ south: { hand: ['lightning', 'lightning'] }, north: { field: { 1: 'k2-2', 2: 'k5-2' } } });
    game.cast('lightning', 'north', 1).cast('lightning', 'north', 2);
    expect([game.north.graveyard, game.figures('north', 2), game.south.deck]).toEqual([1, '2/2', []]);
    // The decks were empty, so what goes back is all that there is to draw.
    game.attack();
    expect([game.south.hand, game.north.hand, game.figures('north', 2)]).toEqual([
      ['lightning', 'lightning'],
      ['k2-2'],
      '5/2',
    ]);
  });
});

describe('worked examples', () => {
  it('E1: Ron attacks with Crabe, and Harry can do nothing', () => {
    const { state } = Battle.from(starterSetup({ starter: 'south' }));
    state.heroes.south.portals[0].property = 'neutral';
    const game = new Battle(state);
    for (const card of ['poison-ivy', 'crabe', 'damage-boost']) game.act({ type: 'pick', card }, 'south');
    for (const card of ['rockopendra', 'rockopendra', 'life-boost']) game.act({ type: 'pick', card }, 'north');
    expect(game.summon('crabe', 1).south.mana).toBe(0);
    game.attack(1);
    expect([game.state.round, game.state.phase, game.awaited]).toEqual([2, 'turn', ['north']]);
    expect([game.north.life, game.north.mana, game.north.hand.length, game.isAsleep('south', 1)]).toEqual([
      13,
      3,
      5,
      true,
    ]);
  });

  it('E2: a 1/3 and a 2/2 kill each other, and both go back to their decks', () => {
    const game = battle({ south: { field: { 1: 'k1-3' } }, north: { field: { 1: 'k2-2' } } })
      .attack(1)
      .block(1, 1);
    expect([game.unit('south', 1), game.unit('north', 1)]).toEqual([null, null]);
    expect([game.south.hand, game.north.hand]).toEqual([['k1-3'], ['k2-2']]);
  });

  const third = () =>
    battle({ south: { field: { 1: 'k5-6' }, hand: ['heal'] }, north: { field: { 1: 'k4-3', 2: 'k3-3' } } });

  it('E3: a 5/6 with Heal kills a 4/3, heals, and outlasts a 3/3', () => {
    const game = third().cast('heal', 'south', 1).attack(1).block(1, 1).block(2, 1);
    expect(game.events().filter(({ type }) => ['clashed', 'died', 'healed'].includes(type))).toMatchObject([
      { type: 'clashed', attackerLife: 2 },
      { type: 'died', who: { card: 'k4-3' } },
      { type: 'healed', life: 5 },
      { type: 'clashed', attackerLife: 2, dealt: 0, blockerLife: 3 },
    ]);
  });

  it('E3: without Heal it dies', () => {
    const game = third().attack(1).block(1, 1).block(2, 1);
    expect(game.events('died').map(({ who }) => who.card)).toEqual(['k4-3', 'k5-6']);
  });

  it.each([
    [9, 4],
    [13, 4],
    [14, 8],
  ])('E4, K17: reaching %i mana costs a d%i, and leaves 8', (mana, die) => {
    const game = battle({ options: { mana: 'rising' }, south: { refill: mana - 1 } });
    game.faces = [die];
    game.attack();
    expect([game.bounds, game.south.life, game.south.mana]).toEqual([[die], 16 - die, 8]);
  });
});
