export const CARD_FILE_LIMITS = {
  records: 12_000,
  /** In characters, as a card's `printed` holds. */
  text: 3000,
} as const;
