/** The GM sets or shifts any figure of a sheet. */
import { z } from 'zod';
import { fold } from '../../engine/names.ts';
import type { Rulebook } from './content.ts';
import {
  fullLife,
  initiativeOf,
  lifeLeft,
  lifePerBoxOf,
  skillLevel,
  spiritLeft,
  spiritOf,
  writtenRating,
} from './figures.ts';
import { type SheetRefusal, sheetRefusal, whyOutOfRange } from './refusals.ts';
import { HIGHEST_RATING, SHEET_LIMITS, type Sheet } from './sheet.ts';
import { CHARACTERISTICS, type Characteristic, canonicalSkill, isSameSkill } from './terms.ts';

/** `life` and `spirit` are what is left. The last three are the derived figures (Y3). */
export const PLAIN_FIGURES = [
  'life',
  'spirit',
  'armour',
  'mutation',
  'initiative',
  'full-spirit',
  'life-per-box',
] as const;

export const figureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(PLAIN_FIGURES) }),
  z.object({ kind: z.literal('characteristic'), characteristic: z.enum(CHARACTERISTICS) }),
  // One that the sheet lacks is added to it.
  z.object({ kind: z.enum(['skill', 'counter']), name: z.string() }),
]);
export type Figure = z.infer<typeof figureSchema>;

export const changeSchema = z.union([z.object({ to: z.int() }), z.object({ by: z.int() })]);
/** A figure that is set beyond its limits is refused. One that is shifted stops at them. */
export type Change = z.infer<typeof changeSchema>;

export interface Adjusted {
  ok: true;
  sheet: Sheet;
  before: number;
  after: number;
}

/** A figure as it stands, its limits, and how it is written down. */
export interface Dial {
  value: number;
  least: number;
  most: number;
  write(value: number): Partial<Sheet>;
}

export function adjust(sheet: Sheet, rulebook: Rulebook, figure: Figure, change: Change): Adjusted | SheetRefusal {
  const dial = dialOf(sheet, rulebook, figure);
  if ('ok' in dial) return dial;
  const after = turned(dial, change);
  if (typeof after !== 'number') return after;
  return { ok: true, sheet: withinLimits({ ...sheet, ...dial.write(after) }), before: dial.value, after };
}

export function turned({ value, least, most }: Omit<Dial, 'write'>, change: Change): number | SheetRefusal {
  if ('by' in change) return Math.max(least, Math.min(most, value + change.by));
  return whyOutOfRange(change.to, least, most) ?? change.to;
}

/** Nobody has lost more life, or spent more Spirit, than they have in all. */
export function withinLimits(sheet: Sheet): Sheet {
  return {
    ...sheet,
    lifeLost: Math.min(sheet.lifeLost, fullLife(sheet)),
    spiritSpent: Math.min(sheet.spiritSpent, spiritOf(sheet)),
  };
}

function dialOf(sheet: Sheet, rulebook: Rulebook, figure: Figure): Dial | SheetRefusal {
  const dial = (value: number, most: number, write: Dial['write']): Dial => ({ value, least: 0, most, write });
  switch (figure.kind) {
    case 'life':
      return dial(lifeLeft(sheet), fullLife(sheet), (life) => ({ lifeLost: fullLife(sheet) - life }));
    case 'spirit':
      return dial(spiritLeft(sheet), spiritOf(sheet), (left) => ({ spiritSpent: spiritOf(sheet) - left }));
    case 'armour':
      return dial(sheet.armour, SHEET_LIMITS.figure, (armour) => ({ armour }));
    case 'mutation':
      return dial(sheet.mutation, rulebook.stages.length, (mutation) => ({ mutation }));
    case 'initiative':
      return dial(initiativeOf(sheet), SHEET_LIMITS.figure, (initiative) => ({ initiative }));
    case 'full-spirit':
      return dial(spiritOf(sheet), SHEET_LIMITS.figure, (spirit) => ({ spirit }));
    case 'life-per-box':
      return { ...dial(lifePerBoxOf(sheet), SHEET_LIMITS.figure, (lifePerBox) => ({ lifePerBox })), least: 1 };
    case 'characteristic':
      return dial(writtenRating(sheet, figure.characteristic), HIGHEST_RATING, (rating) => ({
        characteristics: { ...writtenRatings(sheet), [figure.characteristic]: rating },
      }));
    case 'skill':
      return skillDial(sheet, figure.name.trim());
    case 'counter':
      return counterDial(sheet, figure.name.trim());
  }
}

function writtenRatings(sheet: Sheet): Record<Characteristic, number> {
  return sheet.characteristics ?? { eagle: 0, wolf: 0, turtle: 0, raven: 0, bear: 0, spider: 0, coyote: 0, owl: 0 };
}

function skillDial(sheet: Sheet, name: string): Dial | SheetRefusal {
  const { skills } = sheet;
  const known = skills.find((skill) => isSameSkill(skill.name, name));
  const objection = known ? undefined : whyNotAdd(name, skills, SHEET_LIMITS.skills);
  const write: Dial['write'] = (level) => ({
    skills: replaced(skills, known, { name: known?.name ?? canonicalSkill(name), level }),
  });
  return objection ?? { value: skillLevel(sheet, name), least: 0, most: HIGHEST_RATING, write };
}

function counterDial({ counters }: Sheet, name: string): Dial | SheetRefusal {
  const known = counters.find((counter) => fold(counter.name) === fold(name));
  const objection = known ? undefined : whyNotAdd(name, counters, SHEET_LIMITS.listed);
  const write: Dial['write'] = (value) => ({ counters: replaced(counters, known, { name, ...known, value }) });
  const most = known?.max ?? SHEET_LIMITS.counter;
  return objection ?? { value: known?.value ?? 0, least: -SHEET_LIMITS.counter, most, write };
}

export function whyBadName(name: string): SheetRefusal | undefined {
  const most = SHEET_LIMITS.term;
  return name === '' || name.length > most ? sheetRefusal('bad-name', { most }) : undefined;
}

export function whyNotAdd(name: string, list: readonly unknown[], most: number): SheetRefusal | undefined {
  return whyBadName(name) ?? (list.length >= most ? sheetRefusal('list-full', { most }) : undefined);
}

function replaced<Item>(items: Item[], old: Item | undefined, item: Item): Item[] {
  return old === undefined ? [...items, item] : items.map((each) => (each === old ? item : each));
}
