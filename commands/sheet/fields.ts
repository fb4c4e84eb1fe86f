/** The fields of a sheet's forms: how each is shown as text, and how that text is read back. */
import { isGm } from '../../src/campaign/campaign.ts';
import { cleanParagraphs, isBlank } from '../../src/files/clean-text.ts';
import { accepted, type Parsed, refusal } from '../../src/files/problem.ts';
import * as cells from '../../src/files/sheets/cells.ts';
import { readFigure, readTerm, tooLong } from '../../src/files/sheets/list-syntax.ts';
import { fullLife, lifeLeft, spiritLeft, spiritOf } from '../../src/games/systotem/figures.ts';
import { SHEET_LIMITS, type Sheet, STANCES } from '../../src/games/systotem/sheet.ts';
import { canonicalSkill, skillIn } from '../../src/games/systotem/terms.ts';
import type { Words } from '../../src/text/words.ts';
import { rulebookOf } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import type { Choice } from '../kit/message.ts';
import type { Section } from './controls.ts';
import { requireFreeName } from './names.ts';
import type { Subject } from './rights.ts';
import { STANCE_PARTS } from './sheet-text.ts';

/** The most that one of Discord's inputs holds. */
export const LONGEST_INPUT = 4000;
const LONGEST_FIGURE = 8;

/** Its label is the text `sheet-field-NAME`, whose `.hint` explains it. */
export interface SheetField {
  name: string;
  input: { type: 'line' | 'paragraph'; longest: number; required?: boolean } | { type: 'menu'; options: Choice[] };
  show(sheet: Sheet): string;
  /** May also throw a refusal. */
  read(text: string, sheet: Sheet): Parsed<Partial<Sheet>>;
}

/** The others are figures, which a campaign can lock. */
export function isPlayersOwn(section: Section): boolean {
  return section === 'name' || section === 'stance' || section === 'notes';
}

export function fieldsOf(context: Context, { campaign, character }: Subject, section: Section): SheetField[] {
  const { user, words } = context;
  const { language } = words;
  const { sheet } = character;
  const { weapons, stages } = rulebookOf(campaign);
  const terms = (key: 'specialities' | 'conditions'): SheetField =>
    list(key, key, (items) => cells.formatTerms(items, '\n'), cells.parseTerms);
  const sections: Record<Section, SheetField[]> = {
    name: [
      {
        name: 'name',
        input: { type: 'line', longest: SHEET_LIMITS.name, required: true },
        show: ({ name }) => name,
        read: (text) => accepted({ name: requireFreeName(context, campaign, text, character.id) }),
      },
    ],
    totems: [
      list(
        'totems',
        'characteristics',
        (all) => cells.formatTotems(all, language, '\n'),
        (text) => cells.parseTotems(text, {}),
      ),
    ],
    skills: [
      list('skills', 'skills', (all) => cells.formatSkills(all, language, '\n'), cells.parseSkills),
      terms('specialities'),
    ],
    gear: [
      list(
        'weapons',
        'weapons',
        (all) => cells.formatWeapons(all, language, '\n'),
        (text) => cells.parseWeapons(text, { weapons, language }),
      ),
      figure(
        'armour',
        SHEET_LIMITS.figure,
        ({ armour }) => armour,
        (armour) => ({ armour }),
      ),
      defenceSkill(words),
    ],
    state: [
      figure('life', fullLife(sheet), lifeLeft, (left) => ({ lifeLost: fullLife(sheet) - left })),
      figure('spirit', spiritOf(sheet), spiritLeft, (left) => ({ spiritSpent: spiritOf(sheet) - left })),
      terms('conditions'),
      list('counters', 'counters', (all) => cells.formatCounters(all, '\n'), cells.parseCounters),
      ...(isGm(campaign, user.userId)
        ? [
            figure(
              'mutation',
              stages.length,
              ({ mutation }) => mutation,
              (mutation) => ({ mutation }),
            ),
          ]
        : []),
    ],
    derived: [
      derived('initiative', 'initiative', 0),
      derived('full-spirit', 'spirit', 0),
      derived('life-per-box', 'lifePerBox', 1),
    ],
    stance: STANCE_PARTS.map((part) => stance(part, words)),
    notes: [NOTES],
  };
  return sections[section];
}

const NOTES: SheetField = {
  name: 'notes',
  input: { type: 'paragraph', longest: SHEET_LIMITS.notes },
  show: ({ notes }) => notes,
  read(text) {
    const notes = cleanParagraphs(text);
    return notes.length > SHEET_LIMITS.notes ? tooLong({ text, place: {} }, SHEET_LIMITS.notes) : accepted({ notes });
  },
};

function list<Key extends keyof Sheet>(
  name: string,
  key: Key,
  format: (value: Sheet[Key]) => string,
  parse: (text: string) => Parsed<Sheet[Key]>,
): SheetField {
  return {
    name,
    input: { type: 'paragraph', longest: LONGEST_INPUT },
    show: (sheet) => format(sheet[key]),
    read: (text) => mapped(parse(text), (value) => ({ [key]: value })),
  };
}

function figure(
  name: string,
  most: number,
  show: (sheet: Sheet) => number,
  write: (value: number) => Partial<Sheet>,
): SheetField {
  return {
    name,
    input: { type: 'line', longest: LONGEST_FIGURE, required: true },
    show: (sheet) => String(show(sheet)),
    read: (text) => mapped(readFigure({ text, place: {} }, 0, most), write),
  };
}

/** Left empty, it follows the totems (Y3). */
function derived(name: string, key: 'initiative' | 'spirit' | 'lifePerBox', least: number): SheetField {
  return {
    name,
    input: { type: 'line', longest: LONGEST_FIGURE },
    show: (sheet) => String(sheet[key] ?? ''),
    read: (text) =>
      isBlank(text)
        ? accepted({ [key]: undefined })
        : mapped(readFigure({ text, place: {} }, least, SHEET_LIMITS.figure), (value) => ({ [key]: value })),
  };
}

function defenceSkill({ language }: Words): SheetField {
  return {
    name: 'defence-skill',
    input: { type: 'line', longest: SHEET_LIMITS.term },
    show: (sheet) => skillIn(language, sheet.defenceSkill ?? ''),
    read: (text) =>
      isBlank(text)
        ? accepted({ defenceSkill: undefined })
        : mapped(readTerm(text, {}), (skill) => ({ defenceSkill: canonicalSkill(skill) })),
  };
}

function stance(part: (typeof STANCE_PARTS)[number], words: Words): SheetField {
  const options = STANCES[part].map((value) => ({ value, label: words.text(`sheet-stance-${part}.${value}`) }));
  return {
    name: `${part}-stance`,
    input: { type: 'menu', options },
    show: (sheet) => sheet.stance[part],
    read: (text, sheet) =>
      options.some(({ value }) => value === text)
        ? accepted({ stance: { ...sheet.stance, [part]: text } })
        : refusal('bad-choice', {}, { value: text, choices: options.map(({ label }) => label) }),
  };
}

function mapped<From, To>(parsed: Parsed<From>, convert: (value: From) => To): Parsed<To> {
  return parsed.ok ? accepted(convert(parsed.value)) : parsed;
}
