/** Something that Discord's client would not let a person do, so that the bot never hears of it. */
export class CannotDo extends Error {}

const MOST_LISTED = 40;

/** For a refusal that says what was on offer. */
export function quotedList(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const listed = distinct.slice(0, MOST_LISTED).map((name) => `"${name}"`);
  return listed.join(', ') + (distinct.length > MOST_LISTED ? ', …' : '') || 'none';
}
