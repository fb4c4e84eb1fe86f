import { describe, expect, it } from 'vitest';
import { deckLimit, deckProblems, deckSize } from '../../../src/games/kiumbi/deck.ts';
import { figuresSchema, newHero, readyToLearn, trainingOf, withExperience } from '../../../src/games/kiumbi/hero.ts';
import { factionOf } from '../../../src/games/kiumbi/pool.ts';
import { entrantOf } from '../../../src/games/kiumbi/setup.ts';
import { Battle, battle, pool, starterSetup } from './battle.ts';

const ron = newHero(factionOf(pool, 'forest'));
const lent = { faction: 'forest', artifacts: [] };
const problems = (deck, owner = lent) => deckProblems(pool, deck, owner).map(({ problem }) => problem);
const FIFTEEN = { crabe: 3, indrik: 3, kraken: 3, heal: 3, lightning: 3 };

describe('heroes and decks', () => {
  it('K1: a new hero has 2, 8, 16, 5 and 5, and enters a battle with whatever figures the GM set', () => {
    expect(ron.figures).toEqual({ minMana: 2, maxMana: 8, life: 16, control: 5, hand: 5 });
    const setup = starterSetup();
    setup.heroes.north.figures = { ...ron.figures, minMana: 4, life: 30 };
    const { south, north } = Battle.from(setup);
    expect([south.mana, south.life, north.mana, north.life]).toEqual([2, 16, 4, 30]);
  });

  it.each([{ minMana: 9 }, { control: 9 }, { hand: 2 }, { life: 0 }])('K1: %o is not playable', (change) => {
    expect(figuresSchema.safeParse({ ...ron.figures, ...change }).success).toBe(false);
  });

  it('K1: control limits the kiumbi on the field', () => {
    const game = battle({ south: { figures: { control: 2 }, field: { 1: 'k1-1' }, hand: ['k1-1', 'k1-1'] } });
    expect(game.summon('k1-1', 2).refusal({ type: 'summon', card: 'k1-1', slot: 3 })).toBe('no-control');
    expect(game.legal('summon')).toEqual([]);
  });

  it("K2: a hero may use any kiumbi, the common spells and its own faction's", () => {
    expect(problems(FIFTEEN)).toEqual([]);
    expect(deckProblems(pool, FIFTEEN, { ...lent, faction: 'earth' })).toEqual([
      { problem: 'other-faction', card: 'lightning', faction: 'forest' },
    ]);
  });

  it('K3: a deck has 5 to 15 cards, and 3 of one at most', () => {
    expect(problems({ crabe: 3, heal: 2 })).toEqual([]);
    expect(problems({ crabe: 3, heal: 1, 'war-totem': 1 })).toEqual(['too-few-cards']);
    expect(problems({ ...FIFTEEN, sleep: 1 })).toEqual(['too-many-cards']);
    expect(problems({ crabe: 4, heal: 1 })).toEqual(['too-many-copies']);
  });

  it('K3: the artifact lifts the limit, once, and not that on copies', () => {
    const owner = { ...lent, artifacts: ['bottomless-satchel', 'bottomless-satchel', 'gone-with-its-pack'] };
    expect(deckLimit(pool, owner.artifacts)).toBe(20);
    expect(problems({ ...FIFTEEN, sleep: 3, wyvernus: 2 }, owner)).toEqual([]);
    expect(problems({ ...FIFTEEN, sleep: 4, wyvernus: 2 }, owner)).toEqual(['too-many-cards', 'too-many-copies']);
  });

  it('K3: a deck comes from the collection, and all its problems are listed at once', () => {
    expect(problems(ron.collection, ron)).toEqual([]);
    expect(deckProblems(pool, { crabe: 4, rockfall: 1, dodo: 11 }, ron)).toEqual([
      { problem: 'too-many-cards', count: 16, most: 15 },
      { problem: 'too-many-copies', card: 'crabe', count: 4, most: 3 },
      { problem: 'not-owned', card: 'crabe', count: 4, owned: 2 },
      { problem: 'other-faction', card: 'rockfall', faction: 'earth' },
      { problem: 'not-owned', card: 'rockfall', count: 1, owned: 0 },
      { problem: 'unknown-card', card: 'dodo' },
    ]);
  });

  it('K4: up to three portal cards come beyond the fifteen, and lie apart from the hand', () => {
    expect(problems({ ...FIFTEEN, 'war-totem': 3 })).toEqual([]);
    expect(problems({ ...FIFTEEN, 'war-totem': 3, quicksand: 1 })).toEqual(['too-many-portals']);
    expect(deckSize(pool, ron.collection)).toEqual({ cards: 15, portals: 3 });
    expect(Battle.from(starterSetup()).pass().view().heroes.south.counts).toMatchObject({
      hand: 3,
      deck: 12,
      portalCards: 3,
    });
  });
});

describe('experience', () => {
  it('K6: a kind of kiumbi earns 1 for being summoned, however often, and 1 for each kill', () => {
    const game = battle({ south: { hand: ['crabe', 'crabe', 'k1-1'] }, north: { field: { 1: 'k2-2', 2: 'k9-0' } } });
    game.summon('crabe', 1).summon('crabe', 2).attack(1, 2).block(1, 1).block(2, 2);
    expect(game.view().heroes.south.earned).toEqual({ crabe: 2 });
    expect(game.view().heroes.north.earned).toEqual({ 'k2-2': 1 });
  });

  it("K6: a spell's kill is nobody's", () => {
    const game = battle({ south: { hand: ['lightning'] }, north: { field: { 1: 'k2-2' } } });
    expect(game.cast('lightning', 'north', 1).south.earned).toEqual({});
  });

  it('K3, K6: an open battle gives none', () => {
    const game = battle({ options: { open: true }, south: { hand: ['crabe'] }, north: { field: { 1: 'k2-2' } } });
    game.summon('crabe', 1).attack(1).block(1, 1);
    expect([game.south.earned, game.north.earned]).toEqual([{}, {}]);
  });

  it('K6: the common skill is picked at 5, and its own comes at 15', () => {
    const at = (points, learnt = {}) =>
      withExperience(withExperience({ ...ron, learnt }, { crabe: 1 }), { crabe: points - 1 });
    expect([4, 5].map((points) => readyToLearn(at(points)))).toEqual([[], ['crabe']]);
    expect(readyToLearn(at(5, { crabe: 'thick-hide' }))).toEqual([]);
    expect([4, 14, 15].map((points) => trainingOf(at(points, { crabe: 'thick-hide' }), 'crabe'))).toEqual([
      { common: null, own: false },
      { common: 'thick-hide', own: false },
      { common: 'thick-hide', own: true },
    ]);
    expect(entrantOf(at(15), ron.collection).training).toEqual({ crabe: { common: null, own: true } });
  });
});
