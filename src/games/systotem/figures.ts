/** Everything that is read off a sheet, or worked out from it. */
import { fold, type Names } from '../../engine/names.ts';
import type { NamedWeapon, Rulebook, Stage } from './content.ts';
import { HEALTH_BOXES, type Sheet } from './sheet.ts';
import {
  ATHLETE,
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  type Characteristic,
  COMMON_SKILLS,
  DODGE,
  isSameSkill,
  skillIn,
} from './terms.ts';

/** A sheet without its notes, which no rule reads. */
export type OpenSheet = Omit<Sheet, 'notes'>;

/** As it is written, before any mutation. A speaker's are all 0. */
export function writtenRating(sheet: OpenSheet, characteristic: Characteristic): number {
  return sheet.characteristics?.[characteristic] ?? 0;
}

export function stagesReached(sheet: OpenSheet, { stages }: Rulebook): Stage[] {
  return stages.slice(0, sheet.mutation);
}

/** A characteristic as it is rolled, with the stages of mutation (Y25). */
export function ratingOf(sheet: OpenSheet, rulebook: Rulebook, characteristic: Characteristic): number {
  const change = stagesReached(sheet, rulebook).reduce((sum, { changes }) => sum + (changes[characteristic] ?? 0), 0);
  return Math.max(0, writtenRating(sheet, characteristic) + change);
}

// Derived figures (Y3) take no account of mutation (Y25).

export function initiativeOf(sheet: OpenSheet): number {
  return sheet.initiative ?? writtenRating(sheet, 'spider') + writtenRating(sheet, 'owl');
}

export function spiritOf(sheet: OpenSheet): number {
  return sheet.spirit ?? (sheet.npc ? 0 : writtenRating(sheet, 'eagle') + writtenRating(sheet, 'raven') + 2);
}

export function lifePerBoxOf(sheet: OpenSheet): number {
  return sheet.lifePerBox ?? writtenRating(sheet, 'bear') + writtenRating(sheet, 'turtle') + 2;
}

export function spiritLeft(sheet: OpenSheet): number {
  return Math.max(0, spiritOf(sheet) - sheet.spiritSpent);
}

export function fullLife(sheet: OpenSheet): number {
  return lifePerBoxOf(sheet) * HEALTH_BOXES;
}

export function lifeLeft(sheet: OpenSheet): number {
  return Math.max(0, fullLife(sheet) - sheet.lifeLost);
}

/** The life in each box. The first is the first to empty (Y21). */
export function boxesOf(sheet: OpenSheet): number[] {
  const size = lifePerBoxOf(sheet);
  return Array.from({ length: HEALTH_BOXES }, (_, box) =>
    Math.max(0, Math.min(size, size * (box + 1) - sheet.lifeLost)),
  );
}

function emptyBoxes(sheet: OpenSheet): number {
  return boxesOf(sheet).filter((life) => life === 0).length;
}

export function isDown(sheet: OpenSheet): boolean {
  return lifeLeft(sheet) === 0;
}

/** How many dice its wounds cost; under `flat`, each is −2 instead (Y22). */
export function woundPenalty(sheet: OpenSheet): number {
  return Math.max(0, emptyBoxes(sheet) - 1);
}

/** No life lost; some lost; then one, two, three and four boxes empty. */
export const HEALTH = ['unhurt', 'grazed', 'wounded', 'badly-wounded', 'critical', 'down'] as const;
export type Health = (typeof HEALTH)[number];

/** All that players are told of an NPC's life (Y5). */
export function healthOf(sheet: OpenSheet): Health {
  return sheet.lifeLost === 0 ? 'unhurt' : (HEALTH[1 + emptyBoxes(sheet)] ?? 'down');
}

/** Athlete is on every sheet, written there or not (Y2). */
export function hasSkill(sheet: OpenSheet, skill: string): boolean {
  return isSameSkill(skill, ATHLETE) || sheet.skills.some(({ name }) => isSameSkill(name, skill));
}

export function skillLevel(sheet: OpenSheet, skill: string): number {
  return sheet.skills.find(({ name }) => isSameSkill(name, skill))?.level ?? 0;
}

/** The skill that it defends with, unless a weapon calls for another (Y15). */
export function usualDefenceSkill(sheet: OpenSheet): string {
  return sheet.defenceSkill ?? (skillLevel(sheet, DODGE) > skillLevel(sheet, ATHLETE) ? DODGE : ATHLETE);
}

/** Y14. */
export function passiveDefence(sheet: OpenSheet, rulebook: Rulebook, skill = usualDefenceSkill(sheet)): number {
  return 10 + ratingOf(sheet, rulebook, 'spider') + skillLevel(sheet, skill);
}

export const KICK: NamedWeapon = {
  id: 'kick',
  names: { en: 'Kick', fr: 'Coup de pied', es: 'Patada', ru: 'Удар ногой' },
  skill: 'Brawl',
  damage: 3,
};

const PUNCH: NamedWeapon = {
  id: 'punch',
  names: { en: 'Punch', fr: 'Coup de poing', es: 'Puñetazo', ru: 'Удар кулаком' },
  skill: 'Brawl',
  damage: 2,
};

/** Its own, whose ids are their names, then the campaign's, then a kick and a punch (Y18). Of namesakes, the first. */
export function weaponsOf(sheet: OpenSheet, rulebook: Rulebook): NamedWeapon[] {
  const own = sheet.weapons.map(({ name, ...figures }) => ({ id: name, names: untranslated(name), ...figures }));
  const taken = new Set<string>();
  return [...own, ...rulebook.weapons, KICK, PUNCH].filter(({ id, names }) => {
    const aliases = [id, ...Object.values(names)].map(fold);
    if (aliases.some((alias) => taken.has(alias))) return false;
    for (const alias of aliases) taken.add(alias);
    return true;
  });
}

export interface SheetValue {
  kind: 'characteristic' | 'skill' | 'derived' | 'counter' | 'lacking-skill';
  names: Names;
  value: number;
}

const INITIATIVE_NAMES: Names = { en: 'Initiative', fr: 'Initiative', es: 'Iniciativa', ru: 'Инициатива' };
const SPIRIT_NAMES: Names = { en: 'Spirit', fr: 'Esprit', es: 'Espíritu', ru: 'Дух' };

/** Everything that a dice expression may name. Of namesakes, the first is meant. */
export function namedValues(sheet: OpenSheet, rulebook: Rulebook): SheetValue[] {
  const entry = (kind: SheetValue['kind'], names: Names, value: number): SheetValue => ({ kind, names, value });
  const unwritten = COMMON_SKILLS.filter(({ en }) => !sheet.skills.some(({ name }) => isSameSkill(name, en)));
  return [
    ...CHARACTERISTICS.map((each) =>
      entry('characteristic', CHARACTERISTIC_NAMES[each], ratingOf(sheet, rulebook, each)),
    ),
    ...sheet.skills.map(({ name, level }) => entry('skill', skillNames(name), level)),
    entry('derived', INITIATIVE_NAMES, initiativeOf(sheet)),
    entry('derived', SPIRIT_NAMES, spiritOf(sheet)),
    ...sheet.counters.map(({ name, value }) => entry('counter', untranslated(name), value)),
    ...unwritten.map((names) => entry(hasSkill(sheet, names.en) ? 'skill' : 'lacking-skill', names, 0)),
  ];
}

export function skillNames(skill: string): Names {
  return { en: skillIn('en', skill), fr: skillIn('fr', skill), es: skillIn('es', skill), ru: skillIn('ru', skill) };
}

function untranslated(name: string): Names {
  return { en: name, fr: name, es: name, ru: name };
}
