export const PACK_LIMITS = {
  /** Of another program's file, such as a list of thousands of cards. */
  foreignBytes: 8 * 2 ** 20,
  bytes: 2 ** 19,
  /** Keys and values, counting all that aliases stand for. */
  values: 20_000,
  nesting: 24,
  aliases: 1000,
  name: 60,

  perCampaign: 20,
  /** Among all of a campaign's packs. */
  ofOneKind: 300,
} as const;

/** In kilobytes and megabytes, for `pack-problem-large-file`. */
export const SIZES_IN_WORDS = { most: PACK_LIMITS.bytes / 2 ** 10, foreign: PACK_LIMITS.foreignBytes / 2 ** 20 };
