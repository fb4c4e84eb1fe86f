import type { Names } from '../engine/names.ts';
import type { Item } from './section.ts';

/** A GM's own content, read and checked. */
export interface Pack {
  name: string;
  /** By their section's key. No list is empty. */
  items: Record<string, Item[]>;
}

export function sameEverywhere(text: string): Names {
  return { en: text, fr: text, es: text, ru: text };
}

export function countsOf({ items }: Pack): Record<string, number> {
  return Object.fromEntries(Object.entries(items).map(([key, list]) => [key, list.length]));
}
