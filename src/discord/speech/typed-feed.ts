/** Follows the messages that people type, one channel's in the order in which they came. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, MessageType, PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../../commands/kit/context.ts';
import {
  campaignOnStage,
  followDeletion,
  followEdit,
  type TypedMessage,
  takeProxied,
  takeTyped,
} from '../../../commands/speech/typed.ts';
import { memberOf } from '../../campaign/campaign.ts';
import { type Clock, SECOND } from '../../clock.ts';
import { StoreUnavailable } from '../../store/store.ts';
import type { Player } from '../../table/schemas.ts';
import type { Contexts, Origin } from '../contexts.ts';
import { deletionSchema, messageSchema, type RawMessage } from './message-schema.ts';
import { Originals } from './originals.ts';

/** What any server lets a bot upload in one message. */
const MOST_BYTES = 10 * 2 ** 20;
/** Nobody can be asked to send a typed post again, so a short outage of the store is waited out. */
const PAUSES_MS = [SECOND, 2 * SECOND, 4 * SECOND];

export class TypedFeed {
  readonly #client: Client;
  readonly #applicationId: string;
  readonly #contexts: Contexts;
  readonly #originals: Originals;
  /** The end of each busy channel's line. */
  readonly #lines = new Map<string, Promise<unknown>>();

  constructor(client: Client, applicationId: string, contexts: Contexts, clock: Clock) {
    this.#client = client;
    this.#applicationId = applicationId;
    this.#contexts = contexts;
    this.#originals = new Originals(clock);
  }

  async created(raw: unknown): Promise<void> {
    const message = messageSchema.parse(raw);
    if (!this.#isWritten(message)) return;
    const { id, channel_id: channelId } = message;
    const user = authorOf(message);
    await this.#inTurn(message, { id: `typed/${id}`, user }, async (origin) => {
      // A commit keeps a note of its user, so none is begun outside a scene, or for a stranger to it.
      const reading = this.#contexts.forReading(origin);
      const campaign = await campaignOnStage(reading);
      if (!campaign) return;
      const typed = this.#typedOf(message, reading);
      if (message.webhook_id) {
        const original = this.#originals.of(channelId, typed.text);
        return this.#contexts.carryOut(origin, (context) => takeProxied(context, typed, original));
      }
      this.#originals.remember({ id, channelId, author: user, text: typed.text });
      if (memberOf(campaign, user.userId))
        await this.#contexts.carryOut(origin, (context) => takeTyped(context, typed));
    });
  }

  async updated(raw: unknown): Promise<void> {
    // An update that only adds a link's preview may leave the rest out.
    const message = messageSchema.safeParse(raw).data;
    if (!message || !this.#isWritten(message)) return;
    await this.#inTurn(message, {}, (origin) =>
      this.#contexts.carryOut(origin, (context) => followEdit(context, message.id, message.content)),
    );
  }

  /** One message, or many. */
  async deleted(raw: unknown): Promise<void> {
    const deletion = deletionSchema.parse(raw);
    await this.#inTurn(deletion, {}, (origin) =>
      this.#contexts.carryOut(origin, async (context) => {
        for (const id of deletion.ids) await followDeletion(context, id);
      }),
    );
  }

  /** By a person, or by another application's webhook: not by a bot, by Discord, or in answer to a command. */
  #isWritten({ type, author, webhook_id, application_id, interaction_metadata }: RawMessage): boolean {
    if (type !== MessageType.Default && type !== MessageType.Reply) return false;
    if (!webhook_id) return !author.bot;
    return !interaction_metadata && application_id !== undefined && application_id !== this.#applicationId;
  }

  #typedOf(message: RawMessage, { readsMessages }: Context): TypedMessage {
    const { id, content, attachments, sticker_items, poll, guild_id = '', channel_id } = message;
    const guild = this.#client.guilds.cache.get(guild_id);
    const mayDelete =
      guild?.channels.cache.has(channel_id) &&
      guild.members.me?.permissionsIn(channel_id).has(PermissionFlagsBits.ManageMessages);
    const bytes = attachments.reduce((sum, { size }) => sum + size, 0);
    return {
      id,
      // Without the intent, Discord still shows a message that mentions the bot. It is treated like the others.
      text: readsMessages ? content : '',
      files: attachments.map(({ filename, url, description }) => ({
        name: filename,
        url,
        alt: description ?? undefined,
      })),
      replyTo: message.type === MessageType.Reply ? message.message_reference?.message_id : undefined,
      canRepost: Boolean(mayDelete) && bytes <= MOST_BYTES && sticker_items.length === 0 && !poll,
    };
  }

  async #inTurn(
    { guild_id: serverId, channel_id: channelId }: Pick<RawMessage, 'guild_id' | 'channel_id'>,
    who: Partial<Origin>,
    work: (origin: Origin) => Promise<void>,
  ): Promise<void> {
    if (!serverId) return;
    const origin = this.#contexts.originIn(serverId, channelId, who);
    const turn = Promise.resolve(this.#lines.get(channelId)).then(() => patiently(() => work(origin)));
    const end = turn.catch(() => undefined);
    this.#lines.set(channelId, end);
    await turn.finally(() => this.#lines.get(channelId) === end && this.#lines.delete(channelId));
  }
}

/** A webhook has a name, but is no user. */
function authorOf({ author, member, webhook_id }: RawMessage): Player {
  return { userId: webhook_id ? '' : author.id, name: member?.nick ?? author.global_name ?? author.username };
}

async function patiently(commit: () => Promise<void>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await commit();
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      await sleep(pause);
    }
  }
  await commit();
}
