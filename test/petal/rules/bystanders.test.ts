import { describe, expect, it } from 'vitest';
import { Duel } from './duel.ts';

const interact = (interaction) => ({ type: 'interact', interaction });
const queue = (interaction) => ({ type: 'queue', interaction });
const ENCOURAGE = { kind: 'encourage', side: 'challenger' };
const DISTRACT = { kind: 'distract', side: 'defender' };
const reachOut = (boxes) => ({ kind: 'reach-out', side: 'defender', boxes });
const told = (cost, text = 'I drop my fan.') => ({ kind: 'told', cost, text });

const withBystanders = (terms?) => new Duel({ duel: 3, ...terms }).joinedBy('bob', 'cleo');
const fire = (duel) => duel.fails('attack', 'attack');

describe('the window', () => {
  it('P8 has 3 segments for all, and closes when they are spent', () => {
    const duel = fire(withBystanders());
    expect(duel.awaited).toEqual(['bob', 'cleo']);
    expect(duel.refusalOf('challenger', 'attack')).toBe('bystanders-first');
    duel.act('bob', interact(DISTRACT));
    expect(duel.refusalOf('cleo', interact(DISTRACT))).toBe('too-dear');
    expect(duel.act('cleo', interact(ENCOURAGE)).awaited).toEqual(['challenger']);
    expect(duel.refusalOf('bob', interact(ENCOURAGE))).toBe('no-window');
  });

  it('P8 closes when all have passed, and keeps no segment for the next', () => {
    const duel = fire(withBystanders()).act('bob', 'pass');
    expect([duel.awaited, duel.refusalOf('bob', 'pass')]).toEqual([['cleo'], 'already-passed']);
    expect(duel.act('cleo', 'pass').awaited).toEqual(['challenger']);
    expect(fire(duel).state.window.segments).toBe(3);
  });

  it.each(['gm', 'clock'])('P8 closes when the %s moves on, and for no player', (who) => {
    const duel = fire(withBystanders());
    expect(duel.refusalOf('challenger', 'move-on')).toBe('not-the-storyteller');
    expect(duel.act(who, 'move-on').awaited).toEqual(['challenger']);
  });

  it('P8 does not open with no bystanders', () => {
    const duel = fire(new Duel({ duel: 3 }));
    expect([duel.state.fired, duel.told('window-opened'), duel.awaited]).toEqual([1, [], ['challenger']]);
  });

  it('P8 waits for nobody who has queued, or passes until further notice', () => {
    const duel = withBystanders().act('bob', queue(ENCOURAGE)).act('cleo', { type: 'rest', resting: true });
    expect([duel.view('bob').queued, duel.view('cleo').queued]).toEqual([{ bob: ENCOURAGE }, {}]);
    expect([fire(duel).awaited, duel.challenger.dice]).toEqual([['challenger'], 1]);
    expect(fire(duel).awaited).toEqual(['bob']);
    expect(duel.act('cleo', { type: 'rest', resting: false }).awaited).toEqual(['bob', 'cleo']);
  });

  it('P8 keeps a queued interaction that is too dear for the next window', () => {
    const duel = fire(withBystanders().act('bob', queue(DISTRACT)).act('cleo', queue(DISTRACT)));
    expect([duel.defender.dice, duel.state.queued]).toEqual([-2, { cleo: DISTRACT }]);
    expect(fire(duel).told('interacted')).toMatchObject([{ name: 'cleo' }]);
  });

  it('is for those who have joined, eight at most, and no duellist', () => {
    const duel = fire(withBystanders()).joinedBy(...'defghi');
    expect(duel.refusalOf('eve', interact(ENCOURAGE))).toBe('not-a-bystander');
    const refusals = ['challenger', 'bob', 'eve'].map((name) => duel.refusalOf(name, { type: 'join', name }));
    expect(refusals).toEqual(['not-a-bystander', 'already-here', 'edge-full']);
  });
});

describe('interactions', () => {
  it('P9 give a die or take two, for one test', () => {
    const duel = fire(withBystanders()).act('bob', interact(ENCOURAGE)).act('cleo', interact(DISTRACT));
    const pools = () => [duel.state.lastRoll.dice.length, duel.state.lastRoll.against.length];
    duel.fails('attack');
    expect(pools()).toEqual([5, 1]);
    duel.fails('attack');
    expect(pools()).toEqual([4, 3]);
  });

  it.each([1, -1])('P9 reach out for %i box, once a duel for all together', (boxes) => {
    const duel = fire(withBystanders({ defender: { boxes: 4 } })).act('cleo', queue(reachOut(1)));
    expect([duel.act('bob', interact(reachOut(boxes))).defender.boxes, duel.state.window]).toEqual([4 + boxes, null]);
    expect([fire(duel).defender.boxes, duel.state.queued]).toEqual([4 + boxes, {}]);
    expect(duel.refusalOf('cleo', interact(reachOut(1)))).toBe('reached-out');
  });

  it('P9 do not waste the reaching out on a gauge that is at its end', () => {
    expect(fire(withBystanders()).refusalOf('bob', interact(reachOut(-1)))).toBe('gauge-at-its-end');
  });

  it('P9 in words cost what was said, and wait for a ruling while the duel goes on', () => {
    const duel = fire(withBystanders());
    expect(duel.refusalOf('bob', interact(told(1, '  ')))).toBe('no-words');
    expect(duel.refusalOf('bob', interact(told(1, 'a'.repeat(301))))).toBe('text-too-long');
    expect(duel.act('bob', interact(told(3))).awaited).toEqual(['challenger', 'gm']);
    const ruling = { type: 'rule', question: 1, change: { side: 'defender', figure: 'fatigue', by: 1 } };
    expect([duel.act('gm', ruling).defender.fatigue, duel.awaited]).toEqual([1, ['challenger']]);
    expect(duel.refusalOf('gm', ruling)).toBe('no-such-question');
  });

  it('P9 in words wait for nobody where there is no Storyteller', () => {
    expect(fire(withBystanders({ hasStoryteller: false })).act('bob', interact(told(3))).awaited).toEqual([
      'challenger',
    ]);
  });
});
