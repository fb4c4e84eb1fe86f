import { describe, expect, it } from 'vitest';
import { attack, CONCENTRATE, defend, fight, foe, HOLD, hero, PASS, POOL } from './fight.ts';

const DECLARED = { order: 'declared' };
const order = (played) => played.view().fighters.map(({ seat }) => seat);
const skillsRolled = (played) => played.events('initiative')[0].rolls.map(({ roll }) => roll.detail.skill.name);
const standing = (target, fallback?) => ({ type: 'standing', attack: { weapon: 'kick', target, fallback } });
/** With these dice a rifle hits, is not soaked, and empties a box. */
const SHOT = [20, 1];

describe('a round', () => {
  it('Y8: goes from the highest initiative down, and rolls it again for the next', () => {
    const even = { initiative: 4 };
    const played = fight([hero('ann', even), foe('rat', even)], { faces: [3, 15] });
    expect([order(played), played.awaited]).toEqual([['rat', 'ann'], ['rat']]);
    expect(played.pass('rat').last.newRound).toBe(false);
    played.do('ann', PASS, 2, 9);
    expect(played.story).toEqual(['passed ann', 'round-ended', 'round-started', 'initiative']);
    expect([played.view().round, order(played), played.last.newRound]).toEqual([2, ['ann', 'rat'], true]);
  });

  it('Y8: waits for the GM when only one side can act, who may go on or end the fight', () => {
    const played = fight([hero('ann'), foe('rat')]).do('ann', attack('rat', 'rifle'), ...SHOT);
    expect(played.events('paused')).toEqual([{ type: 'paused', why: 'one-side' }]);
    expect([played.awaited, played.legal('gm')]).toEqual([['gm'], [{ type: 'next' }, { type: 'end' }]]);
    expect([played.gm({ type: 'next' }).awaited, played.last.newRound]).toEqual([['ann'], true]);
    expect([played.gm({ type: 'end' }).awaited, played.view().phase]).toEqual([[], 'over']);
  });

  it('Y9: rolls Initiative with the declared skill, and Athlete for a deed that has none', () => {
    const skilled = { initiative: undefined, skills: { Firearms: 2 } };
    const played = fight([hero('ann', skilled), foe('rat', skilled)], { ...DECLARED, rulebook: POOL });
    played.pass('rat').do('ann', attack('rat', 'pistol'), 5, 5, 5, 9);
    expect(played.events('initiative')[0].rolls.map(({ roll }) => roll.total)).toEqual([19, 13]);
    expect(skillsRolled(played)).toEqual(['Firearms', 'Athlete']);
  });

  it('Y9: under turns plans the weapon in hand or else Athlete, then the last skill used, unless told otherwise', () => {
    const played = fight([hero('ann', { weapons: [{ name: 'Sling', skill: 'Throwing', damage: 3 }] }), foe('rat')]);
    expect(skillsRolled(played)).toEqual(['Throwing', 'Athlete']);
    expect(played.do('ann', attack('rat', 'bow')).report.plannedSkill).toBe('Throwing');
    played.do('rat', { type: 'plan', skill: 'Esquive' }).pass('rat');
    expect(skillsRolled(played)).toEqual(['Archery', 'Dodge']);
    expect(played.do('ann', attack('rat', 'bow')).report.plannedSkill).toBeUndefined();
  });

  it('Y10, E5: breaks a tie by Spider and Owl, and lets those who still tie knock each other out', () => {
    const tied = { initiative: 4, stance: { spirit: 'never' } };
    const played = fight([hero('bea', tied), foe('rat', tied), hero('ann', { ...tied, owl: 3 })], {
      faces: [10, 10, 10],
    });
    expect(played.view().fighters.map((each) => [each.seat, each.initiative, each.withPrevious])).toEqual([
      ['ann', 14, false],
      ['bea', 14, false],
      ['rat', 14, true],
    ]);
    expect([played.awaited, played.pass('ann').awaited]).toEqual([['ann'], ['bea', 'rat']]);
    expect(played.do('rat', attack('bea', 'rifle')).drawn).toEqual([]);
    played.do('bea', attack('rat', 'rifle'), ...SHOT, ...SHOT);
    expect(played.story.filter((line) => /^(attacked|wounded)/.test(line))).toEqual([
      'attacked bea',
      'attacked rat',
      'wounded rat',
      'wounded bea',
    ]);
    expect([played.of('bea').status, played.of('rat').status]).toEqual(['knocked-out', 'knocked-out']);
  });

  it('Y11, Y12, E4: gives one action and two reactions for Spider 2, each 2 harder than the last', () => {
    const played = fight([foe('a'), hero('ann', { stance: { defence: 'ask' } }), foe('b'), foe('c')]);
    const effort = ({ detail }) => detail.modifiers.find(({ cause }) => cause === 'effort')?.value;
    expect(effort(played.do('a', attack('ann')).do('ann', defend('active')).report.defence.roll)).toBeUndefined();
    expect(effort(played.do('ann', attack('a')).report.roll)).toBe(-2);
    expect(played.refusal('ann', attack('a'))).toEqual({ reason: 'already-acted' });
    played.do('b', attack('ann'));
    expect(played.refusal('ann', defend('active', true))).toEqual({ reason: 'no-reaction-left', needed: 2, left: 1 });
    expect(effort(played.do('ann', defend('active')).report.defence.roll)).toBe(-4);
    expect(played.of('ann')).toMatchObject({ reactionsLeft: 0, penalty: -6 });

    const { defence, soak } = played.do('c', attack('ann'), 11, 4).report;
    expect([defence, soak.total]).toEqual([{ kind: 'passive', total: 12 }, 6]);
    expect(played.of('ann')).toMatchObject({ reactionsLeft: 2, penalty: 0 });
  });

  it('Y13: lets a holder act between turns, but not during an attack', () => {
    const played = fight([hero('ann'), foe('rat'), hero('bea', { stance: { defence: 'ask' } })]).do('ann', HOLD);
    expect([played.awaited, played.of('ann').turn]).toEqual([['rat'], 'holding']);
    played.do('rat', attack('bea'));
    expect([played.refusal('ann', attack('rat')), played.legal('ann')]).toEqual([{ reason: 'attack-under-way' }, []]);
    played.do('bea', defend('passive'));
    expect(played.legal('ann')).toContainEqual(attack('rat'));
    expect(played.do('ann', attack('rat')).story).toEqual(['attacking ann', 'attacked ann']);
    expect(played.awaited).toEqual(['bea']);
  });

  it('Y13: asks holders once, in order, after the last has acted, and an unused action is lost', () => {
    const played = fight([hero('ann'), foe('rat'), hero('bea')], DECLARED)
      .do('rat', HOLD)
      .do('ann', HOLD)
      .pass('bea');
    expect([played.awaited, played.of('ann').awaited]).toEqual([['ann'], { kind: 'last-call' }]);
    expect(played.refusal('ann', HOLD)).toEqual({ reason: 'already-held' });
    expect(played.pass('ann').awaited).toEqual(['rat']);
    expect(played.pass('rat').view().round).toBe(2);
  });

  it('Y17: takes any test as an action, with Coyote unless told, or a deed that is only told', () => {
    const played = fight([hero('ann', { owl: 3, skills: { Lore: 1 } }), hero('bea'), foe('rat')]);
    played.do('ann', { type: 'test', characteristic: 'owl', skill: 'Savoir', difficulty: 10, text: 'Aha.' }, 7);
    expect(played.events('tested')).toMatchObject([
      { text: 'Aha.', report: { success: true, against: { margin: 1 } } },
    ]);
    expect(played.do('bea', { type: 'tell', text: 'Run!' }).events()).toMatchObject([{ type: 'told', text: 'Run!' }]);
    expect([played.of('ann').penalty, played.of('bea').penalty]).toEqual([-2, -2]);
    expect(played.do('rat', { type: 'test' }).report).toMatchObject({
      number: 2,
      roll: { detail: { trait: 'coyote' } },
    });
  });

  it('Y17: has newcomers roll at once, and act this round if their place has not passed', () => {
    const played = fight([hero('ann'), foe('rat')]).pass('ann');
    played.gm({ type: 'add', fighters: [foe('slow', { initiative: 9 }), foe('fast', { initiative: 70 })] });
    expect(played.events('initiative')[0].rolls).toMatchObject([
      { who: { seat: 'fast' }, tooLate: true },
      { tooLate: false },
    ]);
    expect([order(played), played.pass('rat').awaited]).toEqual([['ann', 'fast', 'rat', 'slow'], ['slow']]);
    expect(played.pass('slow', 'ann').awaited).toEqual(['fast']);
  });

  it("Y17: goes on with C, in the same round, when B is removed on B's turn", () => {
    const played = fight([hero('a'), foe('b', { lifeLost: 3 }), foe('c')])
      .pass('a')
      .gm({ type: 'remove', seat: 'b' });
    expect([played.awaited, played.view().round]).toEqual([['c'], 1]);
    expect(played.events('sheet-returned')).toMatchObject([{ sheet: { name: 'b', lifeLost: 3 } }]);
    expect(played.events(undefined, 'a').map(({ type }) => type)).toEqual(['removed']);
  });

  it.each([
    ['turns', []],
    ['turns', [{ type: 'next' }]],
    ['declared', [{ type: 'next' }]],
  ])('says that nobody is left when the only combatant is removed, under %s after %j', (chosen, rulings) => {
    const played = fight([hero('ann')], { order: chosen });
    for (const ruling of [...rulings, { type: 'remove', seat: 'ann' }]) played.gm(ruling);
    expect(played.events('paused', 'spectator')).toEqual([{ type: 'paused', why: 'nobody-left' }]);
    expect([played.legal('gm'), played.refusal('gm', { type: 'next' })]).toEqual([
      [{ type: 'end' }],
      { reason: 'nobody-left' },
    ]);
    expect(played.gm({ type: 'add', fighters: [foe('rat')] }).gm({ type: 'next' }).awaited).toEqual(['rat']);
  });
});

