import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { ApplicationCommandOptionType, InteractionResponseType, InteractionType } from 'discord.js';
import type { Choice } from '../limits/commands.ts';
import type { Modal } from '../limits/modal.ts';
import type { World } from './world.ts';

/** In real time, whatever the clock says. */
export interface Deadlines {
  callbackMs: number;
  tokenMs: number;
}

/** What a person did. */
export interface Gesture {
  type: InteractionType;
  userId: string;
  channelId: string;
  /** The `data` of INTERACTION_CREATE. */
  data: object;
  /** The message whose control was used, or from whose control the modal was opened. */
  messageId?: string | undefined;
  /** The full English name, such as `sheet show`. */
  command?: string;
  focused?: { name: string; type: ApplicationCommandOptionType };
}

export interface Callback {
  type: InteractionResponseType;
  /** The message that `@original` addresses. */
  originalId?: string | undefined;
  modal?: Modal;
  choices?: Choice[];
}

export interface Interaction extends Gesture {
  id: string;
  token: string;
  openedAt: number;
  callback?: Callback;
}

/** The interactions whose tokens may still be alive. They are not saved with the world. */
export class Interactions extends EventEmitter<{ open: [Interaction]; close: [Interaction] }> {
  readonly #byToken = new Map<string, Interaction>();
  readonly #awaited = new Map<Interaction, { closed: Promise<void>; close(): void }>();

  constructor(
    private readonly world: World,
    readonly deadlines: Deadlines,
  ) {
    super();
  }

  /** Sends the interaction at once, and resolves when it has its callback or is too late for one. */
  async open(gesture: Gesture): Promise<Interaction> {
    this.#forgetExpired();
    const token = randomBytes(24).toString('base64url');
    const interaction = { ...gesture, id: this.world.nextId('interaction'), token, openedAt: performance.now() };
    this.#byToken.set(token, interaction);
    const timer = setTimeout(() => this.#close(interaction), this.deadlines.callbackMs);
    let close = (): void => {};
    const closed = new Promise<void>((resolve) => {
      close = resolve;
    });
    this.#awaited.set(interaction, { closed, close });
    this.emit('open', interaction);
    await closed;
    clearTimeout(timer);
    return interaction;
  }

  withToken(token: string): Interaction | undefined {
    this.#forgetExpired();
    return this.#byToken.get(token);
  }

  isAwaited(interaction: Interaction): boolean {
    return this.#awaited.has(interaction);
  }

  answer(interaction: Interaction, callback: Callback): void {
    interaction.callback = callback;
    this.#close(interaction);
  }

  async allClosed(): Promise<void> {
    await Promise.all([...this.#awaited.values()].map(({ closed }) => closed));
  }

  abandonAll(): void {
    for (const interaction of this.#awaited.keys()) this.#close(interaction);
  }

  #close(interaction: Interaction): void {
    this.#awaited.get(interaction)?.close();
    if (this.#awaited.delete(interaction)) this.emit('close', interaction);
  }

  #forgetExpired(): void {
    for (const [token, { openedAt }] of this.#byToken) {
      if (performance.now() - openedAt < this.deadlines.tokenMs) break;
      this.#byToken.delete(token);
    }
  }
}
