/** The bot's webhook in a channel. Discord is asked for it at each use, so no token is stored and none goes stale. */
import { createHash } from 'node:crypto';
import {
  type APIMessage,
  type APIWebhook,
  type Client,
  PermissionFlagsBits,
  type RateLimitData,
  REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { RecordKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { Transaction, transact } from '../../store/transaction.ts';
import { unarchiving } from '../errors.ts';
import type { Payload } from '../payload.ts';
import { webhookName } from './names.ts';

const NAME = 'Longtable';
const LONGEST_WAIT_MS = 10_000;

/** The portrait that a channel's webhook was last given, and Discord's own name for that picture. */
const FACE: RecordKind<{ portrait: string; avatar: string | null }> = {
  name: 'face',
  format: 1,
  schema: z.object({ portrait: z.string(), avatar: z.string().nullable() }),
};

export interface Place {
  serverId: string;
  channelId: string;
  /** The channel itself, or a thread's parent. */
  hostId: string;
}

export type Webhook = APIWebhook & { token: string };

export class Webhooks {
  readonly #client: Client;
  readonly #applicationId: string;
  readonly #store: Store;
  /** It repeats no request by itself, since a webhook's post takes no nonce. */
  readonly #once: REST;

  constructor(client: Client, applicationId: string, token: string, store: Store) {
    this.#client = client;
    this.#applicationId = applicationId;
    this.#store = store;
    const { api } = client.rest.options;
    this.#once = new REST({ api, retries: 0, rejectOnRateLimit: isLongWaitToManage }).setToken(token);
  }

  close(): void {
    this.#once.clearHashSweeper();
    this.#once.clearHandlerSweeper();
  }

  /** Ours in this place, the oldest first. None where the bot may not manage webhooks. */
  async all({ hostId }: Place): Promise<Webhook[]> {
    if (!this.#mayManage(hostId)) return [];
    return ((await this.#client.rest.get(Routes.channelWebhooks(hostId))) as APIWebhook[])
      .filter((each): each is Webhook => each.application_id === this.#applicationId && each.token !== undefined)
      .toSorted((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /**
   * A webhook that wears this portrait, or none. Nothing is hosted, so a post cannot name a picture's address; it
   * takes the webhook's own avatar instead.
   */
  async wearing(place: Place, portrait: Buffer | undefined): Promise<Webhook | undefined> {
    const { serverId: scope, hostId } = place;
    if (!this.#mayManage(hostId)) return undefined;
    const webhook =
      (await this.all(place))[0] ??
      ((await this.#once.post(Routes.channelWebhooks(hostId), { body: { name: NAME } })) as Webhook);
    const wanted = portrait ? createHash('sha256').update(portrait).digest('base64url') : '';
    const worn = await new Transaction(this.#store, scope).get(FACE, hostId);
    if (portrait ? worn?.portrait === wanted && worn.avatar === webhook.avatar : !webhook.avatar) return webhook;

    const body = { avatar: portrait ? `data:image/jpeg;base64,${portrait.toString('base64')}` : null };
    const { avatar } = (await this.#once.patch(Routes.webhook(webhook.id), { body })) as APIWebhook;
    await transact(this.#store, { scope }, async (writing) => writing.put(FACE, hostId, { portrait: wanted, avatar }));
    return webhook;
  }

  async post({ id, token }: Webhook, place: Place, speaker: string, { body, files }: Payload): Promise<APIMessage> {
    const username = webhookName(speaker, this.#botNames(place));
    const query = new URLSearchParams({ wait: 'true', ...threadOf(place) });
    const request = { body: { ...body, username }, files, query, auth: false };
    return (await unarchiving(this.#client.rest, place.channelId, () =>
      this.#once.post(Routes.webhook(id, token), request),
    )) as APIMessage;
  }

  /** Without a body, it deletes the message. */
  async change({ id, token }: Webhook, place: Place, messageId: string, body?: Payload['body']): Promise<void> {
    const { rest } = this.#client;
    const request = { body, query: new URLSearchParams(threadOf(place)), auth: false };
    await unarchiving(rest, place.channelId, () =>
      rest[body ? 'patch' : 'delete'](Routes.webhookMessage(id, token, messageId), request),
    );
  }

  /** Discord bans an address that is refused too often, so what is known to be forbidden is not tried. */
  #mayManage(hostId: string): boolean {
    const channel = this.#client.channels.cache.get(hostId);
    const me = channel && 'guild' in channel ? channel.guild.members.me : undefined;
    return me?.permissionsIn(hostId).has(PermissionFlagsBits.ManageWebhooks) ?? true;
  }

  #botNames({ serverId }: Place): string[] {
    const nickname = this.#client.guilds.cache.get(serverId)?.members.me?.displayName;
    return [NAME, this.#client.user?.username, nickname].filter((name) => name !== undefined);
  }
}

/** Making a webhook and changing its avatar are rationed. Rather than hold up a post, the bot then posts it itself. */
function isLongWaitToManage({ route, retryAfter }: RateLimitData): boolean {
  return !route.includes(':token') && retryAfter > LONGEST_WAIT_MS;
}

function threadOf({ channelId, hostId }: Place): Record<string, string> {
  return channelId === hostId ? {} : { thread_id: channelId };
}
