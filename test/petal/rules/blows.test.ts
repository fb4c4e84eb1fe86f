import { describe, expect, it } from 'vitest';
import { chanceOf } from '../../../src/games/petal/forecast.ts';
import { milestonesAt } from '../../../src/games/petal/gauge.ts';
import { adjust, Duel, showing, weaponWithId } from './duel.ts';

describe('a skill test', () => {
  it('P1 rolls virtue + skill dice, and at least one', () => {
    const duel = new Duel({ challenger: { ratings: { virtue: 6, attack: 6 } }, defender: { dice: -6 } });
    expect(duel.fails('attack').state.lastRoll).toMatchObject({ dice: { length: 12 }, against: { length: 1 } });
  });

  it.each([
    [5, 2],
    [2, 4],
    [6, 1],
  ])('P1 counts faces from %i up', (successOn, successes) => {
    const duel = new Duel({ successOn }).act('challenger', 'attack', showing(2, 4, 5, 6));
    expect(duel.state.lastRoll.successes).toBe(successes);
  });

  it('P2 uses a skill of its own for the attack, the defence and the special attack', () => {
    const ratings = { virtue: 1, attack: 2, defence: 4, special: 6 };
    const terms = { challenger: { ratings, weapon: weaponWithId('willow-staff') }, defender: { ratings } };
    const pools = ['attack', 'special'].map((deed) => new Duel(terms).fails(deed).state.lastRoll);
    expect(pools.map(({ dice, against }) => [dice.length, against.length])).toEqual([
      [3, 5],
      [7, 5],
    ]);
  });
});

describe('the gauge', () => {
  it('P10 has a milestone every 5 boxes', () => {
    expect([0, 4, 5, 9, 10, 14, 15, 19, 20].map(milestonesAt)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4]);
  });

  it('P10 stays within 0 and 20, and loses a milestone with its boxes', () => {
    expect(new Duel({ defender: { boxes: 19 } }).succeeds('attack').defender.boxes).toBe(20);
    const veiled = (boxes) => new Duel({ challenger: { boxes, weapon: weaponWithId('moon-fan') } }).succeeds('special');
    expect(veiled(1).challenger.boxes).toBe(0);
    expect(veiled(11).fails('cut').state.lastRoll.needed).toBe(3);
  });
});

describe('an attack', () => {
  it.each([
    ['more successes', [5, 6, 1, 1, 6, 1, 1], 2],
    ['as many', [5, 1, 1, 1, 6, 1, 1], 2],
    ['none against none', [], 2],
    ['fewer', [5, 1, 1, 1, 6, 5, 1], 0],
  ])('P11 with %s costs 3 segments, and the defence none', (_, faces, boxes) => {
    const duel = new Duel().act('challenger', 'attack', showing(...faces));
    expect([duel.defender.boxes, duel.challenger.spent, duel.defender.spent]).toEqual([boxes, 3, 0]);
  });

  it('P11 that is sure rolls nothing, and keeps the dice for the next test', () => {
    const duel = new Duel({ attacks: 'sure', challenger: { dice: 1 } }).act('challenger', 'attack', null);
    expect([duel.defender.boxes, duel.state.lastRoll, duel.challenger.dice]).toEqual([2, null, 1]);
  });

  it('shows the chance that all the rolls together give it', () => {
    const duel = new Duel({ challenger: { dice: -2 }, defender: { dice: -1 } });
    let landed = 0;
    for (let roll = 0; roll < 3 ** 4; roll++) {
      const faces = [0, 1, 2, 3].map((die) => 2 * (Math.floor(roll / 3 ** die) % 3) + 1);
      const terms = { challenger: { dice: -2 }, defender: { dice: -1 } };
      landed += new Duel(terms).act('challenger', 'attack', showing(...faces)).defender.boxes / 2;
    }
    expect(chanceOf(duel.state, 'challenger', 'attack')).toBeCloseTo(landed / 3 ** 4, 10);
  });

  it('E5 ten times fills the gauge, for 30 segments', () => {
    const duel = new Duel({ defender: { spent: 99 } }).succeeds(...Array(10).fill('attack'));
    expect([duel.defender.boxes, duel.challenger.spent]).toEqual([20, 30]);
    expect(duel.refusalOf('challenger', 'attack')).toBe('gauge-full');
  });
});

