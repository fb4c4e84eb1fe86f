/** The part of a user's account that each of their servers keeps a copy of, so that an action need not read it. */
import { z } from 'zod';
import { languageSchema } from '../engine/names.ts';

export const absenceSchema = z.object({ until: z.number().optional() });
export type Absence = z.infer<typeof absenceSchema>;

export const profileSchema = z.object({
  /** Chosen in their settings. */
  language: languageSchema.optional(),
  /** Discord's, when they were last seen. */
  locale: languageSchema.optional(),
  away: absenceSchema.optional(),
  /** How often they have said that they are back. When it rises, GMs' marks and loans end too. */
  returns: z.int().default(0),
});
export type Profile = z.infer<typeof profileSchema>;

export function profileOf({ language, locale, away, returns }: Profile): Profile {
  return { language, locale, away, returns };
}

/** Of those that have not ended, the one that lasts longest. */
export function ongoing(now: number, ...absences: (Absence | undefined)[]): Absence | undefined {
  const endOf = ({ until = Number.MAX_SAFE_INTEGER }: Absence): number => until;
  return absences
    .filter((absence) => absence !== undefined)
    .filter((absence) => endOf(absence) > now)
    .sort((a, b) => endOf(b) - endOf(a))[0];
}
