import { describe, expect, it } from 'vitest';
import { MOST_EVENTS, MOST_TOKENS, MOST_USES } from '../../../src/games/will/limits.ts';
import { card, namesOf, position, trick, triggered } from './position.ts';

const GAIN = { do: 'gain-life', amount: 100 };
const ENDLESS = { winners: [], reason: 'endless' };
const spark = trick('spark', GAIN);
const WISPS = { do: 'token', token: { names: namesOf('Wisp'), atk: 0, def: 99_900 }, count: 99_900 };

/** Something in the field answers each gain of life with these effects, and life is gained. */
function sparked(...effects) {
  const engine = card('engine', 'regalia', { abilities: [triggered('gains-life', ...effects)] });
  return position({ south: { field: [engine], hand: [spark] } }).play(spark);
}

describe("a pack's cards cannot hang a match", () => {
  it('W20 draws the game when 200 items resolve with nobody playing', () => {
    const match = sparked(GAIN);
    expect([match.state.result, match.events('resolved').length]).toEqual([ENDLESS, 200]);
  });

  it('draws it when triggers multiply', () => {
    const { state } = sparked(GAIN, GAIN, GAIN);
    expect(state.result).toEqual(ENDLESS);
    expect(state.chase.length + state.triggers.length).toBeLessThanOrEqual(200);
  });

  it('draws it sooner when each item does a great deal', () => {
    const match = sparked(WISPS, ...Array(10).fill({ do: 'damage', to: { all: {} }, amount: 1 }), GAIN);
    expect(match.state.result).toEqual(ENDLESS);
    expect(match.told.length).toBeLessThan(MOST_EVENTS + 100);
  });

  it('draws it when the loop asks questions, and lets a player leave the loop before that', () => {
    const loop = () => sparked({ do: 'may', effects: [GAIN] });
    expect(loop().choose(true, true, false).waiting).toBe('south main');
    expect(loop().choose(...Array(199).fill(true)).state.result).toEqual(ENDLESS);
  });

  it('stops making tokens at the limit', () => {
    expect(sparked(WISPS, WISPS).state.field.filter((each) => each.card.startsWith('~'))).toHaveLength(MOST_TOKENS);
  });

  it('stops a free ability for the rest of the turn at the limit', () => {
    const well = card('well', 'regalia', { abilities: [{ kind: 'activated', cost: {}, effects: [GAIN] }] });
    const match = position({ south: { field: [well] } });
    for (let use = 0; use < MOST_USES; use++) match.activate(well);
    expect(match.refusal(match.activating(well))).toBe('used-up');
  });

  it('refuses a card that holds itself', () => {
    const effects = [];
    effects.push({ do: 'later', effects });
    expect(() => card('knot', 'chant', { effects })).toThrow('too-large');
  });
});
