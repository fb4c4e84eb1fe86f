import { describe, expect, it } from 'vitest';
import { battle } from './battle.ts';

const holding = (condition, card, rest = {}) => ({ pendants: [{ condition, card }], ...rest });
const fired = (game) => game.events('pendant-fired').length;
const THREE = { 1: 'k2-1', 2: 'k2-3', 3: 'k2-3' };

describe('pendants', () => {
  it('K26: both get one at the start of rounds 3 and 6, and only its holder is told the condition', () => {
    const game = battle();
    game.faces = [1, 6];
    expect([game.pass().north.pendants, game.pass().north.pendants]).toEqual([
      [],
      [{ condition: 'low-life', card: null }],
    ]);
    expect(game.events('you-got-pendant', 'south')).toMatchObject([{ condition: 'mass-attack' }]);
    expect([2, 1].map((rounds) => game.pass(rounds).view().heroes.south.counts.pendants)).toEqual([1, 2]);
  });

  it('K26: any card is loaded for 1 mana, and the opponent sees only how many are', () => {
    const game = battle({ south: holding('hero-hurt', null, { mana: 1, hand: ['kraken', 'heal'] }) });
    expect(game.refusal({ type: 'load', card: 'kraken', pendant: 'low-life' })).toBe('no-such-pendant');
    game.act({ type: 'load', card: 'kraken', pendant: 'hero-hurt' });
    expect([game.south.mana, game.south.hand, game.legal('load')]).toEqual([0, ['heal'], []]);
    expect(game.events(undefined, 'north')).toEqual([{ type: 'loaded', side: 'south' }]);
    expect(game.view('north').heroes.south.counts).toMatchObject({ hand: 1, loaded: 1 });
  });

  it('K26: it fires once, for free, and is gone', () => {
    const game = battle({ south: { hand: ['k1-1', 'k1-1'] }, north: holding('enemy-summons', 'k9-6', { mana: 0 }) });
    expect([fired(game.summon('k1-1', 1)), game.north.pendants, game.north.mana]).toEqual([1, [], 0]);
    expect(JSON.stringify(game.events(undefined, 'south'))).not.toContain('enemy-summons');
    expect(fired(game.summon('k1-1', 2))).toBe(0);
  });

  it('E5: two attackers do not set off Lightning, and three do', () => {
    const position = () => battle({ south: { field: THREE }, north: holding('mass-attack', 'lightning') });
    expect(fired(position().attack(1, 2))).toBe(0);
    const game = position().attack(1, 2, 3);
    expect([fired(game), game.unit('south', 2), game.north.life]).toEqual([1, null, 12]);
  });

  const deeds = {
    summon: (game) => game.summon('k1-1', 8),
    'spell on a kiumbi': (game) => game.cast('sleep', 'north', 1),
    'kill by spell': (game) => game.cast('lightning', 'north', 1),
    'blow that leaves 6': (game) => game.attack(1),
    'blow that leaves 5': (game) => game.attack(2),
    'three attackers': (game) => game.attack(3, 4, 5),
  };
  it.each([
    ['mass-attack', ['three attackers']],
    ['enemy-summons', ['summon']],
    ['enemy-casts', ['spell on a kiumbi', 'kill by spell']],
    ['hero-hurt', ['blow that leaves 6', 'blow that leaves 5']],
    ['friend-dies', ['kill by spell']],
    ['low-life', ['blow that leaves 5']],
  ])('K27: %s is set off by %j alone', (condition, expected) => {
    const position = () =>
      battle({
        south: {
          hand: ['k1-1', 'sleep', 'lightning'],
          figures: { control: 8 },
          field: { 1: 'k1-1', 2: 'k1-2', 3: 'k1-0', 4: 'k1-0', 5: 'k1-0' },
        },
        north: holding(condition, 'k1-1', { life: 7, field: { 1: { card: 'k1-1', resting: 'attacked' } } }),
      });
    expect(Object.keys(deeds).filter((deed) => fired(deeds[deed](position())) > 0)).toEqual(expected);
  });

  it('K27: burning mana damages the hero too', () => {
    expect(fired(battle({ south: holding('hero-hurt', 'k1-1', { refill: 8 }) }).attack())).toBe(1);
  });

  it('K28: a kiumbi arrives awake on the leftmost free portal, and may block', () => {
    const field = { 1: { card: 'k1-1', resting: 'attacked' } };
    const game = battle({ south: { field: THREE }, north: holding('mass-attack', 'k9-3', { field }) }).attack(1, 2, 3);
    expect(game.legal('block').map(({ blocker }) => blocker)).toEqual([2, 2, 2]);
  });

  it("K28: one that arrives in the fight takes no part, even on a dead blocker's portal", () => {
    const game = battle({ south: { field: THREE }, north: holding('friend-dies', 'k9-3', { field: { 1: 'k1-0' } }) });
    game.attack(1, 2).block(1, 1);
    expect([game.events('clashed').length, game.figures('north', 1), game.north.life]).toEqual([1, '9/3', 13]);
  });

  it('K28: a harmful spell takes the strongest enemy, the leftmost of equals, or else the hero', () => {
    const target = (field) =>
      battle({ south: { field, hand: ['warm-rain'] }, north: holding('enemy-casts', 'lightning') })
        .cast('warm-rain')
        .events('cast')[1].target;
    expect([target(THREE), target({})]).toEqual([{ side: 'south', slot: 2, card: 'k2-3' }, { side: 'south' }]);
  });

  it("K28: a helpful one takes its own side's", () => {
    const target = (card) =>
      battle({ south: { hand: ['k1-1'] }, north: holding('enemy-summons', card, { field: THREE, mana: 0 }) })
        .summon('k1-1', 1)
        .events('cast')[0].target;
    expect(['damage-boost', 'underground-spring', 'far-sight'].map(target)).toEqual([
      { side: 'north', slot: 2, card: 'k2-3' },
      { side: 'north' },
      { side: 'north', slot: 1 },
    ]);
  });

  it('K28: a spell in the middle of a fight can stop a later attacker', () => {
    const game = battle({ south: { field: THREE }, north: holding('hero-hurt', 'sleep') }).attack(1, 2);
    expect([game.north.life, game.events('withdrew')[0].who.slot]).toEqual([15, 2]);
  });

  it.each([
    ['no-control', 'k1-1', { figures: { control: 1 }, field: { 1: 'k1-1' } }],
    ['no-portal', 'k1-1', { figures: { control: 8 }, field: Array(9).fill('k1-1') }],
    ['no-target', 'heal', {}],
    ['no-target', 'rockfall', {}],
  ])('K28: with %s, %s returns to the deck unseen', (fizzle, card, north) => {
    const game = battle({ south: { hand: ['warm-rain'] }, north: holding('enemy-casts', card, north) }).cast(
      'warm-rain',
    );
    expect([game.north.deck, game.north.pendants]).toEqual([[card], []]);
    expect(game.events('your-pendant-went', 'north')).toMatchObject([{ fizzle }]);
    expect(game.events().at(-1)).toEqual({ type: 'pendant-fizzled', side: 'north' });
  });

  it("K28: a pendant's card sets off no other, and two with one condition both fire", () => {
    const pendants = ['enemy-casts', 'friend-dies', 'hero-hurt'].map((condition) => ({ condition, card: 'k1-1' }));
    const bolt = { condition: 'enemy-summons', card: 'lightning' };
    const game = battle({ south: { hand: ['k1-1'], pendants }, north: { pendants: [bolt, { ...bolt }] } }).summon(
      'k1-1',
      1,
    );
    expect([game.south.graveyard, game.south.life, game.south.pendants]).toEqual([1, 13, pendants]);
    expect(fired(game.attack())).toBe(0);
  });
});
