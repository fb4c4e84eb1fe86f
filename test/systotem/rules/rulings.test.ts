import { describe, expect, it } from 'vitest';
import { combat } from '../../../src/games/systotem/combat/game.ts';
import { blankSheet } from '../../../src/games/systotem/sheet.ts';
import { attack, CONCENTRATE, defend, fight, foe, HOLD, hero, PASS } from './fight.ts';

const adjust = (seat, kind, change) => ({ type: 'adjust', seat, figure: { kind }, change });
const ASKS = { stance: { defence: 'ask', spirit: 'ask' } };

describe('the GM', () => {
  it('adjusts a figure or the running damage in sight of all, and knocks nobody out by it', () => {
    const played = fight([hero('ann'), foe('rat')]).gm(adjust('ann', 'life', { by: -7 }));
    expect(played.events('adjusted', 'spectator')).toMatchObject([
      { change: { before: 24, after: 17 }, shape: { health: 'wounded', status: 'fit' } },
    ]);
    expect(played.last.freeToUndo).toBe(true);
    played.gm(adjust('rat', 'damage', { to: 9 })).do('ann', attack('rat'), 20, 10);
    expect(played.report).toMatchObject({ harm: { toExceed: 12 }, outcome: 'wounded' });
  });

  it('moves the fight on by taking the last life of whoever is awaited', () => {
    const played = fight([hero('ann'), foe('rat')]).gm(adjust('ann', 'life', { to: 0 }));
    expect([played.awaited, played.refusal('ann', PASS)]).toEqual([['rat'], { reason: 'down' }]);
    expect(played.refusal('gm', { type: 'wake', seat: 'ann' })).toEqual({ reason: 'still-down', name: 'ann' });
  });

  it('Y23: wakes the knocked out, who join the round if their place has not passed', () => {
    const played = fight([hero('ann'), foe('rat'), foe('bat')])
      .gm({ type: 'knock-out', seat: 'bat' })
      .pass('ann', 'rat');
    expect([played.view().round, played.of('bat').initiative]).toEqual([2, null]);
    expect(played.gm({ type: 'wake', seat: 'bat' }).story).toEqual(['woken bat', 'initiative']);
    expect(played.pass('ann', 'rat').awaited).toEqual(['bat']);
  });

  it('sets and lifts a condition, which everyone sees', () => {
    const played = fight([hero('ann'), foe('rat')]).gm({ type: 'condition', seat: 'rat', name: 'Aveuglé', on: true });
    expect(played.view('spectator').fighters[1].conditions).toEqual(['Aveuglé']);
    expect(played.gm({ type: 'condition', seat: 'rat', name: 'aveugle', on: false }).of('rat').conditions).toEqual([]);
  });

  it('skips a turn, a defence and a question of Spirit with their harmless answers', () => {
    const played = fight([hero('bea'), foe('rat'), hero('ann', ASKS), hero('cy')]);
    expect(played.gm({ type: 'skip', seat: 'bea' }).story).toEqual(['skipped bea', 'passed bea']);
    played.do('rat', attack('ann', 'pistol')).gm({ type: 'skip', seat: 'ann' }, 20, 1);
    expect([played.events('skipped', 'spectator').length, played.report.defence.kind]).toEqual([1, 'passive']);
    expect(played.gm({ type: 'skip', seat: 'ann' }).of('ann').status).toBe('shaken');
  });

  it('skips everyone who is awaited with next, and keeps what was declared', () => {
    const played = fight([hero('ann'), hero('bea'), foe('rat')], { order: 'declared' }).do('bea', attack('rat'));
    expect(played.gm({ type: 'next' }).story).toEqual([
      ...['skipped ann', 'skipped rat', 'initiative', 'passed ann', 'attacking bea', 'attacked bea', 'passed rat'],
      ...['round-ended', 'round-started'],
    ]);
  });

  it('Y8: ends the fight at any time and for good, with the wounds that were rolled', () => {
    const played = fight([foe('rat'), hero('ann', { stance: { spirit: 'ask' } })]).do(
      'rat',
      attack('ann', 'pistol'),
      20,
      1,
    );
    played.gm({ type: 'end' });
    expect(played.of('ann').secrets.sheet).toMatchObject({ lifeLost: 6, spiritSpent: 0 });
    expect([combat.result(played.state), played.last.freeToUndo]).toEqual([{ winners: [], reason: 'ended' }, false]);
    expect(played.refusal('gm', { type: 'next' })).toEqual({ reason: 'fight-over' });
  });
});

