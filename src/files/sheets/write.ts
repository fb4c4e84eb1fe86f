/** Character sheets as a file that `readSheets` reads back the same. */
import { Scalar, stringify } from 'yaml';
import { fold, type Language } from '../../engine/names.ts';
import { blankSheet, type Sheet, STANCES } from '../../games/systotem/sheet.ts';
import { CHARACTERISTICS, skillIn } from '../../games/systotem/terms.ts';
import { cleanName, cleanParagraphs, isBlank } from '../clean-text.ts';
import { writeTable } from '../table.ts';
import { formatCounters, formatSkills, formatTerms, formatWeapons } from './cells.ts';
import { writeFreeText } from './free-text.ts';
import { ANSWERS, FIELDS, type Field, GROUPS, STANCE_WORDS, TOTEMS } from './headings.ts';
import { quoted } from './list-syntax.ts';
import { meaningOf } from './meanings.ts';

/** Past this many, the rarer skills share one cell. */
const MOST_SKILL_COLUMNS = 40;

type Value = string | number | boolean | undefined | string[] | Record<string, number>;

export function writeSheets(
  sheets: readonly Sheet[],
  format: 'csv' | 'yaml' | 'json',
  language: Language,
): { fileName: string; bytes: Buffer } {
  const characters = GROUPS.word('all', language).toLowerCase();
  const document = (): object => ({ [characters]: sheets.map((sheet) => asMap(sheet, language)) });
  const text = {
    csv: () => writeTable(asRows(sheets, language), language),
    yaml: () =>
      stringify(document(), quoteFixedSpaces, {
        lineWidth: 0,
        nullStr: '',
        compat: 'yaml-1.1',
        doubleQuotedAsJSON: true,
      }),
    json: () => `${JSON.stringify(document(), null, 2)}\n`,
  }[format]();
  return { fileName: `${stemOf(sheets)}.${format}`, bytes: Buffer.from(text) };
}

/** In ASCII alone, which Discord is sure to keep in a file's name. */
function stemOf([only, second]: readonly Sheet[]): string {
  const words = only && !second ? fold(only.name).match(/[a-z\d]+/g) : null;
  return words?.join('-') ?? 'characters';
}

/** The reader takes a non-breaking space at the start of a line or after a key for an ordinary one. */
function quoteFixedSpaces(_key: unknown, value: unknown): unknown {
  if (typeof value !== 'string' || !value.includes('\u00a0')) return value;
  return Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE });
}

/** The fields after the name, totems and skills, each left empty where it has its default. */
function details(sheet: Sheet, language: Language): [Field, Value][] {
  const stance = (part: keyof typeof STANCES): Value =>
    sheet.stance[part] === STANCES[part][0] ? undefined : STANCE_WORDS.word(sheet.stance[part], language);
  const defence = sheet.defenceSkill && skillIn(language, sheet.defenceSkill);
  return [
    ['specialities', sheet.specialities],
    ['weapons', sheet.weapons.map((weapon) => formatWeapons([weapon], language))],
    ['armour', sheet.armour || undefined],
    ['defenceSkill', defence && (isBlank(defence) || defence.startsWith('"') ? quoted(defence) : defence)],
    ['initiative', sheet.initiative],
    ['spirit', sheet.spirit],
    ['lifePerBox', sheet.lifePerBox],
    ['lifeLost', sheet.lifeLost || undefined],
    ['spiritSpent', sheet.spiritSpent || undefined],
    ['mutation', sheet.mutation || undefined],
    ['defenceStance', stance('defence')],
    ['counterStance', stance('counter')],
    ['spiritStance', stance('spirit')],
    ['conditions', sheet.conditions],
    ['counters', sheet.counters.map((counter) => formatCounters([counter]))],
    ['notes', writeFreeText(sheet.notes, cleanParagraphs) || undefined],
  ];
}

function asMap(sheet: Sheet, language: Language): Record<string, Value | null> {
  const { characteristics, skills } = sheet;
  const fields: [Field, Value][] = [
    ['name', writeFreeText(sheet.name, cleanName)],
    ['npc', sheet.npc],
    [
      'totems',
      characteristics &&
        Object.fromEntries(CHARACTERISTICS.map((totem) => [TOTEMS.word(totem, language), characteristics[totem]])),
    ],
    ['skills', Object.fromEntries(skills.map(({ name, level }) => [skillIn(language, name), level]))],
    ...details(sheet, language),
  ];
  // Empty fields are written too: an import leaves alone what a file does not mention.
  return Object.fromEntries(
    fields.map(([field, value]) => [FIELDS.word(field, language).toLowerCase(), value ?? null]),
  );
}

type Column = [heading: string, value: Value];

function asRows(sheets: readonly Sheet[], language: Language): string[][] {
  const skills = skillColumns(sheets, language);
  const others = (sheet: Sheet): Sheet['skills'] => sheet.skills.filter(({ name }) => !skills.includes(name));
  const hasOthers = sheets.some((sheet) => others(sheet).length > 0);
  const columnsOf = (sheet: Sheet): Column[] => [
    [FIELDS.word('name', language), writeFreeText(sheet.name, cleanName)],
    [FIELDS.word('npc', language), ANSWERS.word(sheet.npc ? 'yes' : 'no', language)],
    ...CHARACTERISTICS.map((totem): Column => [TOTEMS.word(totem, language), sheet.characteristics?.[totem]]),
    ...skills.map(
      (skill): Column => [skillIn(language, skill), sheet.skills.find(({ name }) => name === skill)?.level],
    ),
    ...(hasOthers ? [[FIELDS.word('skills', language), formatSkills(others(sheet), language)] satisfies Column] : []),
    ...details(sheet, language).map(([field, value]): Column => [FIELDS.word(field, language), cellOf(field, value)]),
  ];
  const header = columnsOf(sheets[0] ?? blankSheet('', false)).map(([heading]) => heading);
  return [header, ...sheets.map((sheet) => columnsOf(sheet).map(([, value]) => String(value ?? '')))];
}

function cellOf(field: Field, value: Value): Value {
  if (!Array.isArray(value)) return value;
  return field === 'specialities' || field === 'conditions' ? formatTerms(value) : value.join(', ');
}

/** The commonest skills whose heading would be read back as that very skill, in alphabetical order. */
function skillColumns(sheets: readonly Sheet[], language: Language): string[] {
  const counts = new Map<string, number>();
  for (const { name } of sheets.flatMap(({ skills }) => skills)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const readsBack = (skill: string): boolean => {
    const meaning = meaningOf(skillIn(language, skill), ['1']);
    return 'skill' in meaning && meaning.skill === skill;
  };
  const commonestFirst = [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const columns = new Map<string, string>();
  for (const skill of commonestFirst.filter(readsBack)) if (!columns.has(fold(skill))) columns.set(fold(skill), skill);
  return [...columns.values()]
    .slice(0, MOST_SKILL_COLUMNS)
    .sort((a, b) => skillIn(language, a).localeCompare(skillIn(language, b), language));
}
