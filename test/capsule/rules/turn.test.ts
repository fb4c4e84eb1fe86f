import { describe, expect, test } from 'vitest';
import { seated } from '../../../src/engine/game.ts';
import { capsule } from '../../../src/games/capsule/game.ts';
import { newMatch, position } from './position.ts';

const BLAST = { effect: 'blast', amount: 100, cost: 10, range: ':: 3' } as const;

describe('action points', () => {
  test('C7: the starter has 100 AP on the first turn, and the other side 50 until its own', () => {
    const first = newMatch().play('deploy-suggested', 'deploy-suggested');
    const { active, ap } = first.state;
    expect(ap[active]).toBe(100);
    expect(ap.south + ap.north).toBe(150);
    expect(first.play('end').state.ap).toEqual({ south: 100, north: 100 });
  });

  test('C7: what is not spent is kept', () => {
    const later = position({ south: { c2: {} } }).play('move c2 c3', 'end', 'end');
    expect(later.events().at(-1)).toEqual({ type: 'turn-started', turn: 3, seat: 'south', ap: 140 });
  });

  test('C8 E1: a level 4 monster takes 40 of the first 100 AP to summon', () => {
    const after = position({ south: { c2: { level: 4, capsule: 'closed' } } }).play('summon c2');
    expect(after.state.ap.south).toBe(60);
    expect(after.events()).toEqual([
      { type: 'summoned', piece: { kind: 'monster', seat: 'south', at: 'c2', monster: 'plain-c2' }, cost: 40 },
    ]);
  });

  test.each([
    ['summon b2', 70],
    ['move c2 c3', 15],
    ['attack c2 c4', 35],
    ['ability c2 c4', 10],
  ])('C8: "%s" costs %i AP, and is refused with one fewer', (step, cost) => {
    const fighter = {
      move: { pattern: '+ 1', cost: 15 },
      attack: { pattern: '+ 2', cost: 35 },
      ability: BLAST,
    } as const;
    const having = (ap) =>
      position({ ap, south: { b2: { level: 7, capsule: 'closed' }, c2: fighter }, north: { c4: {} } });
    expect(having(cost).play(step).state.ap.south).toBe(0);
    expect(having(cost - 1).refusal(step)).toEqual({ reason: 'cannot-pay', cost, ap: cost - 1 });
  });

  test('C8: with no AP, only ending the turn is listed', () => {
    const { state } = position({
      ap: 0,
      south: { b2: { capsule: 'closed' }, c2: { ability: BLAST } },
      north: { c3: {} },
    });
    expect(capsule.legalActions(state, seated('south'))).toEqual([{ type: 'end' }]);
  });
});

describe('once a turn', () => {
  const duel = (attacks: 'once' | 'paid' = 'once') =>
    position({
      attacks,
      south: { c2: { level: 1, capsule: 'closed', ability: BLAST } },
      north: { c4: { hp: 9000 } },
    }).play('summon c2');

  test('C9: a monster attacks, uses its ability and moves on the turn it is summoned, in any order', () => {
    expect(duel().play('attack c2 c4', 'ability c2 c4', 'move c2 c3').hp('c4')).toBe(7900);
    expect(duel().play('move c2 c3', 'ability c3 c4', 'attack c3 c4').hp('c4')).toBe(7900);
  });

  test('C9: each is done once, and again on the next turn', () => {
    const spent = duel().play('move c2 c3', 'ability c3 c4', 'attack c3 c4');
    expect(spent.refusal('move c3 c2')).toEqual({ reason: 'already-moved', square: 'c3' });
    expect(spent.refusal('attack c3 c4')).toEqual({ reason: 'already-attacked', square: 'c3' });
    expect(spent.refusal('ability c3 c4')).toEqual({ reason: 'already-used-ability', square: 'c3' });
    expect(spent.play('end', 'end', 'move c3 c2', 'ability c2 c4', 'attack c2 c4').hp('c4')).toBe(6800);
  });

  test('C9: with paid attacks, only AP limit them, while abilities stay at one', () => {
    const after = duel('paid').play('ability c2 c4', ...Array(4).fill('attack c2 c4'));
    expect(after.hp('c4')).toBe(4900);
    expect(after.refusal('attack c2 c4')?.reason).toBe('cannot-pay');
    expect(after.refusal('ability c2 c4')?.reason).toBe('already-used-ability');
  });

  test('C9 E5: one square or two cost the same, and there is no second move', () => {
    const start = position({ south: { c3: { move: { pattern: 'x 2', cost: 10 } } } });
    expect(start.play('move c3 d4').state.ap.south).toBe(90);
    expect(start.play('move c3 e5').state.ap.south).toBe(90);
    expect(start.play('move c3 d4').refusal('move d4 e5')?.reason).toBe('already-moved');
  });
});

