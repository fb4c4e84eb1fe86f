import {
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';
import type { Choice, Reply } from '../../commands/kit/message.ts';
import { hasCode } from './errors.ts';
import type { Interaction } from './interaction.ts';
import { type Payload, payloadOf, suggestionsOf } from './payload.ts';

/** Discord allows three seconds, and the rest is for the journey. */
const DEFER_AFTER_MS = 2000;

type Placement = 'private' | 'public' | 'update';

/** The answer to one interaction. It goes out directly, and is deferred only if it is running late. */
export class Answer {
  readonly #rest: REST;
  readonly #interaction: Interaction;
  readonly #timer?: NodeJS.Timeout;
  #deferral?: Promise<void>;

  constructor(rest: REST, interaction: Interaction) {
    this.#rest = rest;
    this.#interaction = interaction;
    // Suggestions cannot be deferred.
    if (interaction.request.kind !== 'suggest') this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  suggest(choices: readonly Choice[]): Promise<void> {
    return this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices: suggestionsOf(choices) });
  }

  async send(reply: Reply): Promise<void> {
    const payload = await payloadOf(reply.message).finally(() => clearTimeout(this.#timer));
    const placement = this.#placementOf(reply);
    if (this.#deferral) {
      await this.#deferral;
      await this.#sendLate(placement, payload);
    } else {
      const type = placement === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
      await this.#callback(type, withVisibility(placement, payload).body, payload.files);
    }
  }

  /** A panel replaces the pressed message only if that is private: an update is as public as what it replaces. */
  #placementOf({ to }: Reply): Placement {
    const { request } = this.#interaction;
    if (to === 'channel') return 'public';
    if (request.kind !== 'press' || to === 'user') return 'private';
    return to === 'pressed' || request.onPrivateMessage ? 'update' : 'private';
  }

  /** What the answer will be is not known yet, so the deferral must show nothing to anyone else. */
  #defer(): void {
    this.#deferral =
      this.#interaction.request.kind === 'press'
        ? this.#callback(Callback.DeferredMessageUpdate)
        : this.#callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // `send` reports the failure when it awaits this.
    this.#deferral.catch(() => undefined);
  }

  async #sendLate(placement: Placement, payload: Payload): Promise<void> {
    const { applicationId, token, request } = this.#interaction;
    const original = Routes.webhookMessage(applicationId, token);
    const hasPlaceholder = request.kind !== 'press';
    if (placement === 'update' || (placement === 'private' && hasPlaceholder)) {
      await this.#rest.patch(original, { ...payload, auth: false });
      return;
    }
    // The first follow-up would fill the private placeholder and stay private, so that is filled first.
    if (hasPlaceholder) await this.#rest.patch(original, { body: { content: '…' }, auth: false });
    await this.#rest.post(Routes.webhook(applicationId, token), { ...withVisibility(placement, payload), auth: false });
    if (hasPlaceholder) await this.#rest.delete(original, { auth: false });
  }

  async #callback(type: Callback, data?: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.#interaction;
    try {
      await this.#rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
    } catch (error) {
      // This is what a retry hears when the first try had landed.
      if (!hasCode(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }
}

function withVisibility(placement: Placement, { body, files }: Payload): Payload {
  return { body: placement === 'private' ? { ...body, flags: MessageFlags.Ephemeral } : body, files };
}
