import { describe, expect, it } from 'vitest';
import { chanceToHit } from '../../../src/games/systotem/combat/forecast.ts';
import { attack, CONCENTRATE, defend, FLAT, fight, foe, hero, PASS, POOL } from './fight.ts';

/** The rat strikes first, and the round does not end until the bat has had its turn. */
const ambush = (ann = {}, rat = {}, rulebook = FLAT) =>
  fight([foe('rat', rat), hero('ann', ann), foe('bat')], { rulebook });

describe('an attack', () => {
  const [DODGER, BRAWLER] = [{ skills: { Dodge: 1 } }, { skills: { Brawl: 2 } }];

  it('Y14, E2: under pool misses a passive defence of 13 with 13, and hits it with 14', () => {
    const kick = (...faces) => ambush(DODGER, BRAWLER, POOL).do('rat', attack('ann'), ...faces).report;
    expect(kick(4, 5, 2)).toMatchObject({ roll: { total: 13 }, defence: { total: 13 }, outcome: 'missed' });
    expect(kick(4, 5, 3, 9)).toMatchObject({ roll: { total: 14 }, outcome: 'soaked' });
  });

  it('Y14, E3: under flat hits with a 10, and the passive defence costs nothing', () => {
    const played = ambush(DODGER, BRAWLER).do('rat', attack('ann'), 10, 9);
    expect(played.report).toMatchObject({ roll: { total: 14 }, outcome: 'soaked' });
    expect(played.of('ann')).toMatchObject({ reactionsLeft: 2, penalty: 0 });
  });

  it("Y6: takes a speciality and Spirit, and the GM's modifier for one roll", () => {
    const played = fight([hero('ann', { specialities: ['Low blows'] }), foe('rat')]);
    played.gm({ type: 'modify', seat: 'ann', modifier: -3 });
    expect(played.do('ann', attack('rat', 'kick', { speciality: 'low blows', spirit: 2 }), 5).report.roll.total).toBe(
      8,
    );
    expect(played.of('ann')).toMatchObject({ spiritLeft: 4, modifier: 0 });
  });

  it('Y15: asks before it is rolled, and an active defence stands even when it is worse', () => {
    const played = ambush({ stance: { defence: 'ask' } }).do('rat', attack('ann'));
    expect([played.drawn, played.awaited, played.legal('ann').length]).toEqual([[], ['ann'], 4]);
    played.do('ann', defend('active', false, { spirit: 1, text: 'She ducks.' }), 5, 2, 9);
    expect(played.report).toMatchObject({ roll: { total: 7 }, defence: { roll: { total: 5 } }, outcome: 'soaked' });
    expect(played.events('told', 'spectator')[0].text).toBe('She ducks.');
    expect(played.of('ann')).toMatchObject({ reactionsLeft: 1, spiritLeft: 5 });
  });

  it('Y15: goes on by itself when the defender changes its stance instead of answering', () => {
    const played = ambush({ stance: { defence: 'ask' } }).do('rat', attack('ann'));
    played.do('ann', { type: 'stance', stance: { defence: 'active' } });
    expect([played.report.defence.kind, played.of('ann').sheet.stance.counter]).toEqual(['active', 'never']);
  });

  it('Y15: is defended against with the skill that its weapon calls for', () => {
    const weapons = [{ name: 'Net', skill: 'Melee', damage: 1, defence: 'Athlete' }];
    const against = (weapon) => ambush({ skills: { Dodge: 3 } }, { weapons }).do('rat', attack('ann', weapon)).report;
    expect([against('kick').defence.total, against('Net').defence.total]).toEqual([15, 12]);
  });

  it('Y15: meets the better defence under best odds, which depends on skill, penalty and attacker', () => {
    const chosen = (ann, rat) =>
      ambush({ ...ann, stance: { defence: 'best-odds' } }, { npc: false, ...rat }, POOL).do('rat', attack('ann')).report
        .defence.kind;
    expect(chosen({ skills: { Dodge: 3 } }, BRAWLER)).toBe('active');
    expect(chosen({ skills: { Dodge: 3 }, lifeLost: 18 }, {})).toBe('passive');
    expect(chosen({}, BRAWLER)).toBe('passive');
    expect([chosen(DODGER, {}), chosen(DODGER, { skills: { Brawl: 4 } })]).toEqual(['passive', 'active']);
  });

  it("Y15: meets the same defence under best odds whatever an NPC's sheet says", () => {
    const chosen = (rat) =>
      ambush({ ...DODGER, stance: { defence: 'best-odds' } }, rat, POOL).do('rat', attack('ann')).report.defence.kind;
    expect([chosen({}), chosen({ skills: { Brawl: 4 } })]).toEqual(['active', 'active']);
  });

  it('Y16: is countered once it is resolved, with a reaction of its own, and the counter is not countered', () => {
    const fierce = { stance: { defence: 'active', counter: 'when-able' } };
    const played = ambush({ ...fierce, weapons: [{ name: 'Axe', skill: 'Melee', damage: 5 }] }, fierce);
    played.do('rat', attack('ann'), 20, 1, 1, 10, 10);
    expect(played.story).toEqual(['attacking rat', 'attacked rat', 'wounded ann', 'attacking ann', 'attacked ann']);
    const { report } = played.events('attacked')[1];
    expect(report).toMatchObject({
      counter: true,
      weapon: { en: 'Axe' },
      roll: { total: 10 },
      defence: { kind: 'active' },
    });
    expect([played.of('ann').reactionsLeft, played.of('rat').reactionsLeft, played.awaited]).toEqual([0, 1, ['ann']]);
  });

  it('Y16: is not countered by a defender whom it knocks out, nor with a reaction that the defence took', () => {
    const felled = ambush({ stance: { counter: 'when-able' } }).do('rat', attack('ann', 'rifle'), 20, 1);
    const slow = ambush({ spider: 1, stance: { defence: 'active', counter: 'when-able' } }).do('rat', attack('ann'));
    expect([felled.events('attacked').length, slow.events('attacked').length]).toEqual([1, 1]);
  });

  it('Y16: lets a defender who is asked choose the weapon, and offers no counter to a counter', () => {
    const asks = { stance: { defence: 'ask', counter: 'ask' } };
    const played = ambush(asks, asks).do('rat', attack('ann'));
    played.do('ann', defend('passive', true, { counterWith: { weapon: 'knife', spirit: 2 } }));
    expect(played.legal('rat')).toEqual([defend('passive'), defend('active')]);
    expect(played.refusal('rat', defend('passive', true))).toEqual({ reason: 'cannot-counter' });
    expect(played.do('rat', defend('passive'), 1).report).toMatchObject({
      weapon: { en: 'Knife' },
      roll: { total: 5 },
    });
  });

  it('is given back to the attacker when the GM removes a target who was being asked', () => {
    const played = fight([hero('ann'), foe('rat', { stance: { defence: 'ask' } }), foe('bat')]).do(
      'ann',
      attack('rat'),
    );
    played.gm({ type: 'remove', seat: 'rat' });
    expect([played.awaited, played.of('ann').penalty]).toEqual([['ann'], 0]);
  });

  it('has a chance to hit for whoever may see both sheets', () => {
    const played = ambush({ stance: { defence: 'active' } });
    expect(chanceToHit(played.view(), 'ann', attack('rat', 'kick', { spirit: 2 }))).toBeCloseTo(12 / 20);
    expect(chanceToHit(played.view(), 'rat', attack('ann'))).toBeCloseTo(190 / 400);
    expect(chanceToHit(played.view('ann'), 'ann', attack('rat'))).toBeUndefined();
  });
});