describe('the Symbol', () => {
  const start = position({ south: { d4: 'symbol' }, north: { d5: { atk: 1200 } } });

  test('C5: it steps one square any way for 10 AP, unsummoned, once a turn', () => {
    expect(start.listed('move', 'd4').join(' ')).toBe('c3 c4 c5 d3 e3 e4 e5');
    const after = start.play('move d4 e5');
    expect(after.state.ap.south).toBe(90);
    expect(after.refusal('move e5 e6')?.reason).toBe('already-moved');
  });

  test('C5: it has 3000 HP and no DEF', () => {
    expect(start.play('end', 'attack d5 d4').hp('d4')).toBe(1800);
  });

  test.each(['attack d4 d5', 'ability d4 d5', 'summon d4'])('C5: it cannot "%s"', (step) => {
    expect(start.refusal(step)).toEqual({ reason: 'symbol-only-moves', square: 'd4' });
  });
});

describe('who may act', () => {
  const start = position({ south: { c2: {} }, north: { c7: {} } });

  test('the waiting side has nothing listed, and is refused', () => {
    expect(capsule.waitingOn(start.state)).toEqual([{ seat: 'south', harmless: { type: 'end' } }]);
    expect(capsule.legalActions(start.state, seated('north'))).toEqual([]);
    expect(start.refusal('move c7 c6', seated('north'))).toEqual({ reason: 'not-your-turn', active: 'south' });
  });

  test.each([{ kind: 'gm' }, { kind: 'clock' }, { kind: 'bystander', id: '1' }, seated('west')])(
    '%j is not a player',
    (actor) => {
      expect(start.refusal('end', actor)).toEqual({ reason: 'not-a-player' });
      expect(capsule.legalActions(start.state, actor)).toEqual([]);
    },
  );

  test.each([
    ['move d4 d5', { reason: 'no-piece', square: 'd4' }],
    ['move c7 c6', { reason: 'not-yours', square: 'c7' }],
    ['summon c2', { reason: 'already-summoned', square: 'c2' }],
    ['ability c2 c2', { reason: 'no-ability', square: 'c2', monster: 'plain-c2' }],
    ['deploy-suggested', { reason: 'already-deployed' }],
  ])('"%s" is refused with its cause', (step, refusal) => {
    expect(start.refusal(step)).toEqual(refusal);
  });

  test.each(['', 'c', 'c0', 'c9', 'i1', 'C3', 'c03', 'c3.5', 'c-1', '__proto__'])('"%s" is off the board', (square) => {
    const refusal = { reason: 'off-board', square, last: 'h8' };
    expect(start.refusal({ type: 'summon', at: square })).toEqual(refusal);
    expect(start.refusal({ type: 'move', from: 'c2', to: square })).toEqual(refusal);
    expect(start.refusal({ type: 'attack', from: 'c2', target: square })).toEqual(refusal);
  });
});

test('the trail holds this turn and the one before, with what the ground did as it ended', () => {
  const start = position({
    terrain: { c4: 'ice' },
    south: { c2: { capsule: 'closed' } },
    north: { c5: { hp: 900 }, g7: {} },
  });
  const second = start.play('summon c2', 'move c2 c4', 'attack c4 c5', 'end', 'move g7 g6');
  const reply = [{ type: 'move', seat: 'north', from: 'g7', to: 'g6' }];
  expect(second.view().trail).toEqual({
    previous: [
      { type: 'summon', seat: 'south', at: 'c2' },
      { type: 'move', seat: 'south', from: 'c2', to: 'c4' },
      { type: 'attack', seat: 'south', from: 'c4', to: 'c5' },
      { type: 'damage', seat: 'north', at: 'c5', amount: 1000 },
      { type: 'death', seat: 'north', at: 'c5' },
      { type: 'slide', seat: 'south', from: 'c4', to: 'd4' },
    ],
    current: reply,
  });
  expect(second.play('end').view().trail).toEqual({ previous: reply, current: [] });
});
