/** A sheet in plain words, for those who cannot see its picture and for what the picture leaves out. */
import { counterFigure } from '../../renderers/systotem/sheet/card.ts';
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

export function weaponUse({ skill, damage, defence }: Weapon, words: Words): string {
  const against = defence ? [words.text('sheet-against', { skill: skillIn(words.language, defence) })] : [];
  return [skillIn(words.language, skill), words.text('systotem-picture-damage', { damage }), ...against].join(', ');
}
