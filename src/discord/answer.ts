import {
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  MessageFlags,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Choice, Form, Reply } from '../../commands/kit/message.ts';
import { wordsIn } from '../text/words.ts';
import { modalOf, suggestionsOf } from './components.ts';
import { hasCode } from './errors.ts';
import type { Interaction } from './interaction.ts';
import { type Payload, payloadOf } from './payload.ts';
import type { Hush } from './waiting/hush.ts';

/** Discord allows three seconds, and the rest is for the journey. */
const DEFER_AFTER_MS = 2000;

type Placement = 'private' | 'public' | 'update';

/** The answer to one interaction. It goes out directly, and is deferred only if it is running late. */
export class Answer {
  readonly #rest: REST;
  readonly #interaction: Interaction;
  readonly #hush: Hush;
  /** The kind of message that was pressed, if one was. */
  readonly #pressed: 'private' | 'public' | undefined;
  readonly #timer?: NodeJS.Timeout;
  #deferral?: Promise<unknown>;

  constructor(rest: REST, interaction: Interaction, hush: Hush) {
    const { request } = interaction;
    this.#rest = rest;
    this.#interaction = interaction;
    this.#hush = hush;
    this.#pressed = request.kind === 'press' ? request.on : undefined;
    // Suggestions cannot be deferred.
    if (request.kind !== 'suggest') this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  async suggest(choices: readonly Choice[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices: suggestionsOf(choices) });
  }

  /** Gives the id of the public message that it made, if it made one. */
  async send(reply: Reply): Promise<string | undefined> {
    if (reply.to === 'form') return this.#open(reply.form);
    const placement = this.#placementOf(reply);
    const making =
      placement === 'public'
        ? this.#hush.payloadFor(this.#interaction.channelId, reply.message)
        : payloadOf(reply.message);
    const payload = await making.finally(() => clearTimeout(this.#timer));
    const type = placement === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    const messageId = this.#deferral
      ? await this.#deferral.then(() => this.#sendLate(placement, payload))
      : await this.#callback(type, withVisibility(placement, payload).body, payload.files, placement === 'public');
    return placement === 'public' ? messageId : undefined;
  }

  async #open(form: Form): Promise<undefined> {
    clearTimeout(this.#timer);
    // A form has to be the first answer, so after a deferral all that is left is to ask for another try.
    const tooLate = { lines: [wordsIn(this.#interaction.language).markup('fault-form-late')] };
    await (this.#deferral
      ? this.send({ to: 'user', message: tooLate })
      : this.#callback(Callback.Modal, modalOf(form)));
    return undefined;
  }

  /** A panel replaces the pressed message only if that is private: an update is as public as what it replaces. */
  #placementOf({ to }: Reply): Placement {
    if (to === 'channel' || to === 'everyone') return 'public';
    return (to === 'pressed' && this.#pressed) || (to === 'panel' && this.#pressed === 'private')
      ? 'update'
      : 'private';
  }

  /** What the answer will be is not known yet, so the deferral must show nothing to anyone else. */
  #defer(): void {
    this.#deferral = this.#pressed
      ? this.#callback(Callback.DeferredMessageUpdate)
      : this.#callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // `send` reports the failure when it awaits this.
    this.#deferral.catch(() => undefined);
  }

  async #sendLate(placement: Placement, payload: Payload): Promise<string | undefined> {
    const { applicationId, token } = this.#interaction;
    const original = Routes.webhookMessage(applicationId, token);
    const hasPlaceholder = !this.#pressed;
    if (placement === 'update' || (placement === 'private' && hasPlaceholder)) {
      await this.#rest.patch(original, { ...payload, auth: false });
      return undefined;
    }
    // The first follow-up would fill the private placeholder and stay private, so that is filled first.
    if (hasPlaceholder) await this.#rest.patch(original, { body: { content: '…' }, auth: false });
    const followUp = { ...withVisibility(placement, payload), auth: false };
    const { id } = (await this.#rest.post(Routes.webhook(applicationId, token), followUp)) as APIMessage;
    if (hasPlaceholder) await this.#rest.delete(original, { auth: false });
    return id;
  }

  async #callback(type: Callback, data?: object, files?: RawFile[], wantsId = false): Promise<string | undefined> {
    const { id, token } = this.#interaction;
    const query = new URLSearchParams({ with_response: String(wantsId) });
    try {
      const request = { body: { type, data }, files, query, auth: false };
      const response = await this.#rest.post(Routes.interactionCallback(id, token), request);
      return wantsId ? (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id : undefined;
    } catch (error) {
      // This is what a retry hears when the first try had landed.
      if (hasCode(error, Codes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }
}

function withVisibility(placement: Placement, { body, files }: Payload): Payload {
  return { body: placement === 'private' ? { ...body, flags: MessageFlags.Ephemeral } : body, files };
}
