import { describe, expect, it } from 'vitest';
import { attack, fight, foe, hero } from './fight.ts';

const RAT = { seat: 'rat', name: 'rat', npc: true };
const start = (options?) =>
  fight([hero('ann', { notes: 'A spy' }), foe('rat', { armour: 1, notes: 'The king' }), hero('bea')], options);

describe('what players see', () => {
  it('Y5: of an NPC is its place, its state and its health in words', () => {
    const played = start().do('ann', attack('rat', 'club'), 20, 1);
    expect(played.view('ann').fighters[1]).toEqual({
      ...RAT,
      side: 'foes',
      initiative: 61,
      withPrevious: false,
      turn: 'to-come',
      awaited: { kind: 'act' },
      health: 'grazed',
      status: 'fit',
      concentrating: false,
      conditions: [],
    });
    expect([played.view('ann').results, played.view().results.length]).toEqual([undefined, 1]);
    expect(played.view('ann').publicResults).toEqual(played.events('attacked', 'ann').map(({ report }) => report));
  });

  it("Y5: of a blow to an NPC is the soak's total, without its defence, armour, threshold or life", () => {
    const played = start().do('ann', attack('rat', 'club'), 20, 1);
    const [{ report }] = played.events('attacked', 'ann');
    expect([report.defence, report.soak, report.harm]).toEqual([{ kind: 'passive' }, { total: 3 }, undefined]);
    expect(report.roll.detail.dice).toEqual([{ face: 20 }]);
    expect(played.events('wounded', 'ann')).toEqual([
      { type: 'wounded', who: RAT, result: 1, shape: { health: 'grazed', status: 'fit' } },
    ]);
    expect([played.report.harm.armour, played.events('wounded')[0].lifeLost]).toEqual([1, 3]);
  });

  it("Y5: of an NPC's rolls is their totals", () => {
    const played = start();
    expect(played.events('initiative', 'ann')[0].rolls[1].roll).toEqual({ total: 61 });
    played.pass('ann').do('rat', { type: 'test', skill: 'Stealth', difficulty: 5 }, 4);
    expect(played.events('tested', 'ann')[0].report).toEqual({
      ...{ kind: 'test', number: 1, round: 1, who: RAT, voided: false },
      ...{ roll: { total: 6 }, success: true },
    });
  });

  it("of the GM's rulings on an NPC is that they were made", () => {
    const played = start().gm({
      type: 'adjust',
      seat: 'rat',
      figure: { kind: 'skill', name: 'Lore' },
      change: { to: 3 },
    });
    expect(played.events(undefined, 'ann')).toEqual([{ type: 'adjusted', who: RAT }]);
    played.gm({ type: 'modify', seat: 'rat', modifier: 4 });
    expect(played.events(undefined, 'ann')).toEqual([{ type: 'modifier-set', who: RAT }]);
    expect(played.events()).toEqual([{ type: 'modifier-set', who: RAT, modifier: 4 }]);
  });

  it('of a player character is its figures, but its notes and its declaration are for its seat and the GM', () => {
    const played = start({ order: 'declared' }).do('ann', attack('rat', 'bow', { text: 'Twang' }));
    const knows = (seat) =>
      ['A spy', 'Twang', 'The king'].map((secret) =>
        JSON.stringify([played.view(seat), played.events(undefined, seat)]).includes(secret),
      );
    expect(['gm', 'ann', 'bea', 'spectator'].map(knows)).toEqual([
      [true, true, true],
      [true, true, false],
      [false, false, false],
      [false, false, false],
    ]);
    expect(played.view('spectator').fighters[0]).toMatchObject({ turn: 'declared', figures: { spiritLeft: 6 } });
  });
});
