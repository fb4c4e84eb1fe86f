import { describe, expect, it } from 'vitest';
import { STOPS } from '../../../src/games/will/parts.ts';
import { card, FILLER, position, stones, trick, triggered, unit } from './position.ts';

const knight = unit(500, 500);
const idle = trick('idle', { do: 'shuffle' });
const [FIRE_STONE] = stones('R');

describe('a turn', () => {
  it('W7 runs Draw, Recovery, Main and End, in that order', () => {
    const match = position({
      north: { hand: [idle], field: [{ card: knight, rested: true }], stops: [...STOPS] },
    }).end();
    const seen = [];
    for (; match.waiting !== 'north main'; match.pass()) {
      seen.push([match.state.step, match.state.north.hand.length, match.the(knight).rested]);
    }
    expect(seen).toEqual([
      ['main', 1, true],
      ['end', 1, true],
      ['after-draw', 2, true],
      ['before-recovery', 2, true],
    ]);
    expect(match.the(knight).rested).toBe(false);
  });

  it("W7 recovers the turn player's cards alone", () => {
    const field = [{ card: knight, rested: true }];
    const match = position({ south: { field }, north: { field } }).nextTurn();
    expect([match.the(knight, 'south').rested, match.the(knight, 'north').rested]).toEqual([true, false]);
  });

  it('W7 resolves end-of-turn triggers before cleanup', () => {
    const thorn = card('thorn', 'regalia', {
      abilities: [triggered('turn-ends', { do: 'damage', to: { all: { type: ['resonator'] } }, amount: 200 })],
    });
    const match = position({ south: { field: [thorn, { card: knight, damage: 300 }] } }).nextTurn();
    expect(match.zone('south', 'graveyard')).toEqual([knight.id]);
  });

  it('W9 erases damage and ends effects together, so that a strengthened unit survives', () => {
    const growth = trick(
      'growth',
      { do: 'modify', card: { target: {} }, def: 500 },
      { do: 'damage', to: 'it', amount: 900 },
    );
    const match = position({ south: { hand: [growth], field: [knight] } }).play(growth, knight);
    expect(match.figures(knight)).toBe('500/100');
    expect(match.nextTurn().figures(knight)).toBe('500/500');
  });

  it('W9 has the turn player alone discard down to seven', () => {
    const hand = Array(8).fill(FILLER);
    const match = position({ south: { hand: [knight, ...hand] }, north: { hand } }).end();
    expect(match.waiting).toBe('south hand-limit');
    expect(match.choose(knight).refusal({ type: 'done' })).toBe('wrong-count');
    match.choose(FILLER);
    expect([match.state.south.hand.length, match.state.north.hand.length]).toEqual([7, 9]);
  });

  it('W9 cleans up again after a trigger that cleanup caused', () => {
    const ledger = card('ledger', 'regalia', {
      abilities: [{ ...triggered('discards', { do: 'draw' }), once: 'turn' }],
    });
    const match = position({ south: { field: [ledger], hand: Array(8).fill(FILLER) } })
      .end()
      .choose(FILLER);
    expect(match.waiting).toBe('south hand-limit');
    expect(match.choose(FILLER).waiting).toBe('north main');
  });
});