describe('a refusal', () => {
  const speaker = { seat: 'voice', side: 'foes', sheet: blankSheet('Voice', true) };
  const crowd = Array.from({ length: 21 }, (_, index) => foe(`rat ${index}`));
  const standing = (aim) => ({ type: 'standing', attack: { weapon: 'kick', ...aim } });
  const start = (options?) =>
    fight([hero('ann', { skills: { Medicine: 1 } }), hero('bea', ASKS), foe('rat'), foe('bat')], options).gm({
      type: 'knock-out',
      seat: 'bat',
    });

  it.each([
    ['eve', PASS, { reason: 'not-a-fighter' }],
    ['gm', PASS, { reason: 'not-a-fighter' }],
    ['ann', { type: 'end' }, { reason: 'gm-only' }],
    ['ann', { type: 'correct', result: 1, voided: true }, { reason: 'gm-only' }],
    ['bea', PASS, { reason: 'not-your-turn' }],
    ['bea', { type: 'redeclare', deed: PASS }, { reason: 'not-your-turn' }],
    ['ann', defend('passive'), { reason: 'not-asked' }],
    ['ann', attack('rat', 'wand'), { reason: 'unknown-weapon', weapon: 'wand' }],
    ['ann', attack('eve'), { reason: 'no-such-fighter' }],
    ['ann', attack('ann', 'kick', { deliberate: true }), { reason: 'self-target' }],
    ['ann', attack('bea'), { reason: 'own-side', name: 'bea' }],
    ['ann', attack('bat'), { reason: 'target-helpless', name: 'bat' }],
    ['bea', standing({ target: 'rat', fallback: 'ann' }), { reason: 'own-side', name: 'ann' }],
    ['ann', attack('rat', 'kick', { spirit: 7 }), { reason: 'not-enough-spirit', needed: 7, left: 6 }],
    ['ann', { type: 'brace', speciality: 'Luck' }, { reason: 'unknown-speciality', speciality: 'Luck' }],
    ['ann', { type: 'test', skill: 'Medicin' }, { reason: 'close-skill', typed: 'Medicin', skill: 'Medicine' }],
    ['ann', { type: 'hold', skill: 'x'.repeat(41) }, { reason: 'bad-name', most: 40 }],
    ['ann', { type: 'test', difficulty: -1 }, { reason: 'out-of-range', value: -1, least: 0, most: 99 }],
    ['ann', { type: 'tell', text: 'x'.repeat(1001) }, { reason: 'text-too-long', length: 1001, most: 1000 }],
    ['ann', CONCENTRATE, { reason: 'unhurt' }],
    ['gm', { type: 'add', fighters: crowd }, { reason: 'too-many-fighters', most: 24 }],
    ['gm', { type: 'add', fighters: [foe('rat')] }, { reason: 'already-fighting', name: 'rat' }],
    ['gm', { type: 'add', fighters: [speaker] }, { reason: 'no-totems', name: 'Voice' }],
    ['gm', { type: 'remove', seat: 'eve' }, { reason: 'no-such-fighter' }],
    ['gm', { type: 'skip', seat: 'bea' }, { reason: 'not-awaited', name: 'bea' }],
    ['gm', { type: 'wake', seat: 'bea' }, { reason: 'not-knocked-out', name: 'bea' }],
    ['gm', { type: 'condition', seat: 'bea', name: '', on: true }, { reason: 'bad-name', most: 40 }],
    [
      'gm',
      { type: 'modify', seat: 'bea', modifier: 100 },
      { reason: 'out-of-range', value: 100, least: -99, most: 99 },
    ],
    ['gm', adjust('bea', 'damage', { to: -1 }), { reason: 'out-of-range', value: -1, least: 0, most: 9999 }],
  ])('of %s, case %#, says why', (seat, action, refusal) => {
    expect(start().refusal(seat, action)).toEqual(refusal);
  });

  it('is lifted for an ally, a helpless target or an odd skill when that is deliberate', () => {
    const deeds = [attack('bea'), attack('bat'), { type: 'test', skill: 'Medicin' }];
    expect(deeds.filter((deed) => start().refusal('ann', { ...deed, deliberate: true }))).toEqual([]);
  });

  it('meets a deed from someone who is asked to defend, and Spirit promised twice', () => {
    const played = start().pass('ann', 'bea').do('rat', attack('bea'));
    expect(played.refusal('bea', PASS)).toEqual({ reason: 'answer-first' });
    expect(played.refusal('bea', { type: 'resist', spend: true })).toEqual({ reason: 'not-asked' });
    const greedy = defend('active', true, { spirit: 4, counterWith: { spirit: 3 } });
    expect(played.refusal('bea', greedy)).toEqual({ reason: 'not-enough-spirit', needed: 7, left: 6 });
  });

  it('meets concentration by a holder or an NPC', () => {
    const played = fight([hero('ann', { lifeLost: 1 }), foe('rat', { lifeLost: 1, spirit: 5 })]).do('ann', HOLD);
    expect(played.refusal('ann', CONCENTRATE)).toEqual({ reason: 'already-held' });
    expect(played.refusal('rat', CONCENTRATE)).toEqual({ reason: 'npc-cannot-regenerate' });
  });

  it('meets a deed during a pause, and a planned skill where deeds are declared', () => {
    expect(fight([hero('ann')]).refusal('ann', PASS)).toEqual({ reason: 'waiting-for-gm' });
    expect(start({ order: 'declared' }).refusal('ann', { type: 'plan', skill: 'Lore' })).toEqual({
      reason: 'turns-only',
    });
  });

  it('of the fighters keeps a fight from starting', () => {
    expect(() => fight([hero('ann'), speaker])).toThrow('no-totems');
  });
});
