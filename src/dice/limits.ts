export const LIMITS = {
  /** In one roll, rerolls and explosions included. */
  dice: 1000,
  faces: 1_000_000,
  /** Levels of brackets. */
  depth: 20,
  /** Characters, the comment included. */
  length: 500,
} as const;
