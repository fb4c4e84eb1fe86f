import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';

/** Something in a channel's log that can be taken back. */
export interface Point {
  entry: number;
  /** With `forGm`, it may hold what only GMs know. */
  describe(words: Words, forGm: boolean): Markup;
}
