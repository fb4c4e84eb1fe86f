import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { namesSchema } from '../../src/engine/names.ts';
import { sameEverywhere } from '../../src/packs/pack.ts';
import { mistakesIn, packIn, read, TROLL, YARD } from './support.ts';

const PACK = { name: 'Marais d’été', monsters: [TROLL], maps: [YARD] };
const YAML = stringify(PACK);
const { name, ...figures } = TROLL;
const monsterIn = async (change) => (await packIn({ monsters: [{ ...TROLL, ...change }] })).items.monsters[0];

describe('a pack', () => {
  it('needs no ids, and a name once', async () => {
    expect(await packIn(YAML)).toEqual({
      name: 'Marais d’été',
      items: {
        monsters: [{ id: 'moss-troll', names: sameEverywhere('Moss Troll'), ...figures }],
        maps: [{ id: 'yard', names: sameEverywhere('Yard'), rows: YARD.rows }],
      },
    });
  });

  it.each([
    ['JSON', JSON.stringify(PACK)],
    [
      'JSON with comments and numbers in quotes',
      `// mine\n${JSON.stringify(PACK, null, '\t').replace('1700', '"1700"')}`,
    ],
    ['Notepad’s UTF-16', iconv.encode(YAML.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true })],
    ['Windows-1252', iconv.encode(YAML, 'Windows-1252')],
    ['a block copied from a chat', `\`\`\`yaml\n${YAML}\`\`\``],
    ['keys and choices in capitals', YAML.replace(/\w+:(?!:)|plant/g, (word) => word.toUpperCase())],
    ['figures as a spreadsheet writes them', YAML.replace('1700', '1 700').replace('1550', '1550.0')],
    ['a pattern without its space', YAML.replace('x 2', 'X2')],
    ['an icon’s address', YAML.replace('icon: troll', 'icon: https://game-icons.net/1x1/skoll/troll.html')],
    ['several documents', `${stringify({ maps: [YARD] })}---\n${stringify({ name: PACK.name, monsters: [TROLL] })}`],
    ['one item without a list', { ...PACK, monsters: TROLL }],
    ['items under their names', { ...PACK, monsters: { [name]: figures } }],
    ['rows as a block', { ...PACK, maps: [{ ...YARD, rows: `${YARD.rows.join('\n')}\n` }] }],
    ['an empty heading and an empty key', `${YAML.replace('    def:', '    ability:\n    def:')}stages:\n`],
    ['a template', `templates: [&base { level: 4 }]\n${YAML.replace('level: 4', '<<: *base')}`],
  ])('reads the same as %s', async (_, content) => {
    expect(await packIn(content)).toEqual(await packIn(YAML));
  });

  it('fills a missing language from English, or else from the first that is given', async () => {
    expect((await monsterIn({ name: { fr: 'Troll', en: 'Ogre' } })).names).toEqual({
      ...sameEverywhere('Ogre'),
      fr: 'Troll',
    });
    expect((await monsterIn({ name: { ru: 'Тролль' } })).names).toEqual(sameEverywhere('Тролль'));
  });

  it.each(['No', '007', 'constructor', '@everyone **x**'])('keeps the name %s as text', async (name) => {
    expect((await monsterIn({ name })).names.en).toBe(name);
  });

  it('gives lasting and different ids to names in any script', async () => {
    const names = ['Тролль', 'Огр', 'Orc 一', 'Orc 二', '3 Heads'];
    const idsOf = async (some) =>
      (await packIn({ monsters: some.map((name) => ({ ...TROLL, name })) })).items.monsters.map(({ id }) => id);
    const ids = await idsOf(names);
    expect(new Set(ids).size).toBe(names.length);
    expect((await idsOf(names.toReversed())).toReversed()).toEqual(ids);
  });

  it('is named after its file, unless it or the GM says otherwise', async () => {
    expect((await packIn({ maps: [YARD] })).name).toBe('my pack');
    expect((await packIn(YAML, { name: 'Other' })).name).toBe('Other');
  });

  it('Y18, Y25: reads skills in any language, and says what it replaces', async () => {
    const { pack, notes } = await read({
      weapons: [{ name: 'pistolet', skill: 'bagarre', damage: 7 }],
      stages: [{ name: 'Antlers', sign: 'Bone.' }],
    });
    expect(pack.items.weapons).toMatchObject([{ id: 'pistol', skill: 'Brawl' }]);
    expect(pack.items.stages).toMatchObject([{ sign: sameEverywhere('Bone.'), changes: {}, slowerRegeneration: 0 }]);
    expect(notes).toEqual(['In this campaign it takes the place of: Pistol.']);
  });
});

describe('any section', () => {
  const effect = z.discriminatedUnion('do', [
    z.strictObject({ do: z.literal('draw'), count: z.union([z.int().min(1).max(3), z.literal('all')]) }),
    z.strictObject({
      do: z.literal('if'),
      may: z.boolean().optional(),
      get effects() {
        return z.array(effect).min(1);
      },
    }),
  ]);
  const schema = z.strictObject({
    id: z.string(),
    names: namesSchema,
    effect,
    tags: z.array(z.enum(['a', 'b'])).optional(),
  });
  const charms = { key: 'charms', namespace: 'deck', schema, builtIn: () => [], example: '' };
  const vet = async ({ tags }, shelf) =>
    tags && (await shelf.all(charms)).length === 0
      ? [{ kind: 'too-low', path: ['tags', 0], values: { least: 'b' } }]
      : [];
  const reader = { sections: [charms, { ...charms, key: 'curses', vet }] };
  const charm = (effect) => `charms:\n  - name: Wish\n    effect: ${effect}\n`;

  it('may nest, and choose between forms', async () => {
    const text = `${charm('{ do: IF, may: yes, effects: { do: draw, count: "2" } }')}    tags: A, b`;
    expect((await packIn(text, reader)).items.charms).toMatchObject([
      { effect: { do: 'if', may: true, effects: [{ do: 'draw', count: 2 }] }, tags: ['a', 'b'] },
    ]);
  });

  it.each([
    ['{ do: dance }', /“dance” is not a choice here.*: draw, if\.$/],
    ['{ count: 1 }', /“do” is missing/],
    ['{ do: draw }', /“count” is missing/],
    ['{ do: if, effects: [] }', /give 1 at least/],
    ['{ do: if, effects: [{ do: draw, count: 4 }] }', /4 is too high: the most is 3/],
    ['draw', /“draw” is not enough here/],
  ])('has the one mistake of %s named', async (effect, message) => {
    expect(await mistakesIn(charm(effect), reader)).toEqual([expect.stringMatching(message)]);
  });

  it('may share its names with another, and check what an item refers to', async () => {
    const text = charm('{ do: draw, count: all }');
    const curse = text.replace('charms', 'curses');
    expect(await mistakesIn(text + curse, reader)).toEqual([expect.stringMatching(/^line 5.*already used on line 2/)]);
    expect(await mistakesIn(`${curse}    tags: [a]`, reader)).toEqual([
      'line 4 (Wish › tags): a is too low: the least is b.',
    ]);
  });
});
