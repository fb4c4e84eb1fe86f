/** What double brackets mean in a post: `[[dice]]` are rolled, and `((asides))` are out of character. */
import type { Post } from '../../src/campaign/posts.ts';

/** Whichever begins first wins, so `[[((1d6))]]` is dice, and dice in an aside or in code are only text. */
const SPANS = /```[\s\S]+?```|`[^`]+`|\\[[(]|\[\[(?<dice>[^[\]\n]+)\]\]|(?<aside> ?\(\([\s\S]*?\)\)+|^\(\([\s\S]*)/g;

export function diceIn(text: string): string[] {
  return [...text.matchAll(SPANS)].map(({ groups }) => groups?.dice?.trim() ?? '').filter(Boolean);
}

/** The dice that an edit has added or changed. */
export function hasNewDice(before: string, after: string): boolean {
  const known = diceIn(before);
  return diceIn(after).some((dice) => !known.includes(dice));
}

/** Empty if all of it is out of character. */
export function storyText(text: string): string {
  const kept = text.replace(SPANS, (span, _dice, aside) => (aside === undefined ? span : ''));
  // What is left of `*((an aside))*` is no story.
  return kept !== text && /^[\s*_~|>]*$/.test(kept) ? '' : kept.trim();
}

/** A text as it is kept for a post that the bot shows. */
export function keptText(written: string): Pick<Post, 'text' | 'withAsides'> {
  const text = storyText(written);
  return { text: text || undefined, withAsides: text === written ? undefined : written };
}
