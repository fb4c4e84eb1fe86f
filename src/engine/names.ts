import { z } from 'zod';

export const LANGUAGES = ['en', 'fr', 'es', 'ru'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;

/** What a piece of content is called in each language. */
export const namesSchema = z.record(languageSchema, z.string().trim().min(1).max(40));
export type Names = z.infer<typeof namesSchema>;

/** The form in which names are compared: without case, accents, extra spaces or the kind of apostrophe. */
export function fold(name: string): string {
  return name
    .replace(/[’‘ʼ`´′]/g, "'")
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether what was typed is this name, in any language. */
export function isNamed(names: Names, typed: string): boolean {
  const wanted = fold(typed);
  return Object.values(names).some((name) => fold(name) === wanted);
}

/** Whether what was typed is part of this name, in any language. */
export function nameContains(names: Names, typed: string): boolean {
  const wanted = fold(typed);
  return Object.values(names).some((name) => fold(name).includes(wanted));
}

/** An order that does not depend on case, accents or the host's locale. */
export function sortedByName<Item extends { name: string }>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, key: fold(item.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
