import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { notesOn, PARTY_CSV, PARTY_YAML, problemsIn, read, sheetsIn } from './support.ts';

const PARTY = sheetsIn(PARTY_CSV);
const LIST = parse(PARTY_YAML).characters;
const BY_NAME = Object.fromEntries(LIST.map(({ name, ...rest }) => [name, rest]));
const JSON_TEXT = JSON.stringify(LIST, null, '\t');

describe("the table's sheets also come from", () => {
  it.each(
    Object.entries({
      'the example in YAML': PARTY_YAML,
      'a list': stringify(LIST),
      'a map by name': stringify(BY_NAME),
      'a map by name under a key': stringify({ crew: BY_NAME }),
      'a French key, beside others': stringify({ name: 'Pelican', version: 2, personnages: LIST }),
      'a list under an unknown key': JSON.stringify({ ok: true, data: LIST }),
      'a document a character': LIST.map((sheet) => `---\n${stringify(sheet)}`).join(''),
      'YAML indented with tabs': PARTY_YAML.replace(/^ {2}- /gm, '  -\n    ')
        .replace(/ {6}- name/, '      -\n        name')
        .replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2)),
      'YAML copied from a web page': `\`\`\`yaml\n${PARTY_YAML.replace(/^ +|(?<=name:) /gm, (spaces) => '\u00a0'.repeat(spaces.length))}\`\`\``,
      'YAML with no spaces after the colons in braces': PARTY_YAML.replace(/\{.*\}/, (map) =>
        map.replaceAll(': ', ':'),
      ),
      'YAML with no colons in braces': PARTY_YAML.replace(/\{.*\}/, (map) => map.replaceAll(':', '')),
      'a skill with a full stop': PARTY_YAML.replace('skill: Melee', 'skill: melee.'),
      JSON: JSON_TEXT,
      'JSON with comments and a last comma': `// Ours\n/* all\nfour */${JSON_TEXT.replace(/\}\n\]/, '}, // no more\n]')}`,
      "JSON with a word processor's quotes": JSON_TEXT.replace(/"([^"]*)"/g, '“$1”'),
      'JSON Lines': LIST.map((sheet) => JSON.stringify(sheet)).join('\n'),
      'the sheets themselves as JSON': JSON.stringify(PARTY),
    }),
  )('%s', (_, text) => {
    expect(sheetsIn(text)).toEqual(PARTY);
  });
});

describe('a document', () => {
  it('may be one sheet', () => {
    expect(sheetsIn(stringify({ ...LIST[0], player: { name: 'Ann' } }))).toEqual([PARTY[0]]);
  });

  it('marks the characters that it groups', () => {
    const { sheets, marked } = read('characters: [A]\nnpcs: [B]\nplayers:\n  C:\n');
    expect(sheets.map(({ name, npc }, at) => [name, npc, marked[at]])).toEqual([
      ['A', false, false],
      ['B', true, true],
      ['C', false, true],
    ]);
  });

  it('keeps as text the names that look like something else', () => {
    const names = ['No', '007', '1e3', '__proto__', 'constructor', 'Wolf'];
    const sheets = sheetsIn(names.map((name) => `${name}:\n  skills: { ${name}: 1 }\n`).join(''));
    expect(sheets.map(({ name, skills }) => [name, skills[0].name])).toEqual(names.map((name) => [name, name]));
  });

  it('may share figures through an anchor', () => {
    const text = 'guard: &guard { Brawl: 1, armour: 2 }\ncharacters:\n  - { name: A, <<: *guard, armour: 3 }';
    expect(sheetsIn(text)).toMatchObject([{ name: 'A', armour: 3, skills: [{ name: 'Brawl', level: 1 }] }]);
    expect(notesOn(text)).toEqual(['line 1: Ignored “guard”, which is not part of a sheet.']);
  });

  it('may spell out its lists', () => {
    const text = `
      name: Ann
      skills: [{ skill: Brawl, level: 2 }, Dodge: 1, Lore 3]
      weapons: { bow, Net: { skill: Melee, damage: 0, defence: Athlete } }
      counters: { Ammo: { value: 5, max: 12 } }
      stance: { defense: passive, riposte: jamais }
      notes: [One, Two]`;
    expect(sheetsIn(text)[0]).toMatchObject({
      skills: [
        { name: 'Brawl', level: 2 },
        { name: 'Dodge', level: 1 },
        { name: 'Lore', level: 3 },
      ],
      weapons: [{ name: 'Bow' }, { name: 'Net', skill: 'Melee', damage: 0, defence: 'Athlete' }],
      counters: [{ name: 'Ammo', value: 5, max: 12 }],
      stance: { defence: 'passive', counter: 'never', spirit: 'always' },
      notes: 'One\nTwo',
    });
  });
});

describe('a mistake in a document', () => {
  it.each([
    [PARTY_YAML.replace('Dodge: 2', 'Dodge: 9'), 'line 8 (Dodge): 9 is out of range.'],
    [PARTY_YAML.replace('Dodge: 2', 'Athlete: 2'), 'line 8: '],
    [PARTY_YAML.replace('Wolf: 2', 'Wlf: 2'), 'line 5: “Wlf” looks like a slip for Wolf.'],
    [PARTY_YAML.replace('wolf: 2', 'wlof: 2'), 'line 34: “wlof” looks like a slip for Wolf.'],
    [PARTY_YAML.replace('wolf: 2', 'wolf: 2\n    Loup: 1'), 'line 35: “Loup” means the same'],
    [PARTY_YAML.replace('damage: 5', 'damag: 5'), 'line 15: “damag” has no meaning here.'],
    [PARTY_YAML.replace('    npc: false', '\tnpc: false'), 'line 4: This line is indented with a tab'],
    [
      PARTY_YAML.replace('Knows who', 'Secret: who'),
      'line 49: The YAML breaks at “notes: Secret: who sank the ferry.”',
    ],
    ['name: Ann\narmour: [1, 2]', 'line 2 (armour): This needs a single value.'],
    ['name: Ann\nconditions: { wet: 1 }', 'line 2 (conditions): This needs a list'],
    ['name: Ann\nnotes: *bold*', 'line 2: “*bold*” refers to nothing'],
    ['- &me { name: Ann, notes: *me }', 'line 1: “*me” refers to nothing'],
    ['- name: Ann\n- brawl: 2', 'line 2: This character has no name.'],
    ['[["Name", "Brawl"]]', 'This needs a single value.'],
    ['[\n{"name": "Ann"}\n{"name": "Bob"}\n]', 'line 3: The JSON breaks at'],
    ['{"name": "Ann",\n"brawl": 2\n', 'line 2: The JSON breaks at'],
    ['[]', 'I found no characters.'],
  ])('is named, with its line (%#)', (text, message) => {
    expect(problemsIn(text)).toEqual([expect.stringContaining(message)]);
  });
});
