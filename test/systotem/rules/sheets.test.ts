import { describe, expect, it } from 'vitest';
import { isNamed } from '../../../src/engine/names.ts';
import { adjust } from '../../../src/games/systotem/adjust.ts';
import * as figures from '../../../src/games/systotem/figures.ts';
import { blankSheet, sheetSchema } from '../../../src/games/systotem/sheet.ts';
import { regenerate, rest, roundsToRegenerate, spendSpirit } from '../../../src/games/systotem/spirit.ts';
import { CHARACTERISTICS, characteristicNamed } from '../../../src/games/systotem/terms.ts';
import { findSkill } from '../../../src/games/systotem/test.ts';
import { POOL, sheet } from './fight.ts';

describe('a sheet', () => {
  it('Y1: rates eight totems from 0 to 6, which go by their French names too', () => {
    const french = ['Aigle', 'Loup', 'Tortue', 'Corbeau', 'Ours', 'araignee', 'Coyote', 'CHOUETTE'];
    expect(french.map(characteristicNamed)).toEqual(CHARACTERISTICS);
    const accepted = [-1, 0, 6, 7].map((bear) => sheetSchema.safeParse(sheet({ bear })).success);
    expect(accepted).toEqual([false, true, true, false]);
  });

  it('Y2: finds a skill in any language, asks back about a near miss, and always has Athlete', () => {
    const ann = sheet({ skills: { Medicine: 3, Hacking: 1 } });
    expect(findSkill(ann, 'médecine')).toEqual({ kind: 'known', name: 'Medicine' });
    expect(findSkill(ann, 'Athlète')).toEqual({ kind: 'known', name: 'Athlete' });
    expect(findSkill(ann, 'Medecin')).toEqual({ kind: 'close', candidates: ['Medicine'] });
    expect(findSkill(ann, 'Atlete')).toEqual({ kind: 'close', candidates: ['Athlete'] });
    expect(findSkill(ann, 'Juggling')).toEqual({ kind: 'lacking', name: 'Juggling' });
    expect(findSkill(ann, 'tracking')).toEqual({ kind: 'lacking', name: 'Tracking' });
  });

  it('Y3: derives Initiative, Spirit and life a box, unless it gives them', () => {
    const derived = (each) => [figures.initiativeOf(each), figures.spiritOf(each), figures.lifePerBoxOf(each)];
    const totems = { spider: 3, owl: 1, eagle: 3, raven: 2, bear: 1, turtle: 2 };
    expect(derived(sheet(totems))).toEqual([4, 7, 5]);
    expect(derived(sheet({ ...totems, npc: true }))).toEqual([4, 0, 5]);
    expect(derived(sheet({ ...totems, npc: true, initiative: 0, spirit: 2, lifePerBox: 9 }))).toEqual([0, 2, 9]);
  });

  it('Y4: spends no more Spirit than is left, and has it all back after a rest', () => {
    const { sheet: spent } = spendSpirit(sheet(), 5);
    expect(figures.spiritLeft(spent)).toBe(1);
    expect(spendSpirit(spent, 2)).toMatchObject({ reason: 'not-enough-spirit', details: { needed: 2, left: 1 } });
    expect(figures.spiritLeft(rest(rest(spent)))).toBe(6);
  });

  it.each([
    [0, [6, 6, 6, 6], 'unhurt', 0],
    [5, [1, 6, 6, 6], 'grazed', 0],
    [6, [0, 6, 6, 6], 'wounded', 0],
    [13, [0, 0, 5, 6], 'badly-wounded', 1],
    [23, [0, 0, 0, 1], 'critical', 2],
    [24, [0, 0, 0, 0], 'down', 3],
  ])('Y21, Y22: with %i life lost has boxes %j, is %s, and loses %i dice', (lifeLost, ...expected) => {
    const hurt = sheet({ lifeLost });
    expect([figures.boxesOf(hurt), figures.healthOf(hurt), figures.woundPenalty(hurt)]).toEqual(expected);
  });

  it('Y15: defends with the skill that it names, or else the better of Dodge and Athlete', () => {
    const skills = { Dodge: 2, Athlete: 1, Melee: 3 };
    expect(figures.passiveDefence(sheet({ skills }), POOL)).toBe(14);
    expect(figures.passiveDefence(sheet({ skills: { Dodge: 1, Athlete: 3 } }), POOL)).toBe(15);
    expect(figures.usualDefenceSkill(sheet({ skills, defenceSkill: 'Melee' }))).toBe('Melee');
  });

  it("Y18: has its own weapons, then the campaign's, and always a kick and a punch", () => {
    const damage = (each, rulebook) => figures.weaponsOf(each, rulebook).map((one) => `${one.id} ${one.damage}`);
    expect(damage(sheet(), POOL).join()).toBe('club 4,knife 4,bow 5,pistol 6,rifle 8,kick 3,punch 2');
    expect(damage(sheet(), { ...POOL, weapons: [] })).toEqual(['kick 3', 'punch 2']);
    const armed = sheet({ weapons: [{ name: 'Couteau', skill: 'Melee', damage: 7 }] });
    expect(damage(armed, POOL).slice(0, 3)).toEqual(['Couteau 7', 'club 4', 'bow 5']);
  });

  it('Y24: regains the last box that is not full at once out of combat, for 2 Spirit', () => {
    expect(regenerate(sheet({ lifeLost: 10 }))).toMatchObject({ regained: 4, sheet: { lifeLost: 6, spiritSpent: 2 } });
    expect(regenerate(sheet({ lifeLost: 12 }))).toMatchObject({ regained: 6, sheet: { lifeLost: 6 } });
  });

  it.each([
    [{ npc: true, spirit: 5, lifeLost: 3 }, 'npc-cannot-regenerate'],
    [{}, 'unhurt'],
    [{ lifeLost: 24 }, 'down'],
    [{ lifeLost: 3, spiritSpent: 5 }, 'not-enough-spirit'],
  ])('Y24: with %j cannot regenerate: %s', (changes, reason) => {
    expect(regenerate(sheet(changes)).reason).toBe(reason);
  });

  it('Y25: adds up its stages of mutation, stops totems at 0, and derives its figures without them', () => {
    const ratings = (each) => ['bear', 'owl', 'turtle'].map((totem) => figures.ratingOf(each, POOL, totem));
    expect(ratings(sheet({ mutation: 1 }))).toEqual([3, 1, 2]);
    expect(ratings(sheet({ mutation: 2, owl: 0 }))).toEqual([3, 0, 3]);
    const mutant = sheet({ mutation: 3 });
    expect([figures.initiativeOf(mutant), figures.spiritOf(mutant), figures.lifePerBoxOf(mutant)]).toEqual([4, 6, 6]);
    expect([0, 1, 2, 3].map((mutation) => roundsToRegenerate(sheet({ mutation }), POOL))).toEqual([1, 2, 2, 3]);
  });
});

