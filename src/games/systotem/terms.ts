/** The totems, and the skills that the rules and the standard weapons name, in every language. */
import { fold, isNamed, type Language, type Names } from '../../engine/names.ts';

export const CHARACTERISTICS = ['eagle', 'wolf', 'turtle', 'raven', 'bear', 'spider', 'coyote', 'owl'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const CHARACTERISTIC_NAMES: Record<Characteristic, Names> = {
  eagle: { en: 'Eagle', fr: 'Aigle', es: 'Águila', ru: 'Орёл' },
  wolf: { en: 'Wolf', fr: 'Loup', es: 'Lobo', ru: 'Волк' },
  turtle: { en: 'Turtle', fr: 'Tortue', es: 'Tortuga', ru: 'Черепаха' },
  raven: { en: 'Raven', fr: 'Corbeau', es: 'Cuervo', ru: 'Ворон' },
  bear: { en: 'Bear', fr: 'Ours', es: 'Oso', ru: 'Медведь' },
  spider: { en: 'Spider', fr: 'Araignée', es: 'Araña', ru: 'Паук' },
  coyote: { en: 'Coyote', fr: 'Coyote', es: 'Coyote', ru: 'Койот' },
  owl: { en: 'Owl', fr: 'Chouette', es: 'Búho', ru: 'Сова' },
};

export const ATHLETE = 'Athlete';
export const DODGE = 'Dodge';

/** A sheet may hold any skill. These are kept under their English name, and shown in the reader's language. */
export const COMMON_SKILLS: readonly Names[] = [
  { en: ATHLETE, fr: 'Athlète', es: 'Atleta', ru: 'Атлетика' },
  { en: DODGE, fr: 'Esquive', es: 'Esquiva', ru: 'Уклонение' },
  { en: 'Brawl', fr: 'Bagarre', es: 'Pelea', ru: 'Драка' },
  { en: 'Melee', fr: 'Mêlée', es: 'Cuerpo a cuerpo', ru: 'Ближний бой' },
  { en: 'Archery', fr: "Tir à l'arc", es: 'Tiro con arco', ru: 'Стрельба из лука' },
  { en: 'Firearms', fr: 'Armes à feu', es: 'Armas de fuego', ru: 'Огнестрел' },
  { en: 'Medicine', fr: 'Médecine', es: 'Medicina', ru: 'Медицина' },
  { en: 'Stealth', fr: 'Discrétion', es: 'Sigilo', ru: 'Скрытность' },
  { en: 'Survival', fr: 'Survie', es: 'Supervivencia', ru: 'Выживание' },
  { en: 'Tracking', fr: 'Pistage', es: 'Rastreo', ru: 'Выслеживание' },
  { en: 'Persuasion', fr: 'Persuasion', es: 'Persuasión', ru: 'Убеждение' },
  { en: 'Lore', fr: 'Savoir', es: 'Saber', ru: 'Знания' },
  { en: 'Mechanics', fr: 'Mécanique', es: 'Mecánica', ru: 'Механика' },
  { en: 'Driving', fr: 'Conduite', es: 'Conducción', ru: 'Вождение' },
];

export function characteristicNamed(typed: string): Characteristic | undefined {
  return CHARACTERISTICS.find((characteristic) => isNamed(CHARACTERISTIC_NAMES[characteristic], typed));
}

const COMMON_SKILL_BY_NAME = new Map(
  COMMON_SKILLS.flatMap((names) => Object.values(names).map((name) => [fold(name), names] as const)),
);

/** The name under which a skill is kept on a sheet. */
export function canonicalSkill(typed: string): string {
  return skillIn('en', typed);
}

export function skillIn(language: Language, skill: string): string {
  return COMMON_SKILL_BY_NAME.get(fold(skill))?.[language] ?? skill;
}

export function isSameSkill(one: string, other: string): boolean {
  return one === other || fold(canonicalSkill(one)) === fold(canonicalSkill(other));
}
