/**
 * The last messages typed in each open scene, so that another bot's repost can be told from a new post. They are in
 * memory alone, and briefly: a repost follows within seconds, and a deleted post's text must not stay in the store.
 */
import { diceIn } from '../../../commands/speech/brackets.ts';
import { type Clock, SECOND } from '../../clock.ts';
import type { Player } from '../../table/schemas.ts';

const KEPT_MS = 30 * SECOND;
const MOST_KEPT = 2000;

export interface Typed {
  id: string;
  channelId: string;
  author: Player;
  text: string;
}

export class Originals {
  readonly #clock: Clock;
  /** By message id, the oldest first. */
  readonly #recent = new Map<string, Typed & { until: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  remember(typed: Typed): void {
    this.#recent.set(typed.id, { ...typed, text: squeezed(typed.text), until: this.#clock.now() + KEPT_MS });
    this.#prune();
  }

  /**
   * The newest that holds the repost's text: a proxy takes its tags off, and may put a quoted reply on top. If it has
   * changed more than that, the same dice give the original away.
   */
  of(channelId: string, repost: string): Typed | undefined {
    this.#prune();
    const wanted = squeezed(repost.replace(/^(?:(?:>|-#) .*\n)+/, ''));
    const dice = diceIn(wanted).join();
    const here = [...this.#recent.values()].filter((typed) => typed.channelId === channelId);
    return (
      here.findLast(({ text }) => text.includes(wanted)) ??
      here.findLast(({ text }) => dice !== '' && diceIn(text).join() === dice)
    );
  }

  #prune(): void {
    for (const [id, { until }] of this.#recent) {
      if (until > this.#clock.now() && this.#recent.size <= MOST_KEPT) return;
      this.#recent.delete(id);
    }
  }
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}
