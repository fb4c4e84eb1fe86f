/** A sheet in plain words, for those who cannot see its picture and for reports of what has changed. */
import { counterFigure } from '../../renderers/systotem/sheet/card.ts';
import { fold } from '../../src/engine/names.ts';
import { formatSkills, formatTotems } from '../../src/files/sheets/cells.ts';
import type { Rulebook } from '../../src/games/systotem/content.ts';
import {
  boxesOf,
  fullLife,
  healthOf,
  initiativeOf,
  lifeLeft,
  passiveDefence,
  ratingOf,
  spiritLeft,
  spiritOf,
  stagesReached,
  usualDefenceSkill,
  writtenRating,
} from '../../src/games/systotem/figures.ts';
import type { Sheet, Stance, Weapon } from '../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS, skillIn } from '../../src/games/systotem/terms.ts';
import type { Words } from '../../src/text/words.ts';
import { traitName } from '../systotem/roll-text.ts';

export const STANCE_PARTS = ['defence', 'counter', 'spirit'] as const satisfies (keyof Stance)[];
const NOTHING = '—';

/** A heading and what stands under it. */
export type Entry = [label: string, text: string];

/** All but the name and the notes. */
export function sheetEntries(sheet: Sheet, rulebook: Rulebook, words: Words): Entry[] {
  return [
    ...figureEntries(sheet, rulebook, words),
    ...listEntries(sheet, words),
    ...habitEntries(sheet, rulebook, words),
  ];
}

/** Those that are not empty. Their headings are the picture's. */
export function listEntries(sheet: Sheet, words: Words): Entry[] {
  const lists = {
    skills: sheet.skills.map(({ name, level }) => `${skillIn(words.language, name)} ${level}`),
    weapons: sheet.weapons.map((weapon) => `${weapon.name} (${weaponUse(weapon, words)})`),
    specialities: sheet.specialities,
    conditions: sheet.conditions,
    counters: sheet.counters.map((counter) => `${counter.name} ${counterFigure(counter)}`),
  };
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([id, items]) => [words.text(`systotem-picture-${id}`), items.join(', ')]);
}

/** How it fights, and how its mutation shows: what the picture never says. */
export function habitEntries(sheet: Sheet, rulebook: Rulebook, words: Words): Entry[] {
  if (!sheet.characteristics) return [];
  const stance = STANCE_PARTS.map((part) => words.text(`sheet-stance-${part}.${sheet.stance[part]}`));
  return [
    [words.text('sheet-field-defence-skill'), skillIn(words.language, usualDefenceSkill(sheet))],
    [words.text('sheet-section-stance'), stance.join(' · ')],
    ...stagesReached(sheet, rulebook).map(({ names, sign }): Entry => [words.name(names), words.name(sign)]),
  ];
}

/** The totems and skills, a line each. */
export function summaryOf({ characteristics, skills }: Sheet, words: Words): string[] {
  const totems = formatTotems(characteristics, words.language) || words.text('systotem-picture-speaker');
  return [totems, formatSkills(skills, words.language)].filter(Boolean);
}

/** Such as "Bear 2 → 3", for everything but the notes and the stance, which are the player's own business. */
export function changesBetween(before: Sheet, after: Sheet, words: Words): string[] {
  const [old, now] = [reportedValues(before, words), reportedValues(after, words)];
  return [...new Map([...old, ...now])].flatMap(([key, [label]]) => {
    const [from, to] = [old, now].map((values) => values.get(key)?.[1] ?? NOTHING);
    return from === to ? [] : [`${label} ${from} → ${to}`];
  });
}

function figureEntries(sheet: Sheet, rulebook: Rulebook, words: Words): Entry[] {
  if (!sheet.characteristics) return [[words.text('systotem-picture-totems'), words.text('systotem-picture-speaker')]];
  const totems = CHARACTERISTICS.map((totem) => {
    const [rating, written] = [ratingOf(sheet, rulebook, totem), writtenRating(sheet, totem)];
    const was = rating === written ? '' : ` (${words.text('systotem-picture-was', { rating: written })})`;
    return `${traitName(totem, words)} ${rating}${was}`;
  });
  const health = words.text(`systotem-health-${healthOf(sheet)}`);
  return Object.entries({
    'picture-totems': totems.join(', '),
    life: `${lifeLeft(sheet)}/${fullLife(sheet)} (${boxesOf(sheet).join(' + ')}) · ${health}`,
    spirit: `${spiritLeft(sheet)}/${spiritOf(sheet)}`,
    initiative: initiativeOf(sheet),
    'passive-defence': passiveDefence(sheet, rulebook),
    armour: sheet.armour,
    mutation: sheet.mutation,
  }).map(([id, value]) => [words.text(`systotem-${id}`), String(value)]);
}

function reportedValues(sheet: Sheet, words: Words): Map<string, Entry> {
  const { characteristics, defenceSkill } = sheet;
  const values = new Map<string, Entry>();
  const add = (kind: string, label: string, value: string | number | undefined): void => {
    const key = `${kind}/${fold(label)}`;
    // Two weapons may share a name.
    if (value !== undefined) values.set(key, [label, [values.get(key)?.[1] ?? [], value].flat().join(' + ')]);
  };
  const figure = (id: string, value: string | number | undefined): void => add(id, words.text(id), value);

  figure('sheet-field-name', sheet.name);
  for (const totem of CHARACTERISTICS) add('totem', traitName(totem, words), characteristics?.[totem]);
  for (const { name, level } of sheet.skills) add('skill', skillIn(words.language, name), level);
  for (const weapon of sheet.weapons) add('weapon', weapon.name, `(${weaponUse(weapon, words)})`);
  for (const counter of sheet.counters) add('counter', counter.name, counterFigure(counter));
  figure('systotem-picture-specialities', sheet.specialities.join(', ') || undefined);
  figure('systotem-picture-conditions', sheet.conditions.join(', ') || undefined);
  figure('systotem-armour', sheet.armour);
  figure('sheet-field-defence-skill', defenceSkill && skillIn(words.language, defenceSkill));
  figure('systotem-initiative', sheet.initiative ?? (characteristics && initiativeOf(sheet)));
  if (characteristics || sheet.lifeLost > 0 || sheet.lifePerBox) {
    figure('systotem-life', `${lifeLeft(sheet)}/${fullLife(sheet)}`);
  }
  if (characteristics || sheet.spiritSpent > 0 || sheet.spirit !== undefined) {
    figure('systotem-spirit', `${spiritLeft(sheet)}/${spiritOf(sheet)}`);
  }
  return values;
}

function weaponUse({ skill, damage, defence }: Weapon, words: Words): string {
  const against = defence ? [words.text('sheet-against', { skill: skillIn(words.language, defence) })] : [];
  return [skillIn(words.language, skill), words.text('systotem-picture-damage', { damage }), ...against].join(', ');
}
