import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { systotemContent } from '../../src/content/systotem.ts';
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import * as cells from '../../src/files/sheets/cells.ts';
import { writeSheets } from '../../src/files/sheets/write.ts';
import { sheetFrom } from '../../src/games/systotem/content.ts';
import { blankSheet, SHEET_LIMITS, STANCES, sheetSchema } from '../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS, canonicalSkill } from '../../src/games/systotem/terms.ts';
import { PARTY_CSV, read, sheetsIn, weapons } from './support.ts';

const RUNS = { seed: 3, numRuns: 80 };
const FORMATS = ['csv', 'yaml', 'json'] as const;

const AWKWARD = [
  ...'"\',;|\t\n\r =+-@#:()[]{}/\\*&!%.012x«“’＝\u00a0\u2028\u202e\0',
  ...'Name|Eagle|Eagel|Орёл|Notes|Skills|NPC|NPCs|Type|Total|Age|Melee|Mêlée|knife|cooking|COOKING|a_b'.split('|'),
  ...'true|no|null|~|007|1e3|2,0|n/a|нет|__proto__|<<|sep=;|//|---|```|- |: |vs |and |=SUM(A1)|="x"|🦉|é'.split('|'),
];
const hostile = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 5 }).map((parts) => parts.join('')),
  },
  { weight: 2, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);
const term = hostile.map(cells.cleanName).filter((text) => text.length > 0 && text.length <= SHEET_LIMITS.term);
const skill = term.map(canonicalSkill);
const upTo = (max, min = 0) => fc.integer({ min, max });
const count = upTo(SHEET_LIMITS.counter, -SHEET_LIMITS.counter);
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const named = (item, minLength = 0) =>
  fc.uniqueArray(item, { minLength, maxLength: 4, selector: ({ name }) => fold(name) });
const terms = fc.array(term, { maxLength: 3 });

const sheet = record(
  {
    name: term,
    npc: fc.boolean(),
    skills: named(record({ name: skill, level: upTo(6) })),
    specialities: terms,
    lifeLost: upTo(396),
    spiritSpent: upTo(99),
    mutation: upTo(99),
    weapons: fc.array(record({ name: term, skill, damage: upTo(99) }, { defence: skill }), { maxLength: 3 }),
    armour: upTo(99),
    stance: record(Object.fromEntries(Object.entries(STANCES).map(([part, all]) => [part, fc.constantFrom(...all)]))),
    conditions: terms,
    counters: named(record({ name: term, value: count }, { max: count })),
    notes: fc.array(hostile, { maxLength: 4 }).map((parts) => parts.join('')),
  },
  {
    characteristics: record(Object.fromEntries(CHARACTERISTICS.map((totem) => [totem, upTo(6)]))),
    initiative: upTo(99),
    spirit: upTo(99),
    lifePerBox: upTo(99, 1),
    defenceSkill: skill,
  },
);
const speaker = fc.tuple(term, fc.boolean()).map(([name, npc]) => blankSheet(name, npc));
const party = named(fc.oneof({ weight: 3, arbitrary: sheet }, speaker), 1);
const language = fc.constantFrom(...LANGUAGES);

/** Skills are read in alphabetical order. */
function asRead(sheets) {
  return sheets.map((one) => ({
    ...sheetSchema.parse(one),
    skills: one.skills.toSorted((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1)),
  }));
}

