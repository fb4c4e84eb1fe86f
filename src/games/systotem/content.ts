/** What a campaign may set for itself (Y5, Y18, Y25), and the sheets that come ready-made. */
import { z } from 'zod';
import { type Language, languageSchema, namesSchema, sortedByName } from '../../engine/names.ts';
import { blankSheet, HIGHEST_RATING, type Sheet, sheetSchema, weaponSchema } from './sheet.ts';
import { CHARACTERISTICS, canonicalSkill } from './terms.ts';

const id = z.string().regex(/^[a-z0-9-]{1,40}$/);
const sentence = z.record(languageSchema, z.string().trim().min(1).max(100));

/** The two readings of "characteristic + skill + 1 die" (Y5). The first is the default. */
export const DICE_OPTIONS = ['pool', 'flat'] as const;

const translatedWeaponSchema = weaponSchema.omit({ name: true }).extend({ names: namesSchema });

export const namedWeaponSchema = translatedWeaponSchema.extend({ id: z.string().min(1) });
/** A weapon with a name in each language, and the id by which an attack asks for it. */
export type NamedWeapon = z.infer<typeof namedWeaponSchema>;

export const stageSchema = z.object({
  id,
  names: namesSchema,
  /** What it does beyond its figures, for the table to play. */
  sign: sentence,
  changes: z.partialRecord(z.enum(CHARACTERISTICS), z.int().min(-HIGHEST_RATING).max(HIGHEST_RATING)),
  /** How many rounds it adds to a regeneration. */
  slowerRegeneration: z.int().min(0).max(10),
});
export type Stage = z.infer<typeof stageSchema>;

const skill = weaponSchema.shape.skill.overwrite(canonicalSkill);

/** A weapon and a stage, as a GM writes them in a pack. */
export const ownWeaponSchema = z.strictObject({ ...namedWeaponSchema.shape, id, skill, defence: skill.optional() });
export const ownStageSchema = z.strictObject({
  ...stageSchema.shape,
  changes: stageSchema.shape.changes.default({}),
  slowerRegeneration: stageSchema.shape.slowerRegeneration.default(0),
});

export const rulebookSchema = z.object({
  dice: z.enum(DICE_OPTIONS),
  weapons: z.array(namedWeaponSchema),
  /** In the order in which they are reached. */
  stages: z.array(stageSchema),
});
export type Rulebook = z.infer<typeof rulebookSchema>;

export const templateSchema = z.object({
  id,
  names: namesSchema,
  pitch: sentence,
  characteristics: sheetSchema.shape.characteristics.unwrap(),
  skills: z.record(z.string(), z.int().min(0).max(HIGHEST_RATING)),
  specialities: z.array(namesSchema).default([]),
  weapons: z.array(translatedWeaponSchema).default([]),
  armour: sheetSchema.shape.armour.default(0),
  mutation: sheetSchema.shape.mutation.default(0),
});
/** A ready-made character or NPC, in every language. */
export type Template = z.infer<typeof templateSchema>;

export function sheetFrom(template: Template, language: Language, npc: boolean): Sheet {
  return {
    ...blankSheet(template.names[language], npc),
    characteristics: { ...template.characteristics },
    skills: sortedByName(Object.entries(template.skills).map(([name, level]) => ({ name, level }))),
    specialities: template.specialities.map((names) => names[language]),
    weapons: template.weapons.map(({ names, ...figures }) => ({ name: names[language], ...figures })),
    armour: template.armour,
    mutation: template.mutation,
  };
}