describe('a hit', () => {
  it.each([
    [2, 'wounded', 26],
    [3, 'soaked', 28],
  ])('Y19, Y20, E1: after a soaked kick, a punch met with a %i is %s', (face, outcome, life) => {
    const played = ambush({ turtle: 3 }).do('rat', attack('ann'), 20, 4);
    expect(played.report).toMatchObject({ soak: { total: 7 }, harm: { toExceed: 3 }, outcome: 'soaked' });
    played.pass('ann', 'bat').do('rat', attack('ann', 'punch'), 20, face);
    expect(played.report).toMatchObject({ round: 2, harm: { toExceed: 5 }, outcome });
    expect(played.of('ann')).toMatchObject({ life, damage: 5 });
  });

  it('Y19: is soaked with one plain d10 under either option', () => {
    expect(ambush().do('rat', attack('ann'), 20, 10).drawn).toEqual([20, 10]);
    expect(ambush({}, {}, POOL).do('rat', attack('ann'), 10, 9, 10).report.soak.total).toBe(12);
  });

  it('Y19: is soaked with the speciality and Spirit that were set aside for it, once', () => {
    const played = ambush({ specialities: ['Tough'] }).do('ann', { type: 'brace', speciality: 'tough', spirit: 3 });
    expect(played.do('rat', attack('ann'), 20, 1).report.soak.total).toBe(8);
    expect(played.pass('ann').do('bat', attack('ann'), 20, 1).report.soak.total).toBe(3);
    expect(played.of('ann').spiritLeft).toBe(3);
  });

  it('Y18: loses the armour from its damage, down to 0', () => {
    expect(ambush({ armour: 2 }).do('rat', attack('ann', 'bow'), 20, 1).of('ann')).toMatchObject({
      life: 21,
      damage: 3,
    });
    const stopped = ambush({ armour: 5, turtle: 0 }).do('rat', attack('ann'), 20, 1);
    expect([stopped.report.harm.dealt, stopped.report.outcome, stopped.of('ann').damage]).toEqual([0, 'soaked', 0]);
  });

  it('Y21, Y23: spills into the next box, and no Spirit keeps anyone from being down', () => {
    expect(ambush().do('rat', attack('ann', 'rifle'), 20, 1).of('ann').boxes).toEqual([0, 4, 6, 6]);
    const played = ambush({ lifeLost: 20, stance: { spirit: 'ask' } }).do('rat', attack('ann', 'rifle'), 20, 1);
    expect(played.of('ann')).toMatchObject({ status: 'down', life: 0, spiritLeft: 6 });
    expect(played.gm({ type: 'end' }).of('ann').status).toBe('down');
  });

  it('Y23: that empties a box is resisted with 1 Spirit, at the cost of the rest of the round', () => {
    const played = ambush({ stance: { defence: 'active' } }).do('rat', attack('ann', 'pistol'), 20, 1, 1);
    expect(played.events('wounded')).toMatchObject([{ lifeLost: 6, knockOut: 'resisted' }]);
    expect([played.awaited, played.of('ann')]).toMatchObject([['bat'], { status: 'shaken', spiritLeft: 5 }]);
    expect(played.refusal('ann', PASS)).toEqual({ reason: 'shaken' });
    expect(played.do('bat', attack('ann')).report.defence).toEqual({ kind: 'passive', total: 12 });
    expect(played.of('ann').status).toBe('fit');
  });

  it.each([{ stance: { spirit: 'never' } }, { spiritSpent: 6, stance: { spirit: 'ask' } }])(
    'Y23: knocks out someone with %j, who then has no defence until the fight ends',
    (ann) => {
      const played = ambush(ann).do('rat', attack('ann', 'pistol'), 20, 1);
      expect(played.events('wounded')[0].knockOut).toBe('suffered');
      expect(played.refusal('ann', PASS)).toEqual({ reason: 'knocked-out' });
      expect(played.do('bat', attack('ann', 'punch', { deliberate: true })).report.defence.total).toBe(0);
      expect(played.gm({ type: 'end' }).events('ended')[0].woken).toMatchObject([{ seat: 'ann' }]);
      expect(played.of('ann').status).toBe('fit');
    },
  );

  it.each([
    [true, 'shaken', 5],
    [false, 'knocked-out', 6],
  ])('Y23: asks whether to spend Spirit where the stance says so, and takes %s', (spend, status, spiritLeft) => {
    const played = ambush({ stance: { spirit: 'ask' } }).do('rat', attack('ann', 'pistol'), 20, 1);
    expect(played.of('ann').awaited).toEqual({ kind: 'resist' });
    expect(played.do('ann', { type: 'resist', spend }).of('ann')).toMatchObject({ status, spiritLeft, life: 18 });
  });
});

