/** What one part of an export may hold. Discord takes uploads of 10 MiB. */
export const PART_LIMITS = {
  bytes: 8 * 2 ** 20,
  /** A transaction keeps all that it reads, shown or not, so this is what bounds a part's memory. */
  entries: 10_000,
} as const;

/** What one page of a recap may hold. An embed takes 4,096 characters. */
export const PAGE_LIMITS = { characters: 3800, entries: 200 } as const;