describe('a cut', () => {
  it('P12 costs 4 segments, and rolls 4 dice whatever else has changed', () => {
    const duel = new Duel({ challenger: { dice: 3, lastingDice: -2, wounds: 4 } }).fails('cut');
    expect([duel.challenger.spent, duel.state.lastRoll.dice.length, duel.challenger.dice]).toEqual([4, 4, 3]);
  });

  it.each([
    [0, 4, 1],
    [4, 4, 1],
    [5, 3, 9],
    [10, 2, 33],
    [15, 1, 65],
    [19, 1, 65],
    [20, 0, 81],
  ])('E3 P12 at %i boxes needs %i successes, which is %i in 81', (boxes, needed, ways) => {
    const at = () => new Duel({ defender: { boxes } });
    const cutWith = (successes) => at().act('challenger', 'cut', showing(...Array(successes).fill(5))).state.result;
    expect(cutWith(needed)).toEqual({ winners: ['challenger'], reason: 'cut' });
    if (needed > 0) expect(cutWith(needed - 1)).toBeNull();
    expect(chanceOf(at().state, 'challenger', 'cut')).toBeCloseTo(ways / 81, 10);
  });
});

describe('fatigue and wounds', () => {
  it.each([
    ['tire', 'fatigue'],
    ['wound', 'wounds'],
  ])('P15 P16 to %s costs 3 segments, and is contested even where attacks are sure', (deed, track) => {
    expect(new Duel({ attacks: 'sure' }).fails(deed).defender[track]).toBe(0);
    const duel = new Duel({ attacks: 'sure' }).succeeds(deed);
    expect([duel.defender[track], duel.defender.boxes, duel.challenger.spent]).toEqual([1, 0, 3]);
  });

  it.each([
    [1, 0, 4],
    [1, 1, 3],
    [3, 0, 3],
    [2, 2, 2],
    [5, 4, 1],
  ])('P16 %i of fatigue and %i wounds leave %i dice of 4', (fatigue, wounds, dice) => {
    expect(new Duel({ challenger: { fatigue, wounds } }).fails('attack').state.lastRoll.dice).toHaveLength(dice);
  });

  it('P16 fatigue never kills', () => {
    const duel = new Duel({ defender: { fatigue: 4, spent: 5 } }).succeeds('tire');
    expect([duel.state.result, duel.refusalOf('challenger', 'tire')]).toEqual([null, 'already-exhausted']);
  });

  it('P15 P16 the fifth wound has to be meant, and loses the duel', () => {
    const duel = new Duel({ defender: { wounds: 4 } });
    expect(duel.refusalOf('challenger', 'wound')).toBe('could-kill');
    duel.succeeds({ type: 'wound', evenIfLethal: true });
    expect(duel.state.result).toEqual({ winners: ['defender'], reason: 'killed' });
  });
});

describe('the Storyteller', () => {
  it.each(['boxes', 'spent', 'fatigue', 'wounds', 'dice', 'lastingDice'])(
    'P17 alone adjusts %s, in range',
    (figure) => {
      const duel = new Duel();
      expect(duel.refusalOf('challenger', adjust('defender', figure, 2))).toBe('not-the-storyteller');
      expect(duel.refusalOf('gm', adjust('defender', figure, 21))).toBe('out-of-range');
      expect(duel.act('gm', adjust('defender', figure, 2)).defender[figure]).toBe(2);
    },
  );

  it.each(['defender', null])('P17 ends the duel for %s', (winner) => {
    const duel = new Duel().act('gm', { type: 'end', winner });
    expect(duel.state.result).toEqual({ winners: winner ? [winner] : [], reason: 'ended' });
    expect(duel.refusalOf('challenger', 'attack')).toBe('duel-over');
  });

  it('P3 alone sees a hidden power, until she reveals it, once, with its help and its price', () => {
    const duel = new Duel().fails('attack');
    const sees = (seat) => JSON.stringify(duel.view(seat)).includes('First Light');
    expect(['gm', 'challenger', 'defender', undefined].map(sees)).toEqual([true, false, false, false]);
    const reveal = { type: 'reveal', side: 'challenger' };
    expect(duel.refusalOf('challenger', reveal)).toBe('not-the-storyteller');
    duel.act('gm', reveal);
    expect([duel.defender.boxes, duel.challenger.fatigue, sees(undefined)]).toEqual([4, 2, true]);
    expect(duel.refusalOf('gm', reveal)).toBe('already-revealed');
  });

  it('P3 has her cue counted in rolls failed running, and a weapon takes it where she is absent', () => {
    const afterThree = (hasStoryteller) =>
      new Duel({ hasStoryteller, defender: { spent: 99 } })
        .fails('attack')
        .succeeds('attack')
        .fails('attack', 'special', 'cut').challenger;
    expect(afterThree(true)).toMatchObject({ failuresRunning: 3, revealed: null });
    expect(afterThree(false).revealed.names.en).toBe('First Light');
  });
});
