/** Cuts text to one of Discord's limits. It never cuts a character in two, nor parts an escape from what it escapes. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/(\\+|[\uD800-\uDBFF])$/, '')}…`;
}
