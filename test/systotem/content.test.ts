import { describe, expect, it } from 'vitest';
import { systotemContent } from '../../src/content/systotem.ts';
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { rulebookSchema, sheetFrom } from '../../src/games/systotem/content.ts';
import { skillLevel, weaponsOf } from '../../src/games/systotem/figures.ts';
import { sheetSchema } from '../../src/games/systotem/sheet.ts';
import { COMMON_SKILLS } from '../../src/games/systotem/terms.ts';

const { weapons, stages, characters, npcs } = systotemContent();
const rulebook = rulebookSchema.parse({ dice: 'pool', weapons, stages });
const templates = [...characters, ...npcs];
const sum = (figures) => Object.values(figures).reduce((total, figure) => total + figure);

describe("SYSTOTEM's content", () => {
  it.each(Object.entries({ weapons, stages, templates }))('has no two %s with one id or name', (_, things) => {
    expect(new Set(things.map(({ id }) => id)).size).toBe(things.length);
    const names = things.flatMap((thing) => [...new Set(Object.values(thing.names).map(fold))]);
    expect(new Set(names).size).toBe(names.length);
  });

  it('names only skills that are shown in every language', () => {
    const armoury = [...weapons, ...templates.flatMap((template) => template.weapons)];
    const used = [...armoury.map(({ skill }) => skill), ...templates.flatMap(({ skills }) => Object.keys(skills))];
    expect(used.filter((skill) => !COMMON_SKILLS.some(({ en }) => en === skill))).toEqual([]);
  });

  it.each(templates)('makes a valid sheet of $id in every language, with weapons that it can use', (template) => {
    for (const language of LANGUAGES) {
      const sheet = sheetSchema.parse(sheetFrom(template, language, npcs.includes(template)));
      expect(sheet.name).toBe(template.names[language]);
      expect(sheet.weapons.filter(({ skill }) => skillLevel(sheet, skill) === 0)).toEqual([]);
      expect(weaponsOf(sheet, rulebook)).toHaveLength(sheet.weapons.length + weapons.length + 2);
    }
  });

  it('has six characters of equal worth, all within human limits and no two alike', () => {
    expect(characters.map((each) => [sum(each.characteristics), sum(each.skills)])).toEqual(Array(6).fill([16, 10]));
    const ratings = characters.flatMap((each) => Object.values({ ...each.characteristics, ...each.skills }));
    expect([Math.min(...ratings), Math.max(...ratings)]).toEqual([1, 3]);
    const talents = characters.map(({ skills }) =>
      Object.keys(skills)
        .filter((skill) => skills[skill] === 3)
        .join(),
    );
    expect(new Set(talents).size).toBe(6);
  });
});