describe('concentration', () => {
  const hurt = (ann = {}) => fight([hero('ann', { lifeLost: 10, ...ann }), foe('rat')]).do('ann', CONCENTRATE);

  it("Y24, E6: takes 14 life to 18 at the round's end, when 2 Spirit are paid", () => {
    const played = hurt();
    expect(played.of('ann')).toMatchObject({ life: 14, spiritLeft: 6, concentrating: true });
    expect(played.pass('rat').of('ann')).toMatchObject({ life: 18, spiritLeft: 4, concentrating: false });
  });

  it('Y25, E6: takes a mutant two rounds and the same Spirit, and goes on unasked', () => {
    const played = hurt({ mutation: 1 }).pass('rat');
    expect(played.events('concentrating')).toMatchObject([{ round: 2, rounds: 2 }]);
    expect(played.of('ann')).toMatchObject({ life: 14, spiritLeft: 6 });
    expect(played.pass('rat').of('ann')).toMatchObject({ life: 18, spiritLeft: 4 });
  });

  it('Y24: is broken by a wound or a reaction, for no Spirit, but not by a hit that is soaked', () => {
    const wounded = hurt({ lifeLost: 7 }).do('rat', attack('ann'), 20, 1);
    expect(wounded.story.slice(2, 4)).toEqual(['wounded ann', 'concentration-broken ann']);
    expect(wounded.of('ann')).toMatchObject({ life: 14, spiritLeft: 6 });
    expect(
      hurt({ stance: { defence: 'active' } })
        .do('rat', attack('ann'), 1, 20)
        .of('ann').life,
    ).toBe(14);
    expect(hurt().do('rat', attack('ann'), 20, 10).of('ann').life).toBe(18);
  });

  it('Y24: is not thrown away by the default stances', () => {
    const played = hurt({ stance: { defence: 'best-odds', counter: 'when-able' } });
    played.gm({ type: 'modify', seat: 'ann', modifier: 9 });
    expect(played.do('rat', attack('ann')).of('ann').life).toBe(18);
  });

  it('Y24: is given up for another deed, and fails if the Spirit is gone by the end', () => {
    const restless = fight([foe('rat'), hero('ann', { lifeLost: 10, mutation: 1 })])
      .pass('rat')
      .do('ann', CONCENTRATE);
    restless.do('ann', { type: 'redeclare', deed: PASS }).pass('rat');
    expect([restless.story.includes('concentration-broken ann'), restless.of('ann').life]).toEqual([true, 14]);

    const drained = hurt()
      .gm({ type: 'adjust', seat: 'ann', figure: { kind: 'spirit' }, change: { to: 1 } })
      .pass('rat');
    expect([drained.story.includes('concentration-broken ann'), drained.of('ann').life]).toEqual([true, 14]);
  });
});