describe.each(FORMATS)('an export as %s', (format) => {
  it('imports back the same, whatever its text and whoever reads it', () => {
    fc.assert(
      fc.property(party, language, language, (sheets, writer, reader) => {
        expect(sheetsIn(writeSheets(sheets, format, writer).bytes, reader)).toEqual(asRead(sheets));
      }),
      RUNS,
    );
  });

  it.each(LANGUAGES)('keeps the ready-made characters in %s, and marks each', (writer) => {
    const { characters, npcs } = systotemContent();
    const sheets = [...characters, ...npcs].map((template) => sheetFrom(template, writer, npcs.includes(template)));
    expect(read(writeSheets(sheets, format, writer).bytes)).toMatchObject({
      sheets: asRead(sheets),
      marked: sheets.map(() => true),
    });
  });

  it.each(LANGUAGES)('keeps speakers in %s who look like a remark, totals, a section or the header', (writer) => {
    const sheets = ['Note: this', '# Ann', 'Total', 'NPCs', '-', '1 2 3 4 5'].map((name) => blankSheet(name, false));
    sheets.push({ ...blankSheet('Name', false), notes: 'Eagle', conditions: ['Wolf'] });
    expect(sheetsIn(writeSheets(sheets, format, writer).bytes)).toEqual(sheets);
  });

  it('keeps a sheet whose every list and text is full', () => {
    const names = (length) => Array.from({ length }, (_, at) => `${at}`.padStart(SHEET_LIMITS.term, '"'));
    const listed = names(SHEET_LIMITS.listed);
    const full = {
      ...blankSheet('"'.repeat(SHEET_LIMITS.name), true),
      skills: names(SHEET_LIMITS.skills).map((name) => ({ name, level: 6 })),
      specialities: listed,
      weapons: listed.map((name) => ({ name, skill: name, damage: 99, defence: name })),
      counters: listed.map((name) => ({ name, value: -999_999, max: 999_999 })),
      notes: '\t'.repeat(SHEET_LIMITS.notes),
    };
    expect(sheetsIn(writeSheets([full], format, 'ru').bytes)).toEqual(asRead([full]));
  });
});

describe('an exported table', () => {
  it('has no cell that would run as a formula', () => {
    fc.assert(
      fc.property(party, language, (sheets, writer) => {
        const rows = parse(writeSheets(sheets, 'csv', writer).bytes, {
          bom: true,
          delimiter: writer === 'en' ? ',' : ';',
        });
        expect(rows.flat().filter((cell) => /^\s*[-=+@＝]|^[\t\r]/.test(cell))).toEqual([]);
      }),
      RUNS,
    );
  });

  it('has none either if it is split at the wrong separator', () => {
    const sheets = [{ ...blankSheet('a,=1+1,', false), notes: 'b;@SUM(1)\n- cmd|x\n- a plain point\t+1' }];
    const { bytes } = writeSheets(sheets, 'csv', 'es');
    expect(`${bytes}`.split(/[,;\t\n]/).filter((cell) => /^"?[-=+@]/.test(cell))).toEqual(['- a plain point']);
    expect(sheetsIn(bytes)).toEqual(sheets);
  });

  it.each([
    ['en', '\ufeffName,NPC,Eagle,Wolf,Turtle,Raven,Bear,Spider,Coyote,Owl,Athlete,Brawl,Dodge,Medicine,Sailing,Spec'],
    ['fr', '\ufeffNom;PNJ;Aigle;Loup;Tortue;Corbeau;Ours;Araignée;Coyote;Chouette;Athlète;Bagarre;'],
    ['es', '\ufeffNombre;PNJ;Águila;'],
    ['ru', '\ufeffИмя;НИП;Орёл;'],
  ])('in %s has the mark, separator and headings that Excel needs there', (writer, start) => {
    expect(`${writeSheets(sheetsIn(PARTY_CSV), 'csv', writer).bytes}`.slice(0, start.length)).toBe(start);
  });

  it('is named after its only character, in letters that Discord keeps', () => {
    const nameFor = (...names) =>
      writeSheets(
        names.map((name) => blankSheet(name, false)),
        'csv',
        'fr',
      ).fileName;
    expect([nameFor('../Maëlle K.'), nameFor('Яна'), nameFor('A', 'B')]).toEqual([
      'maelle-k.csv',
      'characters.csv',
      'characters.csv',
    ]);
  });
});

it('the text of each list reads back the same, with commas or one a line', () => {
  fc.assert(
    fc.property(sheet, language, fc.constantFrom(', ', '\n'), (one, writer, separator) => {
      expect({
        characteristics: cells.parseTotems(cells.formatTotems(one.characteristics, writer, separator)).value,
        skills: cells.parseSkills(cells.formatSkills(one.skills, writer, separator)).value,
        conditions: cells.parseTerms(cells.formatTerms(one.conditions, separator)).value,
        weapons: cells.parseWeapons(cells.formatWeapons(one.weapons, writer, separator), { weapons, language: writer })
          .value,
        counters: cells.parseCounters(cells.formatCounters(one.counters, separator)).value,
      }).toEqual({
        characteristics: one.characteristics,
        skills: one.skills,
        conditions: one.conditions,
        weapons: one.weapons,
        counters: one.counters,
      });
    }),
    RUNS,
  );
});
