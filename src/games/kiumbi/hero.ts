/** A hero between battles (K1 to K3), and what its kiumbi learn (K6). */
import { z } from 'zod';
import { cardCountsSchema, type Faction, idSchema } from './content.ts';
import { SLOTS } from './places.ts';

/** K12. */
export const OPENING_CARDS = 3;
/** The experience at which a kiumbi gets each of its two skills. */
export const COMMON_SKILL_AT = 5;
export const OWN_SKILL_AT = 15;

/** What a GM may set each figure to. */
export const FIGURE_RANGES = {
  minMana: { least: 0, most: 20 },
  maxMana: { least: 1, most: 20 },
  life: { least: 1, most: 99 },
  control: { least: 1, most: SLOTS.length },
  hand: { least: OPENING_CARDS, most: 10 },
} as const;

const figure = (name: keyof typeof FIGURE_RANGES): z.ZodInt =>
  z.int().min(FIGURE_RANGES[name].least).max(FIGURE_RANGES[name].most);

export const figuresSchema = z
  .object({
    minMana: figure('minMana'),
    maxMana: figure('maxMana'),
    life: figure('life'),
    control: figure('control'),
    hand: figure('hand'),
  })
  .refine(({ minMana, maxMana }) => minMana <= maxMana, 'Minimum mana cannot be above maximum mana');
export type Figures = z.infer<typeof figuresSchema>;

export const NEW_FIGURES: Figures = { minMana: 2, maxMana: 8, life: 16, control: 5, hand: 5 };

/** By kiumbi. */
export const experienceSchema = z.record(idSchema, z.int().min(0));
export type Experience = z.infer<typeof experienceSchema>;

export const heroSchema = z.object({
  faction: idSchema,
  figures: figuresSchema,
  collection: cardCountsSchema,
  artifacts: z.array(idSchema),
  experience: experienceSchema,
  /** The common skill that was picked for each kiumbi. */
  learnt: z.record(idSchema, idSchema),
});
export type Hero = z.infer<typeof heroSchema>;

export function newHero(faction: Faction): Hero {
  return {
    faction: faction.id,
    figures: { ...NEW_FIGURES },
    collection: { ...faction.deck },
    artifacts: [],
    experience: {},
    learnt: {},
  };
}

/** The skills that one kind of kiumbi has. */
export const trainingSchema = z.object({ common: idSchema.nullable(), own: z.boolean() });
export type Training = z.infer<typeof trainingSchema>;

export const UNTRAINED: Training = { common: null, own: false };

export function trainingOf({ experience, learnt }: Hero, kiumbi: string): Training {
  const points = experience[kiumbi] ?? 0;
  return { common: points >= COMMON_SKILL_AT ? (learnt[kiumbi] ?? null) : null, own: points >= OWN_SKILL_AT };
}

/** The kiumbi whose common skill is waiting to be picked. */
export function readyToLearn({ experience, learnt }: Hero): string[] {
  return Object.keys(experience).filter((id) => (experience[id] ?? 0) >= COMMON_SKILL_AT && !learnt[id]);
}

export function withExperience<Owner extends Hero>(hero: Owner, earned: Experience): Owner {
  const experience = { ...hero.experience };
  for (const [id, points] of Object.entries(earned)) experience[id] = (experience[id] ?? 0) + points;
  return { ...hero, experience };
}
