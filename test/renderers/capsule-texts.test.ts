import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { canDraw } from '../../renderers/kit/fonts.ts';
import { drawableName } from '../../renderers/kit/names.ts';
import { capsuleContent } from '../../src/content/capsule.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { ATTRIBUTES, MONSTER_TYPES } from '../../src/games/capsule/content.ts';
import { terrainBonus } from '../../src/games/capsule/stats.ts';
import { BURN_DAMAGE, CHARGE_HP, DESERT_DAMAGE, DOLL_DEF, TERRAINS } from '../../src/games/capsule/terrain.ts';
import { packagePath } from '../../src/package-root.ts';
import { wordsIn } from '../../src/text/words.ts';

const { monsters, maps } = capsuleContent();
const HARMS = {
  magma: BURN_DAMAGE,
  voltage: BURN_DAMAGE,
  'electric-machine': CHARGE_HP,
  'desert-monster': DESERT_DAMAGE,
  doll: DOLL_DEF,
};

describe.each(LANGUAGES)('the board’s texts in %s', (language) => {
  const words = wordsIn(language);

  it('use only characters that the fonts hold', () => {
    const file = readFileSync(packagePath('locales', language, 'capsule-board.ftl'), 'utf8');
    expect([...new Set(file.replaceAll('\n', ''))].filter((character) => !canDraw(character))).toEqual([]);
  });

  it('show every monster’s and map’s name as it is written', () => {
    const names = [...monsters, ...maps].map((each) => words.name(each.names));
    expect(names.map((name) => drawableName(name, ''))).toEqual(names);
  });

  it('give each terrain, type and attribute a name of its own', () => {
    for (const [kind, ids] of Object.entries({ terrain: TERRAINS, type: MONSTER_TYPES, attribute: ATTRIBUTES })) {
      expect(new Set(ids.map((id) => words.text(`capsule-${kind}-${id}`))).size).toBe(ids.length);
    }
  });

  it('quote the figures that the rules use', () => {
    for (const terrain of TERRAINS) {
      const figure = HARMS[terrain] ?? Math.max(...monsters.map((monster) => terrainBonus(monster, terrain)));
      const quoted = (part: string) => Number(words.text(`capsule-terrain-${terrain}.${part}`).match(/\d{3,}/) ?? 0);
      expect(quoted('effect'), terrain).toBe(figure);
      expect([0, figure], terrain).toContain(quoted('brief'));
    }
  });
});