describe('will', () => {
  const paladin = card('paladin', 'resonator', { cost: 'WW1', def: 100 });
  const restedIn = (match) => match.state.field.filter(({ rested }) => rested).map((each) => each.card);

  it.each([
    ['WWR', undefined],
    ['WWW', undefined],
    ['WW1', undefined],
    ['WRR', 'cannot-pay-will'],
    ['WW', 'cannot-pay-will'],
  ])('W10 E5 two light and one free, from %s: %s', (will, reason) => {
    const match = position({ south: { will, hand: [paladin] } });
    expect(match.refusal(match.playing(paladin))).toBe(reason);
  });

  it('W10 rests the stones that pay, and they cannot pay again', () => {
    const match = position({ south: { will: 'WWWWW', hand: [paladin, paladin] } }).play(paladin);
    expect(restedIn(match)).toHaveLength(3);
    expect(match.refusal(match.playing(paladin))).toBe('cannot-pay-will');
  });

  it('W11 keeps leftover will through a battle, and not past the end of the turn', () => {
    const match = position({ south: { will: 'R', field: [knight] } })
      .activate(FIRE_STONE)
      .attack(knight);
    expect(match.state.south.will).toEqual(['fire']);
    expect(match.nextTurn().state.south.will).toEqual([]);
  });

  it('W11 clears will from the Draw phase as Recovery begins', () => {
    const match = position({ north: { will: 'R', hand: [idle], stops: ['my-draw', 'my-recovery'] } })
      .end()
      .pass();
    expect(match.activate(FIRE_STONE).state).toMatchObject({ step: 'after-draw', north: { will: ['fire'] } });
    expect(match.pass().state).toMatchObject({ step: 'before-recovery', north: { will: [] } });
  });

  it('W12 resolves a will ability at once, with no chance to answer it', () => {
    const match = position({ south: { will: 'R' }, north: { hand: [idle] } }).activate(FIRE_STONE);
    expect(match.state).toMatchObject({ chase: [], south: { will: ['fire'] } });
    expect(match.waiting).toBe('south main');
  });

  it('W12 refuses a cost that can be paid only in part', () => {
    const pact = card('pact', 'chant', { cost: 1, extraCost: { cards: { how: 'discard' } } });
    const match = position({ south: { will: 1, hand: [pact] } });
    expect(match.refusal(match.playing(pact))).toBe('cannot-pay');
  });

  it('W21 pays with the stones that the rest of the hand does not need', () => {
    const [scout, imp] = [card('scout', 'regalia', { cost: 'W1' }), card('imp', 'regalia', { cost: 'R' })];
    const match = position({ south: { will: 'WRG', hand: [scout, imp] } }).play(scout);
    expect(restedIn(match)).toEqual(['light-stone', 'wind-stone']);
  });

  it.each([
    ['UU4', ['water-stone', 'void-stone', 'void-stone']],
    ['UURRRR', ['water-stone', 'fire-stone', 'fire-stone']],
  ])('W21 pays the free part from %s with what is plainest or most plentiful', (will, rested) => {
    const wave = card('wave', 'regalia', { cost: 'U2' });
    expect(restedIn(position({ south: { will, hand: [wave] } }).play(wave))).toEqual(rested);
  });

  it('W21 finds a way to pay with a stone of two attributes', () => {
    const dual = card('dual', 'stone', { attributes: ['fire', 'light'] });
    const dawn = card('dawn', 'regalia', { cost: 'RW' });
    const match = position({ south: { field: [dual, FIRE_STONE], hand: [dawn] } }).play(dawn);
    expect(match.zone('south', 'field')).toEqual(['dawn']);
  });

  it('W21 lets a player choose the stones', () => {
    const relic = card('relic', 'regalia', { cost: 1 });
    const match = position({ south: { will: 'R1', hand: [relic] } });
    expect(match.refusal({ ...match.playing(relic), with: [] })).toBe('cannot-pay-will');
    expect(restedIn(match.do({ ...match.playing(relic), with: [match.the(FIRE_STONE).id] }))).toEqual(['fire-stone']);
  });

  it('counts the yield of a will ability after its cost is paid', () => {
    const effects = [{ do: 'produce', will: ['water'], count: { per: 'card', filter: { type: ['resonator'] } } }];
    const nymph = card('nymph', 'resonator', {
      def: 100,
      abilities: [{ kind: 'activated', cost: { self: 'banish' }, effects }],
    });
    const tide = card('tide', 'regalia', { cost: 'UU' });
    const match = position({ south: { field: [nymph, knight], hand: [tide] } });
    expect(match.refusal(match.playing(tide))).toBe('cannot-pay-will');
    expect(match.activate(nymph).state.south.will).toEqual(['water']);
  });

  it('W52 spends the Energize token last, and once', () => {
    const imp = card('imp', 'regalia', { cost: 'R' });
    const match = position({ south: { will: 'R', energize: ['fire'], hand: [imp, imp, imp] } });
    expect(match.play(imp).state.south.energize).toEqual(['fire']);
    expect(match.play(imp).refusal(match.playing(imp))).toBe('cannot-pay-will');
  });

  it('W57 rests a basic stone without text for one will of its attribute', () => {
    const match = position({ south: { will: 'G' } }).activate(stones('G')[0]);
    expect([match.state.south.will, restedIn(match)]).toEqual([['wind'], ['wind-stone']]);
  });

  it.each([
    [{ amount: 2 }, 'WW', undefined],
    [{ amount: 2 }, 'W1', 'cannot-pay-will'],
    [{ amount: -1 }, 'WW1', 'cannot-pay-will'],
    [{ amount: 1, will: 'W' }, 'W1', undefined],
    [{ amount: 1, will: 'R' }, 'WW', 'cannot-pay-will'],
  ])('applies the discount %j to a cost of WW1, from %s: %s', (discount, will, reason) => {
    const shrine = card('shrine', 'regalia', {
      abilities: [{ kind: 'discount', on: { type: ['resonator'] }, ...discount }],
    });
    const match = position({ south: { will, field: [shrine], hand: [paladin] } });
    expect(match.refusal(match.playing(paladin))).toBe(reason);
  });

  it('has no card that is given up to pay for itself', () => {
    expect(() => card('loop', 'chant', { extraCost: { self: 'remove' } })).toThrow('self');
  });
});

describe('the end of the game', () => {
  const burn = (to) => trick('burn', { do: 'damage', to, amount: 500 });

  it('W1 W20 is lost at 0 life', () => {
    const match = position({ south: { hand: [burn('opponent')] }, north: { life: 500 } }).play(burn('opponent'));
    expect(match.state.result).toEqual({ winners: ['south'], reason: 'life' });
    expect(match.refusal({ type: 'end' }, 'south')).toBe('match-over');
  });

  it('W20 is tied when both lose at once', () => {
    const match = position({ south: { life: 100, hand: [burn('each-player')] }, north: { life: 500 } });
    expect(match.play(burn('each-player')).state.result).toEqual({ winners: [], reason: 'both' });
  });

  it("W20 is lost by failing the Draw phase's draw, and no other", () => {
    const study = trick('study', { do: 'draw', count: 3, player: 'opponent' });
    const match = position({ south: { hand: [study] }, north: { deckSize: 1 } }).play(study);
    expect([match.state.result, match.state.north.hand.length]).toEqual([null, 1]);
    expect(match.nextTurn().state.result).toEqual({ winners: ['south'], reason: 'deck' });
  });
});