describe('a name in a dice expression', () => {
  const ann = sheet({ mutation: 1, skills: { Brawl: 3, Chant: 1 }, counters: [{ name: 'Dette', value: -2 }] });
  const valueNamed = (name) => figures.namedValues(ann, POOL).find(({ names }) => isNamed(names, name));

  it.each([
    ['медведь', 'characteristic', 3],
    ['Bagarre', 'skill', 3],
    ['chant', 'skill', 1],
    ['Athlete', 'skill', 0],
    ['Iniciativa', 'derived', 4],
    ['esprit', 'derived', 6],
    ['DETTE', 'counter', -2],
    ['Sigilo', 'lacking-skill', 0],
  ])('reads %s as a %s of %i', (name, kind, value) => {
    expect(valueNamed(name)).toMatchObject({ kind, value });
  });

  it('is unknown if it is neither on the sheet nor a common skill', () => {
    expect(valueNamed('Juggling')).toBeUndefined();
  });

  it('is listed once', () => {
    const names = figures.namedValues(ann, POOL).map((each) => each.names.en);
    expect(names).toEqual([...new Set(names)]);
  });
});

describe("the GM's adjustment", () => {
  const ann = sheet({
    lifeLost: 20,
    spiritSpent: 4,
    skills: { Brawl: 1 },
    counters: [{ name: 'Ammo', value: 5, max: 6 }],
  });

  it.each([
    [{ kind: 'life' }, { by: 99 }, 4, 24, { lifeLost: 0 }],
    [{ kind: 'life' }, { to: 0 }, 4, 0, { lifeLost: 24 }],
    [{ kind: 'spirit' }, { by: 9 }, 2, 6, { spiritSpent: 0 }],
    [{ kind: 'armour' }, { by: -1 }, 0, 0, { armour: 0 }],
    [{ kind: 'mutation' }, { by: 9 }, 0, 3, { mutation: 3 }],
    [{ kind: 'initiative' }, { by: 1 }, 4, 5, { initiative: 5 }],
    [{ kind: 'full-spirit' }, { to: 3 }, 6, 3, { spirit: 3, spiritSpent: 3 }],
    [{ kind: 'life-per-box' }, { by: -9 }, 6, 1, { lifePerBox: 1, lifeLost: 4 }],
    [{ kind: 'characteristic', characteristic: 'owl' }, { by: 9 }, 2, 6, { characteristics: { owl: 6, wolf: 2 } }],
    [{ kind: 'skill', name: 'bagarre' }, { by: 1 }, 1, 2, { skills: [{ name: 'Brawl', level: 2 }] }],
    [{ kind: 'skill', name: 'Esquive' }, { to: 2 }, 0, 2, { skills: [{ name: 'Brawl' }, { name: 'Dodge', level: 2 }] }],
    [{ kind: 'counter', name: 'ammo' }, { by: 3 }, 5, 6, { counters: [{ name: 'Ammo', value: 6, max: 6 }] }],
    [
      { kind: 'counter', name: 'Debt' },
      { by: -3 },
      0,
      -3,
      { counters: [{ name: 'Ammo' }, { name: 'Debt', value: -3 }] },
    ],
  ])('moves %j with %j from %i to %i', (figure, change, before, after, written) => {
    const adjusted = adjust(ann, POOL, figure, change);
    expect(adjusted).toMatchObject({ before, after, sheet: written });
    expect(sheetSchema.parse(adjusted.sheet)).toEqual(adjusted.sheet);
  });

  it('gives a speaker totems', () => {
    const figure = { kind: 'characteristic', characteristic: 'owl' };
    const { sheet: rated } = adjust(blankSheet('Voice', true), POOL, figure, { to: 3 });
    expect(sheetSchema.parse(rated).characteristics).toMatchObject({ owl: 3, bear: 0 });
  });

  it('refuses a figure beyond its limits, a bad name, and one more on a full list', () => {
    expect(adjust(ann, POOL, { kind: 'life' }, { to: 25 }).details).toEqual({ value: 25, least: 0, most: 24 });
    expect(adjust(ann, POOL, { kind: 'skill', name: ' ' }, { to: 1 }).reason).toBe('bad-name');
    const counters = Array.from({ length: 20 }, (_, index) => ({ name: `c${index}`, value: 0 }));
    expect(adjust(sheet({ counters }), POOL, { kind: 'counter', name: 'more' }, { to: 1 }).reason).toBe('list-full');
    expect(adjust(sheet({ counters }), POOL, { kind: 'counter', name: 'c3' }, { to: 1 }).ok).toBe(true);
  });
});
