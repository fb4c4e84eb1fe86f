/** The most that a file of sheets may hold. */
export const FILE_LIMITS = {
  bytes: 2 ** 20,
  characters: 500,
  /** Of a table, counting empty ones that come before the last full one. */
  rows: 2000,
  columns: 600,
  /** Of YAML and JSON. */
  nesting: 12,
  values: 60_000,
  aliases: 2000,
} as const;
