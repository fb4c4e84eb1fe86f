import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick } from '../../../src/engine/random.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { combat } from '../../../src/games/systotem/combat/game.ts';
import { modifierFor } from '../../../src/games/systotem/roll.ts';
import { attack, CONCENTRATE, fight, foe, hero, PASS } from './fight.ts';
import { meddling, randomCorrection, randomFight, randomSetup } from './random-fights.ts';

const GM = { kind: 'gm' };
const correct = (changes, result = 1) => ({ type: 'correct', result, ...changes });
const [VOID, RESTORE] = [correct({ voided: true }), correct({ voided: false })];
const heal = (by) => ({ type: 'adjust', seat: 'ann', figure: { kind: 'life' }, change: { by } });
/** After the rat, the bat is awaited, so that no correction moves the fight on. */
const start = (ann = {}, rat = {}) => fight([foe('rat', rat), foe('bat'), hero('ann', ann), hero('bea')]);

describe('a correction', () => {
  it('turns a miss into a hit with the same dice, rolling the soak once and keeping it', () => {
    const played = start()
      .do('rat', attack('ann'), 10)
      .gm(correct({ modifier: 1 }), 1);
    expect(played.events('corrected')).toMatchObject([
      {
        before: { outcome: 'missed', roll: { total: 12 } },
        after: { outcome: 'wounded', roll: { total: 13, detail: { dice: [{ face: 10 }] } } },
        fighters: [{ who: { seat: 'rat' } }, { before: { figures: { life: 24 } }, after: { figures: { life: 21 } } }],
      },
    ]);
    expect(played.last.freeToUndo).toBe(false);
    expect(played.gm(correct({ modifier: 0 })).of('ann')).toMatchObject({ life: 24, damage: 0 });
    expect([played.gm(correct({ modifier: 5 })).drawn, played.of('ann').life]).toEqual([[], 21]);
  });

  it('judges new damage against the running total of the time, and applies the difference alone', () => {
    const played = start().do('rat', attack('ann'), 20, 3).do('bat', attack('ann', 'punch'), 20, 1);
    expect(played.gm(correct({ damage: 4 })).of('ann')).toMatchObject({ life: 22, damage: 6 });
    expect(played.gm(correct({ damage: 5 })).of('ann')).toMatchObject({ life: 17, damage: 7 });
  });

  it('moves a blow to a target who defends passively, and gives the first its reaction back', () => {
    const played = start({ stance: { defence: 'active' } }).do('rat', attack('ann'), 15, 2, 1);
    const struck = played.of('ann');
    played.gm(correct({ target: 'bea' }), 1);
    expect(played.of('ann')).toMatchObject({ life: 24, damage: 0, reactionsLeft: 2, penalty: 0 });
    expect(played.of('bea')).toMatchObject({ life: 21, damage: 3, reactionsLeft: 2 });
    expect(played.view('bea').latestBlow).toEqual({ attacker: 'rat', target: 'bea', outcome: 'wounded' });
    expect([played.gm(correct({ target: 'ann' })).drawn, played.of('ann'), played.of('bea').life]).toEqual([
      [],
      struck,
      24,
    ]);
  });

  it('lifts a knock-out, so that the fighter acts at its place after all', () => {
    const played = start({ stance: { spirit: 'never' } }).do('rat', attack('ann', 'pistol'), 20, 1);
    expect(played.gm(correct({ damage: 5 })).of('ann')).toMatchObject({ status: 'fit', life: 19 });
    expect(played.pass('bat').awaited).toEqual(['ann']);
  });

  it('leaves knocked out someone whom a later blow knocked out too', () => {
    const played = start({ stance: { spirit: 'never' } }).do('rat', attack('ann', 'pistol'), 20, 1);
    played.do('bat', attack('ann', 'pistol', { deliberate: true }), 20, 1);
    expect(played.gm(VOID).of('ann')).toMatchObject({ status: 'knocked-out', life: 18 });
  });

  it('spends Spirit against a knock-out that it brings about, even one that it first made fatal', () => {
    const played = start().do('rat', attack('ann'), 20, 1);
    expect(played.gm(correct({ damage: 50 })).of('ann')).toMatchObject({ status: 'down', spiritLeft: 6 });
    expect(played.gm(correct({ damage: 6 })).of('ann')).toMatchObject({ status: 'shaken', spiritLeft: 5, life: 18 });
  });

  it('gives back Spirit in a later round, but leaves that round its reactions and actions', () => {
    const played = start({ stance: { defence: 'active' } })
      .do('rat', attack('ann', 'pistol'), 20, 1, 1)
      .pass('bat', 'bea');
    played.do('rat', attack('ann'), 1, 20);
    expect(played.gm(VOID).of('ann')).toMatchObject({ spiritLeft: 6, life: 24, reactionsLeft: 1 });
    expect(played.gm(RESTORE).of('ann')).toMatchObject({ spiritLeft: 5, status: 'fit', reactionsLeft: 1 });
  });

  it.each(['never', 'always'])('does not undo the healing or the waking of someone who would %s resist', (spirit) => {
    const played = start({ stance: { spirit } }).do('rat', attack('ann', 'pistol'), 20, 1);
    played.gm(heal(4)).gm({ type: 'wake', seat: 'ann' });
    expect(played.gm(VOID).of('ann')).toMatchObject({ life: 24, status: 'fit' });
    expect(played.gm(RESTORE).of('ann')).toMatchObject({ life: 22, status: 'fit' });
  });

  it('mends a concentration that the voided wound had broken', () => {
    const played = fight([hero('ann', { lifeLost: 7 }), foe('rat'), foe('bat')]).do('ann', CONCENTRATE);
    played.do('rat', attack('ann'), 20, 1).gm(VOID);
    expect(played.pass('bat').of('ann').life).toBe(18);
  });

  it('withdraws the question of Spirit when the wound that raised it is made smaller', () => {
    const played = start({ stance: { spirit: 'ask' } })
      .do('rat', attack('ann', 'pistol'), 20, 1)
      .gm(correct({ damage: 4 }));
    expect([played.awaited, played.of('ann').life]).toEqual([['bat'], 20]);
  });

  it('still works when the attacker and the target have left', () => {
    const played = start().do('rat', attack('ann'), 10);
    played
      .gm({ type: 'remove', seat: 'rat' })
      .gm({ type: 'remove', seat: 'ann' })
      .gm(correct({ modifier: 3 }), 1);
    expect(played.events('corrected')).toMatchObject([{ after: { target: { name: 'ann' } }, fighters: [] }]);
    expect(played.gm(correct({ target: 'bea' }), 1).of('bea').life).toBe(21);
  });

  it("changes a test's outcome, and gives back its Spirit if it is voided", () => {
    const played = fight([hero('ann'), foe('rat')]).do('ann', { type: 'test', difficulty: 10, spirit: 2 }, 6);
    expect(played.gm(correct({ modifier: 1 })).events('corrected')).toMatchObject([
      { before: { success: false }, after: { success: true } },
    ]);
    expect(played.gm(VOID).of('ann').spiritLeft).toBe(6);
    expect(played.refusal('gm', correct({ damage: 1 }))).toEqual({ reason: 'not-an-attack', result: 1 });
  });

  it.each([
    [correct({ voided: true }, 2), 'unknown-result'],
    [correct({}), 'nothing-to-correct'],
    [correct({ target: 'rat' }), 'self-target'],
    [correct({ target: 'eve' }), 'no-such-fighter'],
    [correct({ damage: -1 }), 'out-of-range'],
    [correct({ modifier: -100 }), 'out-of-range'],
  ])('such as %j is refused: %s', (correction, reason) => {
    expect(start().do('rat', attack('ann')).refusal('gm', correction).reason).toBe(reason);
  });

  it('reaches the latest 40 results', () => {
    const played = fight([hero('ann'), foe('rat')]);
    for (let round = 0; round < 21; round++) played.do('ann', attack('rat')).do('rat', attack('ann'));
    expect([2, 3].map((result) => played.refusal('gm', correct({ voided: true }, result))?.reason)).toEqual([
      'unknown-result',
      undefined,
    ]);
  });

  it('that voids a lone attack leaves everyone as if the attacker had passed', () => {
    const figures = fc.record({
      lifeLost: fc.nat(23),
      spiritSpent: fc.nat(6),
      armour: fc.nat(3),
      stance: fc.record({ defence: fc.constantFrom('passive', 'active'), spirit: fc.constantFrom('always', 'never') }),
    });
    const weapons = fc.constantFrom('punch', 'club', 'rifle');
    fc.assert(
      fc.property(figures, weapons, fc.nat(3), fc.string(), (ann, weapon, spirit, seed) => {
        const { state } = start(ann, { npc: false });
        const play = (from, seat, action) => combat.apply(from, seat, action, new Stream(seed)).state;
        const seen = (each) => combat.view(each, GM).fighters.map(({ secrets: _, ...rest }) => rest);
        const rat = { kind: 'seat', seat: 'rat' };
        const voided = play(play(state, rat, attack('ann', weapon, { spirit })), GM, VOID);
        expect(seen(voided)).toEqual(seen(play(state, rat, PASS)));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('restores every figure when it is corrected back, whatever has happened since', () => {
    const random = new Stream('corrections');
    const figures = (state) => combat.view(state, GM).fighters;
    let [compared, changed] = [0, 0];
    for (const [number, order] of ['declared', 'turns', 'declared', 'turns', 'declared', 'turns'].entries()) {
      const { steps } = randomFight(
        randomSetup(pick(random, ['pool', 'flat']), order, random),
        `back-${number}`,
        meddling,
      );
      for (const { state } of steps.filter((step) => step.state.results.length > 0 && step.state.fighters.length > 0)) {
        const correction = randomCorrection(state, random);
        const there = combat.apply(state, GM, correction, random);
        // One that moves the fight on sets off more than its own difference.
        if (
          !there.ok ||
          !there.events.every(({ event }) => /^(corrected|in-full|concentration-broken)$/.test(event.type))
        )
          continue;
        const { roll, voided, weapon, blow } = state.results.find((result) => result.number === correction.result);
        const original = {
          modifier: modifierFor(roll, 'gm'),
          voided,
          damage: weapon?.damage,
          target: blow?.target.seat,
        };
        const back = combat.apply(there.state, GM, correct(original, correction.result), random);
        expect(figures(back.state)).toEqual(figures(state));
        compared++;
        if (JSON.stringify(figures(there.state)) !== JSON.stringify(figures(state))) changed++;
      }
    }
    expect(compared).toBeGreaterThan(150);
    expect(changed).toBeGreaterThan(50);
  });
});
