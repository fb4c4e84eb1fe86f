/**
 * Step by step: the totems, then the skills. A menu for each rating names those that stand out, so most take no tap
 * at all. The picks travel in the controls' ids, and are saved, and so reported, once a step.
 */
import type { Names } from '../../src/engine/names.ts';
import { withinLimits } from '../../src/games/systotem/adjust.ts';
import { skillLevel } from '../../src/games/systotem/figures.ts';
import { SHEET_LIMITS, type Sheet, sheetSchema } from '../../src/games/systotem/sheet.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, COMMON_SKILLS, isSameSkill } from '../../src/games/systotem/terms.ts';
import { md } from '../../src/text/markup.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Menu, Refused, type Reply } from '../kit/message.ts';
import { START_STEPS, STEP, stampOf } from './controls.ts';
import { sectionForm } from './forms.ts';
import { madePanel } from './make.ts';
import { changeSheet } from './report.ts';
import { requireOwn, requireUnlocked, type Subject } from './rights.ts';

const NONE = 'none';

interface Step {
  id: 'totems' | 'skills';
  items: readonly Names[];
  /** For each item, the text that says what it is good for. */
  uses?: readonly string[];
  /** The ratings that have a menu. */
  offered: readonly ('1' | '2' | '3')[];
  /** The rating of whatever is in no menu. */
  usual: number;
  read(sheet: Sheet): number[] | undefined;
  write(sheet: Sheet, ratings: number[]): Sheet;
}

const TOTEMS: Step = {
  id: 'totems',
  items: CHARACTERISTICS.map((totem) => CHARACTERISTIC_NAMES[totem]),
  uses: CHARACTERISTICS.map((totem) => `sheet-use-of-${totem}`),
  offered: ['3', '1'],
  usual: 2,
  read: ({ characteristics }) => characteristics && CHARACTERISTICS.map((totem) => characteristics[totem]),
  write(sheet, ratings) {
    const totems = Object.fromEntries(CHARACTERISTICS.map((totem, at) => [totem, ratings[at]]));
    return withinLimits({ ...sheet, characteristics: sheetSchema.shape.characteristics.parse(totems) });
  },
};

const SKILLS: Step = {
  id: 'skills',
  items: COMMON_SKILLS,
  offered: ['3', '2', '1'],
  usual: 0,
  read: (sheet) => COMMON_SKILLS.map(({ en }) => skillLevel(sheet, en)),
  write(sheet, ratings) {
    const others = sheet.skills.filter(({ name }) => !COMMON_SKILLS.some(({ en }) => isSameSkill(name, en)));
    const picked = COMMON_SKILLS.map(({ en }, at) => ({ name: en, level: ratings[at] ?? 0 }));
    return { ...sheet, skills: [...picked.filter(({ level }) => level > 0), ...others] };
  },
};

export function firstStep(context: Context, subject: Subject): Reply {
  return stepPanel(context, subject, TOTEMS);
}

export const pressStartSteps = onPress(START_STEPS, async (context, [id]) =>
  firstStep(context, await requireChangeable(context, id)),
);

export const pressStep = onPress(STEP, async (context, [id, stepId, stamp, digits, action], { allPicked }) => {
  const { words } = context;
  const subject = await requireChangeable(context, id);
  const { sheet } = subject.character;
  const step = stepId === 'totems' ? TOTEMS : SKILLS;
  if (stamp !== stampOf(step.read(sheet))) throw new Refused(words.markup('sheet-changed-since'));
  const ratings = step.items.map((_, at) => Number(digits[at] ?? step.usual));

  if (action === 'type') return sectionForm(context, subject, step.id, { proposed: step.write(sheet, ratings) });
  if (action === 'save') {
    const written = step.write(sheet, ratings);
    const most = SHEET_LIMITS.skills;
    if (written.skills.length > most) throw new Refused(words.markup('systotem-refused-list-full', { most }));
    const saved = await changeSheet(context, subject, written);
    return step === TOTEMS ? stepPanel(context, saved, SKILLS) : madePanel(context, saved);
  }
  const rating = Number(action);
  const unpicked = ratings.map((each) => (each === rating ? step.usual : each));
  // "None" clears the menu, even though what it held is still ticked.
  const picked = allPicked.includes(NONE) ? [] : allPicked.map(Number);
  return stepPanel(
    context,
    subject,
    step,
    unpicked.map((each, at) => (picked.includes(at) ? rating : each)),
  );
});

async function requireChangeable(context: Context, id: number): Promise<Subject> {
  const subject = await requireOwn(context, id);
  requireUnlocked(context, subject.campaign);
  requireOutOfFight(context, subject.character);
  return subject;
}

function stepPanel({ words }: Context, { character: { id, sheet } }: Subject, step: Step, picks?: number[]): Reply {
  const ratings = picks ?? step.read(sheet) ?? step.items.map(() => step.usual);
  const idFor = (action: Step['offered'][number] | 'type' | 'save'): string =>
    STEP.id(id, step.id, stampOf(step.read(sheet)), ratings.join(''), action);
  const menus = step.offered.map((rating): Menu => {
    const items = step.items.map((names, at) => ({
      value: String(at),
      // A menu that holds picks shows them in place of its title, so each says its rating.
      label: `${words.name(names)} ${rating}`,
      description: step.uses?.[at] && words.text(step.uses[at]),
      selected: ratings[at] === Number(rating),
    }));
    const clear = items.some(({ selected }) => selected) ? [{ value: NONE, label: words.text('sheet-step-none') }] : [];
    const placeholder = words.text(`sheet-step-${step.id}.at-${rating}`);
    return { id: idFor(rating), placeholder, options: [...items, ...clear], most: items.length + 1 };
  });
  const buttons: Button[] = [
    { id: idFor('save'), label: words.text(`sheet-step-${step.id}.save`), style: 'success' },
    { id: idFor('type'), label: words.text('sheet-button-type') },
  ];
  const soFar = step.items.flatMap((names, at) => (ratings[at] ? [`${words.name(names)} ${ratings[at]}`] : []));
  const lines = [words.markup(`sheet-step-${step.id}`, { name: sheet.name })];
  if (soFar.length > 0) lines.push(md`-# ${soFar.join(', ')}`);
  return { to: 'panel', message: { lines, rows: [...menus, buttons] } };
}
