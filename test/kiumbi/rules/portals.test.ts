import { describe, expect, it } from 'vitest';
import { Battle, battle, named, starterSetup } from './battle.ts';

const known = (game, viewer, side, slot) => game.view(viewer).heroes[side].portals[slot - 1].property;

describe('the field', () => {
  it('K7: each half is six neutral portals, a helpful and a harmful one, shuffled and face down', () => {
    const games = ['a', 'b', 'c'].map((seed) => Battle.from(starterSetup(), seed));
    const rows = games.flatMap(({ south, north }) =>
      [south, north].map(({ portals }) => portals.map((each) => each.property)),
    );
    for (const row of rows) expect(row.toSorted()).toEqual(['harmful', 'helpful', ...Array(6).fill('neutral')]);
    expect(new Set(rows.map(String)).size).toBeGreaterThan(3);
    expect(games[0].view('south').heroes.south.portals.map(({ property }) => property)).toEqual(Array(8).fill(null));
  });

  it('K7: the helpful one gives +1 attack and the harmful one −1, never below 0', () => {
    const portals = { 1: 'helpful', 2: 'harmful', 3: 'harmful' };
    const game = battle({ south: { portals, field: { 1: 'k2-2', 2: 'k2-2', 3: 'k2-0' } } }).attack(1, 2, 3);
    expect(game.events('struck-hero').map(({ amount }) => amount)).toEqual([3, 1, 0]);
  });

  it("K8: a portal holds one kiumbi, on the hero's own half", () => {
    const game = battle({ south: { hand: ['k1-1', 'k1-1'] }, north: { field: { 3: 'k2-2' } } }).summon('k1-1', 3);
    expect([game.figures('south', 3), game.figures('north', 3)]).toEqual(['1/1', '2/2']);
    expect(game.legal('summon').map(({ slot }) => slot)).toEqual([1, 2, 4, 5, 6, 7, 8]);
    expect([3, 0, 9, 1.5].map((slot) => game.refusal({ type: 'summon', card: 'k1-1', slot }))).toEqual([
      'occupied',
      ...Array(3).fill('no-such-slot'),
    ]);
  });

  it('K9: a portal card is free, and goes face down on any empty square of either half', () => {
    const game = battle({ south: { field: { 1: 'k1-1' } }, north: { field: { 2: 'k1-1' } } });
    expect(game.legal('portal')).toHaveLength(14);
    expect(game.refusal({ type: 'portal', card: 'war-totem', side: 'north', slot: 2 })).toBe('occupied');
    game.cover('war-totem', 'north', 5);
    expect([game.south.mana, game.south.portalCards]).toEqual([8, []]);
    expect(game.events(undefined, 'north')).toEqual([
      { type: 'covered', side: 'south', at: { side: 'north', slot: 5 } },
    ]);
    expect(game.view('north').heroes.north.portals[4]).toEqual({
      property: null,
      coveredBy: 'south',
      knownTo: ['south'],
    });
  });

  it('K9: it outlasts the kiumbi on it, and leaves only when another replaces it', () => {
    const game = battle({
      south: { portals: { 1: 'war-totem' }, field: { 1: 'k1-1' } },
      north: { field: { 1: 'k9-3' }, portalCards: ['quicksand'] },
    });
    expect(known(game.attack(1).block(1, 1), 'south', 'south', 1)).toBe('war-totem');
    game.cover('quicksand', 'south', 1);
    expect([known(game, 'south', 'south', 1), known(game, 'north', 'south', 1)]).toEqual([null, 'quicksand']);
  });

  it('K10, K18: a portal is learnt and takes effect at the fight, and others see only the figures', () => {
    const game = battle({ south: { portals: { 4: 'helpful' }, hand: ['k2-2'] } }).summon('k2-2', 4);
    expect([known(game, 'south', 'south', 4), game.figures('south', 4)]).toEqual([null, '2/2']);
    game.attack();
    expect(['south', 'north', undefined].map((viewer) => known(game, viewer, 'south', 4))).toEqual([
      'helpful',
      null,
      null,
    ]);
    expect(game.events('portal-changed', 'north')).toMatchObject([{ life: 2, attack: 3 }]);
    expect(game.events('you-learnt', 'south')).toMatchObject([{ property: 'helpful' }]);
    expect(JSON.stringify(game.events(undefined, 'north'))).not.toContain('helpful');
  });

  it('K10: a trap is then known to both its player and its victim, and to no spectator', () => {
    const game = battle({ south: { portalCards: ['blood-toll'] }, north: { hand: ['k1-1'] } });
    game.cover('blood-toll', 'north', 1).attack().summon('k1-1', 1).attack();
    expect(['south', 'north', undefined].map((viewer) => known(game, viewer, 'north', 1))).toEqual([
      'blood-toll',
      'blood-toll',
      null,
    ]);
    expect(JSON.stringify(game.events())).not.toContain('blood-toll');
  });

  it('K18: an attacker that its portal kills or holds never strikes', () => {
    const game = battle({ south: { portals: { 1: 'spike-pit', 2: 'quicksand' }, field: { 1: 'k1-3', 2: 'k1-3' } } });
    expect(game.attack(1, 2).north.life).toBe(16);
    expect(game.events('withdrew')).toMatchObject([{ who: { slot: 2 } }]);
  });

  it('K18: when a portal takes away a blocker, the next is first, or else the attacker gets through', () => {
    const game = battle({
      south: { field: { 1: 'k9-3', 2: 'k9-2' } },
      north: { portals: { 1: 'spike-pit', 2: 'spike-pit' }, field: { 1: 'k1-1', 2: 'k1-1', 3: 'k3-1' } },
    });
    game.attack(1, 2).block(1, 1).block(3, 1).block(2, 2);
    expect(game.events('clashed')).toMatchObject([{ blocker: { slot: 3 }, first: true, dealt: 3 }]);
    expect(game.north.life).toBe(14);
  });

  it('K18: an aura that takes all its life kills a kiumbi', () => {
    const cards = { portals: [{ id: 'blight', names: named('Blight'), icon: 'fog', kind: 'aura', life: -2 }] };
    const game = battle({ cards, south: { portals: { 1: 'blight' }, field: { 1: 'k2-2' } } }).attack(1);
    expect([game.figures('south', 1), game.south.graveyard, game.north.life]).toEqual([null, 1, 16]);
  });
});
