/** Bounds that keep any card, however it is written, from hanging a match or swelling its state. */

/** Items that resolve with no player making a play, before the game is a draw (W20). */
export const MOST_UNATTENDED = 200;
/** Events that one action may bring about, before the game is a draw: a few items can each do a great deal. */
export const MOST_EVENTS = 2000;
/** Nothing more can be played, and further triggers are lost. */
export const MOST_IN_CHASE = 200;
/** No more tokens are made for a player who has this many. */
export const MOST_TOKENS = 50;
/** Of one ability of one card, in a turn. */
export const MOST_USES = 30;
export const MOST_X = 20;
export const MOST_WILL = 99;
export const MOST_COUNTERS = 999;
/** Of lasting changes, shields, delayed effects and departed cards, each. The oldest give way. */
const MOST_REMEMBERED = 200;
const MOST_AMOUNT = 9_999_900;

export function bounded(amount: number): number {
  // Adding 0 turns -0, which JSON would not keep, into 0.
  return Math.max(-MOST_AMOUNT, Math.min(MOST_AMOUNT, amount)) + 0;
}

export function remembered<Entry>(list: readonly Entry[], ...more: Entry[]): Entry[] {
  return [...list, ...more].slice(-MOST_REMEMBERED);
}
