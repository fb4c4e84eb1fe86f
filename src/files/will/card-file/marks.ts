/** What became of a record, and why. Each reason is an attribute of the text `will-card-file-why`. */
export const REASONS = {
  manual: ['text', 'keyword', 'no-text', 'other-face', 'two-faced', 'two-types', 'standby'],
  unsupported: ['type', 'no-ruler', 'malformed', 'repeated'],
} as const;

/** `detail` is the line of text, the type or the field that is the cause. */
export type Mark =
  | { mark: 'refereed' }
  | { mark: 'manual'; reason: (typeof REASONS.manual)[number]; detail?: string }
  | { mark: 'unsupported'; reason: (typeof REASONS.unsupported)[number]; detail?: string };

export type Marked = { id: string; name: string } & Mark;
