import { createHash } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  RESTJSONErrorCodes as Codes,
  type RateLimitData,
  type REST,
  Routes,
} from 'discord.js';
import type { Message } from '../../commands/kit/message.ts';
import { Answer } from './answer.ts';
import { hasCode, isPastEditing, isUnreachable, unarchiving } from './errors.ts';
import type { Interaction } from './interaction.ts';
import { type Payload, payloadOf } from './payload.ts';
import type { Hush } from './waiting/hush.ts';

const NONCE_LENGTH = 25;
const LONGEST_WAIT_TO_EDIT_MS = 10_000;

/** Discord rations edits of old messages. Rather than wait that out in silence, the edit fails and we post anew. */
export function isLongWaitToEdit({ method, route, retryAfter }: RateLimitData): boolean {
  return method === 'PATCH' && route === '/channels/:id/messages/:id' && retryAfter > LONGEST_WAIT_TO_EDIT_MS;
}

/** Everything that the bot says on Discord goes through here. */
export class Sender {
  readonly #rest: REST;
  readonly #hush: Hush;

  constructor(rest: REST, hush: Hush) {
    this.#rest = rest;
    this.#hush = hush;
  }

  answer(interaction: Interaction): Answer {
    return new Answer(this.#rest, interaction, this.#hush);
  }

  /** Posting twice with one `key` within a few minutes makes one message. Returns its id. */
  async post(channelId: string, message: Message, key: string): Promise<string> {
    const { body, files } = await this.#hush.payloadFor(channelId, message);
    const nonce = createHash('sha256').update(`${channelId}/${key}`).digest('base64url').slice(0, NONCE_LENGTH);
    const posted = await unarchiving(this.#rest, channelId, () =>
      this.#rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
    );
    return (posted as APIMessage).id;
  }

  /** Changes a message's text, and leaves its picture and controls. One that can no longer be edited is left. */
  async reword(channelId: string, messageId: string, lines: Message['lines']): Promise<void> {
    const { content, embeds, allowed_mentions } = (await payloadOf({ lines })).body;
    await this.#patch(channelId, messageId, { body: { content, embeds, allowed_mentions }, files: [] });
  }

  /** False if the message can no longer be edited. */
  async edit(channelId: string, messageId: string, message: Message): Promise<boolean> {
    return this.#patch(channelId, messageId, await payloadOf(message));
  }

  /** One that is gone already, or out of reach, is left. */
  async remove(channelId: string, messageId: string): Promise<void> {
    try {
      await unarchiving(this.#rest, channelId, () => this.#rest.delete(Routes.channelMessage(channelId, messageId)));
    } catch (error) {
      if (!isUnreachable(error) && !hasCode(error, Codes.UnknownMessage)) throw error;
    }
  }

  /** The channel of the bot's direct messages with a user. */
  async directChannel(userId: string): Promise<string> {
    return ((await this.#rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel).id;
  }

  /** Whether a channel is gone, hidden from the bot, or locked. The bot itself may well be able to post in a locked one. */
  async isShut(channelId: string): Promise<boolean> {
    try {
      const channel = (await this.#rest.get(Routes.channel(channelId))) as APIChannel;
      return 'thread_metadata' in channel && channel.thread_metadata?.locked === true;
    } catch (error) {
      if (isUnreachable(error)) return true;
      throw error;
    }
  }

  async #patch(channelId: string, messageId: string, payload: Payload): Promise<boolean> {
    try {
      await unarchiving(this.#rest, channelId, () =>
        this.#rest.patch(Routes.channelMessage(channelId, messageId), payload),
      );
      return true;
    } catch (error) {
      if (isPastEditing(error)) return false;
      throw error;
    }
  }
}
