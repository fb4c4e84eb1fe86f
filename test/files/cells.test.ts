import { describe, expect, it } from 'vitest';
import * as cells from '../../src/files/sheets/cells.ts';
import { weapons, worded } from './support.ts';

const armoury = { weapons, language: 'fr' };
const complaint = (result) => worded(result.problems ?? []).join('\n');

describe('skills', () => {
  it.each([
    'Brawl 2, Dodge 1',
    'Brawl 2,Dodge 1,',
    'brawl: 2; DODGE : 1',
    'Brawl=2\n\nDodge=1',
    '2 Brawl,1 Dodge',
    '2 Brawl 1 Dodge',
    'Brawl 2 Dodge 1',
    'Brawl 2 and Dodge 1.',
    'Brawl2 / Dodge1',
    '- Brawl (2)\n• Dodge +1',
    '1. Brawl – 2\n2. Dodge – 1',
    'Bagarre\u00a02,0, Esquiva １',
    'Драка-2, уклонение — 1',
  ])('may be typed as %j', (text) => {
    expect(cells.parseSkills(text).value).toEqual([
      { name: 'Brawl', level: 2 },
      { name: 'Dodge', level: 1 },
    ]);
  });

  it.each([
    ['Brawl', 'line 1: I cannot read “Brawl”'],
    ['Dodge 1\nBrawl 7', 'line 2 (Brawl): 7 is out of range'],
    ['Brawl -1', '-1 is out of range'],
    ['Brawl 2,5', '“2,5” as a whole number'],
    ['Brawl 2/3', 'I cannot read “Brawl 2/3”'],
    ['Brawl 1-2', 'I cannot read “Brawl 1-2”'],
    ['Brawl 2 3', 'I cannot read “Brawl 2 3”'],
    ['"" 2', 'has no name'],
    ['Brawl 2, Bagarre 1', '“Bagarre 1” is given twice'],
    [`${'a'.repeat(41)} 1`, 'Shorten it to 40'],
    ['a 1,'.repeat(61), 'keep 60 at most'],
  ])('typed as %j are refused', (text, message) => {
    expect(complaint(cells.parseSkills(text))).toContain(message);
  });

  it("are written in the reader's language", () => {
    expect(cells.formatSkills(cells.parseSkills('Archery 2, Sailing 0').value, 'fr')).toBe("Tir à l'arc 2, Sailing 0");
  });
});

describe('totems', () => {
  it.each([
    'Сова 0, aguila 1, Loup 2, Turtle 3, Raven 4, Bear 5, ARAIGNEE 6, Coyote 1',
    '1 2 3 4 5 6 1 0',
    '1,2,3,4,5,6,1,0',
    '1, 2, 3, 4, 5, 6, 1, 0',
  ])('may be typed as %j', (text) => {
    expect(cells.parseTotems(text).value).toEqual({
      eagle: 1,
      wolf: 2,
      turtle: 3,
      raven: 4,
      bear: 5,
      spider: 6,
      coyote: 1,
      owl: 0,
    });
  });

  it.each([
    ['Eagle 2, Wolf 1', 'No figure for Turtle, Raven, Bear, Spider, Coyote, Owl.'],
    ['Egle 2', '“Egle” looks like a slip for Eagle'],
    ['Strength 2', '“Strength” is not a totem'],
    ['Eagle', 'Write each totem with its figure'],
    ['Eagle 2, Aigle 2', 'given twice'],
  ])('typed as %j are refused', (text, message) => {
    expect(complaint(cells.parseTotems(text))).toContain(message);
  });

  it('left empty make a speaker', () => {
    expect(cells.parseTotems(' - ')).toEqual({ ok: true, value: undefined });
  });
});

describe('weapons', () => {
  const spear = { name: 'Spear', skill: 'Melee', damage: 5 };

  it.each([
    ['Spear (Melee 5)', spear],
    ['Spear(mêlée, 5)', spear],
    ['Spear: Ближний бой 5', spear],
    ['Spear - Melee 5', spear],
    ['Spear (Melee 5, Athlète)', { ...spear, defence: 'Athlete' }],
    ['Spear (Melee 5 vs Dodge)', { ...spear, defence: 'Dodge' }],
    ['Spear (old) (Melee 5)', { ...spear, name: 'Spear (old)' }],
    ['НОЖ', { name: 'Couteau', skill: 'Melee', damage: 4 }],
    ['knife (6)', { name: 'Couteau', skill: 'Melee', damage: 6 }],
  ])('may be typed as %j', (text, weapon) => {
    expect(cells.parseWeapons(text, armoury).value).toEqual([weapon]);
  });

  it.each(['Spear', 'Spear (5)', 'Spear (Melee)', 'knife 2'])(
    'typed as %j are refused, with the standard ones',
    (text) => {
      expect(complaint(cells.parseWeapons(text, armoury))).toMatch(/I do not know the weapon.*Knife/);
    },
  );
});

describe('counters', () => {
  it('have a value, which may be negative, and perhaps a maximum', () => {
    expect(cells.parseCounters('Ammo: 5 / 12; Debt −3\n1 200 Gold, Arrows x7, "Tier 2 slots" 1 of 3').value).toEqual([
      { name: 'Ammo', value: 5, max: 12 },
      { name: 'Debt', value: -3 },
      { name: 'Gold', value: 1200 },
      { name: 'Arrows', value: 7 },
      { name: 'Tier 2 slots', value: 1, max: 3 },
    ]);
  });

  it.each([
    ['Gold 1,000', '“1,000” as a whole number'],
    ['Gold 1.000', '“1.000” as a whole number'],
    ['Ammo 5 Gold 3', 'I cannot read “Ammo 5 Gold 3”'],
    ['Gold 1000000', 'out of range'],
  ])('typed as %j are not guessed at', (text, message) => {
    expect(complaint(cells.parseCounters(text))).toContain(message);
  });
});

it('a comma in brackets or quotes does not end a speciality', () => {
  expect(cells.parseTerms('Knots (wet, dry); "Salt, pepper"\nnone').value).toEqual([
    'Knots (wet, dry)',
    'Salt, pepper',
  ]);
});

it('a name is composed, trimmed and rid of what cannot be seen, and keeps its emoji whole', () => {
  expect(cells.cleanName(' Mae\u0308lle\u00a0\n\u202eK\0\u200b \x1b[32m👩\u200d🔬 ')).toBe('Maëlle K 👩\u200d🔬');
});
