/** The most that a file of sheets may hold. */
export const FILE_LIMITS = {
  bytes: 2 ** 20,
  characters: 500,
  /** Of a table, counting empty ones that come before the last full one. */
  rows: 2000,
  columns: 600,
  /** The cells of a table, or the keys and values of YAML and JSON. */
  values: 50_000,
  nesting: 12,
  aliases: 2000,
} as const;
