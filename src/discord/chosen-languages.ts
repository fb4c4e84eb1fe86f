import type { Language } from '../engine/names.ts';
import type { Interaction } from './interaction.ts';

const MOST_USERS = 10_000;

/**
 * The language in which each user was last answered, where that is not Discord's. It serves the answers that are given
 * without reading their settings: when the store is down, or they go too fast.
 */
export class ChosenLanguages {
  /** The least recently seen first. */
  readonly #byUser = new Map<string, Language>();

  note({ user, language }: Interaction, chosen: Language): void {
    this.#byUser.delete(user.userId);
    if (chosen !== language) this.#byUser.set(user.userId, chosen);
    const [oldest] = this.#byUser.keys();
    if (oldest && this.#byUser.size > MOST_USERS) this.#byUser.delete(oldest);
  }

  of({ user, language }: Interaction): Language {
    return this.#byUser.get(user.userId) ?? language;
  }
}
