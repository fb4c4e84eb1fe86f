import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { capsuleContent } from '../../src/content/capsule.ts';
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import {
  ATTRIBUTES,
  EFFECTS,
  MONSTER_TYPES,
  mapSchema,
  monsterSchema,
  rosterSchema,
} from '../../src/games/capsule/content.ts';
import { allSquares, reachOf } from '../../src/games/capsule/squares.ts';
import { terrainBonus } from '../../src/games/capsule/stats.ts';
import { desertStrikes, LEGEND, sizeOf, TERRAINS, terrainAt } from '../../src/games/capsule/terrain.ts';
import { packagePath } from '../../src/package-root.ts';
import { wordsIn } from '../../src/text/words.ts';
import { named, withId } from './rules/position.ts';

const { monsters, maps } = capsuleContent();
const setOf = (read) => new Set(monsters.map(read));
const worded = ({ message, params }) =>
  message.startsWith('pack-problem-') ? wordsIn('en').text(message, { value: '', ...params }) : message;
const problems = (schema, value) => schema.safeParse(value).error?.issues.map(worded) ?? [];

describe('the monsters', () => {
  test('C34: there are 24, and they cover every level, type, attribute, shape and effect', () => {
    expect(monsters).toHaveLength(24);
    expect(setOf(({ level }) => level)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
    expect(setOf(({ type }) => type)).toEqual(new Set(MONSTER_TYPES));
    expect(setOf(({ attribute }) => attribute)).toEqual(new Set(ATTRIBUTES));
    expect(setOf(({ ability }) => ability?.effect)).toEqual(new Set([...EFFECTS, undefined]));
    for (const use of ['move', 'attack']) {
      expect(setOf((monster) => monster[use].pattern.split(' ')[0])).toEqual(new Set(['+', 'x', '::']));
    }
  });

  test('C34: the patterns of the worked examples are all in use', () => {
    const used = monsters.flatMap(({ move, attack }) => [move.pattern, attack.pattern]);
    expect(used).toEqual(expect.arrayContaining(['+ 2', 'x 1', ':: 1', 'x 2', 'x 4']));
  });

  test.each(monsters)('C34: $id keeps to the budget of its level', ({ level, hp, atk, def, move, attack }) => {
    const budget = [800 + 200 * level, 1000 + 150 * level, 50 * level];
    expect(Math.abs(hp / budget[0] - 1)).toBeLessThanOrEqual(0.15);
    expect(Math.abs(atk / budget[1] - 1)).toBeLessThanOrEqual(0.15);
    // Figures go in steps of 50, and a total may be one step over.
    expect(hp + atk + def).toBeLessThanOrEqual(budget[0] + budget[1] + budget[2] + 50);
    const everyWay = [move, attack].filter(({ pattern }) => pattern.startsWith('::')).length;
    expect(everyWay).toBeGreaterThan(0);
    expect(reachOf(move.pattern) + reachOf(attack.pattern)).toBeLessThanOrEqual(everyWay === 2 ? 3 : 5);
  });

  test('C19: one of them has the bonus on blood by its name alone', () => {
    const byName = monsters.filter((monster) => monster.type !== 'zombie' && terrainBonus(monster, 'blood') > 0);
    expect(byName.map(({ id }) => id)).toEqual(['vampire-count']);
  });

  test('each has an icon of its own, which exists', () => {
    const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    expect(setOf(({ icon }) => icon).size).toBe(24);
    expect(monsters.filter(({ icon }) => !Object.hasOwn(icons, icon))).toEqual([]);
  });

  test('no name stands for two monsters or two maps, in any language', () => {
    for (const list of [monsters, maps]) {
      const names = list.flatMap((item) => [...new Set(LANGUAGES.map((language) => fold(item.names[language])))]);
      expect(new Set(names).size).toBe(names.length);
    }
  });
});

describe('a custom monster', () => {
  const [imp] = monsters;

  test.each([
    [{ level: 9 }, /<=8/],
    [{ id: 'Ember Imp' }, /lower-case words/],
    [{ names: { ...imp.names, fr: 'Nineteen characters' } }, /<=18/],
    [{ move: { pattern: '* 2', cost: 10 } }, /not a pattern/],
    [{ attack: { pattern: 'x 0', cost: 20 } }, /reach from 1 to 9/],
    [{ attack: { pattern: 'x 1', cost: 0 } }, />=5/],
    [{ ability: { effect: 'push', amount: 1, cost: 10, range: 'self' } }, /needs a pattern/],
    [{ speed: 3 }, /"speed"/],
  ])('C2: %j is refused', (change, message) => {
    expect(problems(monsterSchema, { ...imp, ...change })).toEqual([expect.stringMatching(message)]);
  });

  test('a roster has no id twice, and allows a team', () => {
    expect(problems(rosterSchema, [...monsters, imp])).toEqual(['Two monsters have the id "ember-imp"']);
    for (const roster of [monsters.slice(0, 3), monsters.slice(-6)]) {
      expect(problems(rosterSchema, roster)).toEqual(['No 4 of these monsters make a team of 18 levels or fewer']);
    }
  });
});

describe('the maps', () => {
  const THEMES = {
    canals: ['water'],
    forest: ['grass', 'tree'],
    volcano: ['magma', 'dry-earth', 'sand'],
    crypt: ['blood', 'circle', 'doll', 'stone'],
    strait: ['stone', 'clear-water', 'dark-water', 'whirlpool'],
    'power-plant': ['voltage', 'metal', 'button', 'electric-machine'],
    desert: ['stone', 'sand', 'desert-monster'],
    glacier: ['stone', 'ice', 'precipice'],
  };

  test('C33: there are eight', () => {
    expect(maps.map(({ id }) => id)).toEqual(Object.keys(THEMES));
  });

  test.each(maps)('C33: $id is 8 × 8, mirrored top to bottom, and made of its own terrain', (map) => {
    expect(sizeOf(map)).toEqual({ width: 8, height: 8 });
    expect(map.rows.toReversed()).toEqual(map.rows);
    const used = allSquares(sizeOf(map)).map((square) => terrainAt(map, square));
    expect(new Set([...used, 'cement'])).toEqual(new Set([...THEMES[map.id], 'cement']));
  });

  test('C28: the desert monsters have squares to strike', () => {
    expect(desertStrikes(withId(maps, 'desert')).sort()).toEqual(['a3', 'a4', 'a5', 'a6', 'c4', 'c5']);
  });
});

describe('a custom map', () => {
  const custom = (rows) => ({ id: 'mine', names: named('Mine'), rows });
  const around = (...middle) => ['.....', '.....', ...middle, '.....', '.....'];
  const open = (width, height) => Array(height).fill('.'.repeat(width));

  test.each([[open(5, 5)], [open(12, 12)], [open(5, 12)], [around('O#.#O')], [around('##.##', '#.###')]])(
    'C33: %j is accepted',
    (rows) => {
      expect(problems(mapSchema, custom(rows))).toEqual([]);
    },
  );

  test('spaces in a row are dropped, and the first row is the top', () => {
    const map = mapSchema.parse(custom(['~ . . . .', ...open(5, 4)]));
    expect([terrainAt(map, 'a5'), terrainAt(map, 'a1')]).toEqual(['water', 'cement']);
  });

  test.each([
    [[], /this one is 0 by 0/],
    [open(4, 5), /5 to 12 squares a side, and this one is 4 by 5/],
    [open(5, 13), /this one is 5 by 13/],
    [around('....'), /top row has 5 squares, and this one has 4/],
    [around('..?..'), /“\?” stands for no terrain/],
    [around('..O..'), /two magic circles or none, and this one has 1/],
    [around('O.O.O'), /this one has 3/],
    [open(5, 5).with(3, '.T...'), /b2 is an obstacle/],
    [open(5, 5).with(0, 'i....'), /a5 can hurt or move/],
    [around('.....', '.....', 'D....', '.#...', '.....'), /desert monster reaches d8/],
    [around('#X@TB'), /wall the two sides apart/],
  ])('C33: %j is refused with its cause', (rows, message) => {
    expect(problems(mapSchema, custom(rows))).toEqual([expect.stringMatching(message)]);
  });
});

describe('the manual', () => {
  const manual = readFileSync(packagePath('docs', 'capsule.md'), 'utf8');
  const rowsUnder = (heading) =>
    manual
      .split(/^#+ /m)
      .find((section) => section.startsWith(`${heading}\n`))
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .slice(2)
      .map((line) =>
        line
          .replaceAll('`', '')
          .split(/\s*\|\s*/)
          .slice(1, -1),
      );

  test('its table of monsters says what the content says', () => {
    const rows = monsters.map(({ names, level, type, attribute, hp, atk, def, move, attack, ability }) => [
      names.en,
      `${level}`,
      `${type.replace('-', ' ')}, ${attribute.toUpperCase()}`,
      ...[hp, atk, def].map(String),
      move.pattern,
      attack.pattern,
      ability ? `${ability.effect} ${ability.amount}, ${ability.range}, ${ability.cost} AP` : '',
    ]);
    expect(rowsUnder('Monsters')).toEqual(rows);
    expect(setOf(({ move, attack }) => `${move.cost} AP to move and ${attack.cost} to attack`)).toEqual(
      new Set(manual.match(/\d+ AP to move and \d+ to attack/)),
    );
  });

  test('it lists every map, effect and terrain', () => {
    expect(rowsUnder('Maps').map(([name]) => name)).toEqual(maps.map(({ names }) => names.en));
    expect(rowsUnder('Abilities').map(([effect]) => effect)).toEqual(EFFECTS);
    expect(
      rowsUnder('Terrain')
        .map(([, character]) => LEGEND[character])
        .sort(),
    ).toEqual(TERRAINS.toSorted());
  });
});