describe('a declared round', () => {
  const three = () => fight([hero('ann'), hero('bea'), foe('rat'), foe('bat')], DECLARED);

  it('awaits everyone at once, and resolves in order of initiative when the last has declared', () => {
    const played = three();
    expect(played.awaited).toEqual(['ann', 'bea', 'rat', 'bat']);
    played
      .do('rat', attack('ann'))
      .do('bea', attack('rat', 'kick', { text: 'Take that.' }))
      .pass('bat');
    expect([played.drawn, played.last.freeToUndo, played.of('bea').turn]).toEqual([[], true, 'declared']);
    played.pass('ann');
    expect(played.story.slice(2, -2)).toEqual([
      ...['initiative', 'passed ann', 'attacking bea', 'attacked bea'],
      ...['attacking rat', 'attacked rat', 'passed bat'],
    ]);
    expect(played.events('attacking', 'spectator')[0].text).toBe('Take that.');
    expect([played.awaited.length, played.last.newRound, played.last.freeToUndo]).toEqual([4, true, false]);
  });

  it('lets a declaration be changed until the last is in', () => {
    const played = three().do('bea', attack('rat'));
    expect(played.refusal('bea', PASS)).toEqual({ reason: 'already-declared' });
    played
      .do('bea', { type: 'redeclare', deed: attack('bat') })
      .do('rat', { type: 'stance', stance: { defence: 'ask' } });
    played.do('ann', { type: 'redeclare', deed: attack('rat') }).pass('rat', 'bat');
    expect(played.refusal('bea', { type: 'redeclare', deed: PASS })).toEqual({ reason: 'too-late-to-change' });
    expect(played.do('rat', defend('passive')).events('attacking')[0].target.seat).toBe('bat');
  });

  it('asks again, of that fighter alone, when its target has fallen, and hands back its post', () => {
    const late = attack('rat', 'kick', { text: 'Mine!' });
    const played = three().do('bea', standing('bat')).do('bea', { type: 'redeclare', deed: late }).pass('rat', 'bat');
    played.do('ann', attack('rat', 'rifle'), 1, 1, 1, 1, ...SHOT);
    expect([played.awaited, played.of('bea').awaited]).toEqual([['bea'], { kind: 'act' }]);
    expect(played.events('deed-dropped', 'bea')).toMatchObject([{ deed: late, hitch: 'target-gone' }]);
    expect(played.events('deed-dropped', 'ann')).toEqual([]);
    expect(played.do('bea', attack('bat', 'bow')).story).toEqual([
      ...['attacking bea', 'attacked bea', 'lapsed rat', 'passed bat', 'round-ended', 'round-started'],
    ]);
  });

  it('asks nobody again when no enemy is left', () => {
    const played = fight([hero('ann'), hero('bea'), foe('rat')], DECLARED)
      .do('bea', attack('rat'))
      .pass('rat');
    played.do('ann', attack('rat', 'rifle'), 1, 1, 1, ...SHOT);
    expect([played.events('lapsed')[0], played.awaited]).toMatchObject([
      { who: { seat: 'bea' }, why: 'target-gone' },
      ['gm'],
    ]);
  });

  it('asks again a fighter who was healed before it could concentrate', () => {
    const played = fight([hero('ann', { lifeLost: 2 }), foe('rat')], DECLARED).do('ann', CONCENTRATE);
    played.gm({ type: 'adjust', seat: 'ann', figure: { kind: 'life' }, change: { by: 2 } }).pass('rat');
    expect([played.events('deed-dropped')[0].hitch, played.awaited]).toEqual(['cannot-regenerate', ['ann']]);
  });

  it('does not await a standing attack, which turns to its fallback, and is awaited when it has no target', () => {
    const played = fight([hero('ann'), hero('bea'), foe('rat'), foe('bat'), foe('cat', { initiative: 0 })], DECLARED);
    played.do('bea', standing('rat', 'bat')).pass('rat', 'bat', 'cat');
    played.do('ann', attack('rat', 'rifle'), 1, 1, 1, 1, 1, ...SHOT);
    expect(played.events('attacking').map(({ target }) => target.seat)).toEqual(['rat', 'bat']);
    expect(played.awaited).toEqual(['ann', 'bat', 'cat']);
    expect(played.gm({ type: 'remove', seat: 'bat' }).awaited).toEqual(['ann', 'bea', 'cat']);
  });

  it('awaits a fighter who clears its standing attack', () => {
    const played = three().do('ann', standing('rat'));
    expect(played.do('ann', { type: 'standing', attack: null }).awaited).toContain('ann');
  });

  it.each(['declared', 'turns'])(
    'under %s waits for the GM when nobody would be asked, and can be overridden',
    (chosen) => {
      const played = fight([hero('ann'), foe('rat')], { order: chosen })
        .do('ann', standing('rat'))
        .do('rat', standing('ann'));
      expect([played.view().round, played.view().pause, played.awaited]).toEqual([1, 'nobody-to-ask', ['gm']]);
      played.do('ann', { type: 'redeclare', deed: PASS }).gm({ type: 'next' });
      expect(played.story).toEqual([
        ...['resumed', 'round-started', 'initiative', 'passed ann'],
        ...['attacking rat', 'attacked rat', 'round-ended', 'paused'],
      ]);
      expect(played.gm({ type: 'next' }).story).toContain('attacked ann');
    },
  );
});
