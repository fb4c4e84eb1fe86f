import { describe, expect, it } from 'vitest';
import { adjust, Duel, INSTINCT, servantWithId, showing, until, weaponWithId } from './duel.ts';

const firedAt = (duel) => duel.told('fired').map(({ segment }) => segment);

describe('the ribbon', () => {
  it('P4 has the challenger act first, and pay in segments', () => {
    const duel = new Duel();
    expect(duel.refusalOf('defender', 'attack')).toBe('not-your-turn');
    expect(duel.fails('attack').challenger.spent).toBe(3);
  });

  it('P5 calls whoever has spent fewer segments, twice running if need be', () => {
    const duel = new Duel().fails('cut', 'attack');
    expect([duel.challenger.spent, duel.defender.spent, duel.awaited]).toEqual([4, 3, ['defender']]);
  });

  it('P5 counts segments over all laps', () => {
    expect(new Duel({ challenger: { spent: 13 }, defender: { spent: 11 } }).awaited).toEqual(['defender']);
  });

  it('P5 breaks a tie for whoever got there first', () => {
    expect(new Duel().fails('attack', 'attack').awaited).toEqual(['challenger']);
    const overtaken = new Duel().fails('attack', 'cut', 'cut', 'attack');
    expect([overtaken.challenger.spent, overtaken.defender.spent, overtaken.awaited]).toEqual([7, 7, ['challenger']]);
    const caughtUp = new Duel({ defender: { spent: 3 } }).fails('attack');
    expect(caughtUp.awaited).toEqual(['defender']);
  });
});

describe('a plan', () => {
  it('P5 attacks up to its boxes, and then cuts', () => {
    const duel = new Duel({ attacks: 'sure', defender: { spent: 12, boxes: 6 } });
    duel.act('challenger', until(10, true), showing());
    expect(duel.told('deed').map(({ deed }) => deed)).toEqual(['attack', 'attack', 'cut', 'cut']);
  });

  it('P5 ends when the power fires, unless it holds come what may', () => {
    for (const steadfast of [false, true]) {
      const duel = new Duel({ attacks: 'sure' }).act('challenger', until(10, steadfast)).succeeds('attack', 'attack');
      expect(firedAt(duel)).toEqual([6]);
      expect(duel.awaited).toEqual([steadfast ? 'defender' : 'challenger']);
    }
  });

  it('P5 can be cancelled, and is known only to its owner and the Storyteller', () => {
    const duel = new Duel().act('defender', until(15));
    expect(duel.last).toMatchObject({ freeToUndo: true, events: [{ audience: { seats: ['defender'], gm: true } }] });
    const knows = (seat) => duel.view(seat).known.defender.plan !== undefined;
    expect(['defender', 'gm', 'challenger', undefined].map(knows)).toEqual([true, true, false, false]);
    expect(duel.act('defender', { type: 'plan', plan: null }).fails('attack').awaited).toEqual(['defender']);
  });

  it('to act by instinct is for an NPC alone, which cuts as soon as that wins', () => {
    const duel = new Duel({ challenger: { boxes: 20 }, defender: { npc: true } });
    expect(duel.refusalOf('challenger', INSTINCT)).toBe('not-an-npc');
    expect(duel.act('defender', INSTINCT).fails('attack').state.result).toEqual({
      winners: ['defender'],
      reason: 'cut',
    });
  });
});

describe('markers', () => {
  it.each([
    [1, [6, 12]],
    [2, [4, 8, 12]],
    [3, [3, 6, 9, 12]],
    [4, [3, 6, 6, 9, 12, 12]],
  ])('P6 of duel %i are on %j, and P7 each fires once a lap', (number, segments) => {
    const duel = new Duel({ duel: number, challenger: { spent: 24 } });
    const fired = [];
    for (let spent = 1; spent <= 24; spent++) {
      fired.push(...firedAt(duel.act('gm', adjust('defender', 'spent', 1))).map((segment) => [segment, spent]));
    }
    expect(fired).toEqual([0, 12].flatMap((lap) => segments.map((segment) => [segment, lap + segment])));
  });

  it('P7 fire in order, after the action that passed them', () => {
    const duel = new Duel({ duel: 4, challenger: { spent: 12 }, defender: { spent: 2 } }).fails('cut');
    expect(duel.events.map(({ type, segment }) => segment ?? type)).toEqual(['deed', 3, 6, 6]);
  });

  it('P7 do not fire once the duel is won', () => {
    const duel = new Duel({ challenger: { spent: 4 }, defender: { spent: 6, boxes: 20 } }).succeeds('cut');
    expect(duel.events.map(({ type }) => type)).toEqual(['deed', 'finished']);
  });

  it('P7 do not fire again for a duellist whom the Storyteller has moved back', () => {
    const duel = new Duel().fails('attack', 'attack', 'attack', 'attack').act('gm', adjust('defender', 'spent', -3));
    expect(firedAt(duel.fails('attack'))).toEqual([]);
  });

  it('P7 fire when an effect carries a duellist past them', () => {
    const duel = new Duel({
      duel: 3,
      challenger: { weapon: weaponWithId('bramble-whip'), spent: 1 },
      defender: { spent: 2 },
    });
    expect(firedAt(duel.succeeds('special'))).toEqual([3]);
  });

  it('E1 in a first duel', () => {
    const duel = new Duel({ servant: servantWithId('mirror-bearer') }).joinedBy('bob');
    duel.succeeds('attack', 'attack').fails('cut');
    expect([duel.challenger.spent, duel.defender.spent, duel.state.fired]).toEqual([7, 3, 0]);
    expect(firedAt(duel.succeeds('attack'))).toEqual([6]);
    expect([duel.challenger.dice, duel.defender.dice]).toEqual([-1, 0]);
    expect([duel.state.window.segments, duel.awaited]).toEqual([3, ['bob']]);
    expect(duel.act('bob', 'pass').awaited).toEqual(['defender']);
  });

  it('E2 in a fourth duel', () => {
    const duel = new Duel({ duel: 4 }).succeeds('attack', 'attack').joinedBy('bob');
    expect(duel.state.fired).toBe(1);
    expect(firedAt(duel.succeeds('attack', 'attack'))).toEqual([6, 6]);
    expect(duel.told('window-opened')).toEqual([{ type: 'window-opened', segments: 6 }]);
  });
});
