/** Posts, edits and deletes the messages of a post: through a webhook, or as the bot where that cannot be. */
import { createHash } from 'node:crypto';
import {
  type APIMessage,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import type { Message } from '../../../commands/kit/message.ts';
import type { Part } from '../../../commands/speech/parts.ts';
import type { Returned } from '../../campaign/returned-posts.ts';
import { hasCode, unarchiving } from '../errors.ts';
import { type Payload, payloadOf } from '../payload.ts';
import type { Place, Webhooks } from './webhooks.ts';

const NONCE_LENGTH = 25;
const RECENT_MESSAGES = '25';
/** AutoMod, and the filter of harmful links. */
const FILTERED = [200_000, 240_000];

export interface Landed {
  messageId: string;
  webhookId?: string;
}

export interface Outgoing {
  part: Part;
  speaker: string;
  portrait: Buffer | undefined;
  files: { name: string; data: Uint8Array; alt?: string }[];
  /** The same for every try. */
  key: string;
}

/** Discord will not do it, and trying again would not help. */
export class Declined extends Error {
  constructor(readonly reason: Returned['reason']) {
    super(`Declined: ${reason}`);
  }
}

export class PostMessages {
  readonly #rest: REST;
  readonly #webhooks: Webhooks;

  constructor(rest: REST, webhooks: Webhooks) {
    this.#rest = rest;
    this.#webhooks = webhooks;
  }

  async post(place: Place, outgoing: Outgoing): Promise<Landed> {
    // The second try is for a webhook that was deleted or moved just after it was listed.
    for (let tries = 0; tries < 2; tries++) {
      try {
        const webhook = await this.#webhooks.wearing(place, outgoing.portrait);
        if (!webhook) break;
        const payload = await payloadWith(outgoing.part.inCharacter, outgoing.files);
        const { id, channel_id: landedIn } = await this.#webhooks.post(webhook, place, outgoing.speaker, payload);
        if (landedIn === place.channelId) return { messageId: id, webhookId: webhook.id };
        await this.#webhooks.change(webhook, place, id);
      } catch (error) {
        // A filter or a lock is the server's will, which posting as the bot must not get round.
        if (!isRefusal(error) || reasonFor(error)) throw declined(error, 'forbidden');
        if (!hasCode(error, Codes.UnknownWebhook, Codes.InvalidWebhookToken, Codes.UnknownChannel)) break;
      }
    }
    return this.#postAsBot(place, outgoing);
  }

  /** The latest messages that one of our webhooks posted with this text, the newest first. */
  async recentLike(place: Place, { inCharacter }: Part): Promise<Landed[]> {
    try {
      const { content } = (await payloadOf(inCharacter)).body;
      const ours = (await this.#webhooks.all(place)).map(({ id }) => id);
      const query = new URLSearchParams({ limit: RECENT_MESSAGES });
      const recent = (await this.#rest.get(Routes.channelMessages(place.channelId), { query })) as APIMessage[];
      // Without the message content intent, Discord may leave the text out.
      return recent
        .filter((message) => ours.includes(message.webhook_id ?? '') && ['', content?.trim()].includes(message.content))
        .map(({ id, webhook_id }) => ({ messageId: id, webhookId: webhook_id }));
    } catch (error) {
      if (isRefusal(error)) return [];
      throw error;
    }
  }

  /** Its files stay. */
  async edit(place: Place, { messageId, webhookId }: Landed, part: Part): Promise<void> {
    const { attachments: _, ...body } = (await payloadOf(webhookId ? part.inCharacter : part.asBot)).body;
    try {
      if (!webhookId) {
        const route = Routes.channelMessage(place.channelId, messageId);
        await unarchiving(this.#rest, place.channelId, () => this.#rest.patch(route, { body }));
      } else if (!(await this.#throughWebhook(place, { messageId, webhookId }, body))) throw new Declined('frozen');
    } catch (error) {
      throw declined(error, 'frozen');
    }
  }

  /** False if the message is still there. */
  async remove(place: Place, landed: Landed): Promise<boolean> {
    try {
      const route = Routes.channelMessage(place.channelId, landed.messageId);
      if (landed.webhookId && (await this.#throughWebhook(place, landed))) return true;
      await unarchiving(this.#rest, place.channelId, () => this.#rest.delete(route));
      return true;
    } catch (error) {
      if (isRefusal(error)) return hasCode(error, Codes.UnknownMessage, Codes.UnknownChannel);
      throw error;
    }
  }

  /** False if the webhook that sent the message is no longer in its channel. */
  async #throughWebhook(place: Place, { messageId, webhookId }: Landed, body?: Payload['body']): Promise<boolean> {
    const webhook = (await this.#webhooks.all(place)).find(({ id }) => id === webhookId);
    if (webhook) await this.#webhooks.change(webhook, place, messageId, body);
    return webhook !== undefined;
  }

  async #postAsBot({ channelId }: Place, { part, files, key }: Outgoing): Promise<Landed> {
    const payload = await payloadWith(part.asBot, files);
    const nonce = createHash('sha256').update(`${channelId}/${key}`).digest('base64url').slice(0, NONCE_LENGTH);
    const request = { ...payload, body: { ...payload.body, nonce, enforce_nonce: true } };
    try {
      const posted = await unarchiving(this.#rest, channelId, () =>
        this.#rest.post(Routes.channelMessages(channelId), request),
      );
      return { messageId: (posted as APIMessage).id };
    } catch (error) {
      throw declined(error, 'forbidden');
    }
  }
}

/** Discord answered, and said no. After any other failure, nobody knows whether the request was carried out. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof RateLimitError;
}

function reasonFor(error: unknown): Returned['reason'] | undefined {
  if (hasCode(error, ...FILTERED)) return 'blocked';
  return hasCode(error, Codes.ThreadLocked) ? 'locked' : undefined;
}

function declined(error: unknown, otherwise: Returned['reason']): unknown {
  return isRefusal(error) ? new Declined(reasonFor(error) ?? otherwise) : error;
}

async function payloadWith(message: Message, files: Outgoing['files']): Promise<Payload> {
  const attachments = files.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt }));
  return {
    body: { ...(await payloadOf(message)).body, attachments },
    files: files.map(({ name, data }) => ({ name, data: Buffer.from(data) })),
  };
}
