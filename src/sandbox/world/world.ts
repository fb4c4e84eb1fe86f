import type { Clock } from '../../clock.ts';
import { DiscordError, type Refusal } from '../limits/errors.ts';
import type { Attachment, Channel, Guild, Message, Role, User, Webhook, WorldData } from './data.ts';
import type { FileShelf, Upload } from './files.ts';
import { nextSnowflake, type Series } from './ids.ts';

/** Something that happened, which the gateway tells the bot and the chat shows to people. */
export type Change =
  | { of: 'message'; what: 'create' | 'fill' | 'update' | 'delete'; message: Message }
  | { of: 'channel'; what: 'create' | 'update' | 'delete'; channel: Channel }
  | { of: 'guild'; what: 'create' | 'update' | 'outage' | 'delete'; guild: Guild }
  | { of: 'role'; what: 'create' | 'update'; guild: Guild; role: Role };

export class World {
  /** The server's own address, known once it listens. */
  origin = '';
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(
    readonly data: WorldData,
    readonly clock: Clock,
    readonly files: FileShelf,
  ) {}

  onChange(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  announce(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }

  nextId(series: Series): string {
    return nextSnowflake(this.data.ticks, series, this.clock.now());
  }

  storeFile({ name, bytes }: Upload, description?: string): Attachment {
    const id = this.nextId('file');
    this.files.set(id, bytes);
    return { id, number: ++this.data.counts.files, filename: name, size: bytes.length, description };
  }

  user(id: string): User {
    return found(this.data.users, id, 'unknownUser');
  }

  guild(id: string): Guild {
    return found(this.data.guilds, id, 'unknownGuild');
  }

  channel(id: string): Channel {
    return found(this.data.channels, id, 'unknownChannel');
  }

  message(id: string): Message {
    return found(this.data.messages, id, 'unknownMessage');
  }

  webhook(id: string): Webhook {
    return found(this.data.webhooks, id, 'unknownWebhook');
  }

  /** Undefined for a direct message channel. */
  guildOf({ guildId }: Channel): Guild | undefined {
    return guildId === undefined ? undefined : this.guild(guildId);
  }

  channelsOf(guild: Guild): Channel[] {
    return Object.values(this.data.channels).filter(({ guildId }) => guildId === guild.id);
  }

  messagesIn(channel: Channel): Message[] {
    return channel.messageIds.map((id) => this.message(id));
  }

  /** A guild's members, without the bot. */
  peopleIn(guild: Guild): User[] {
    return Object.keys(guild.members)
      .map((id) => this.user(id))
      .filter(({ bot }) => !bot);
  }
}

function found<Item>(items: Record<string, Item>, id: string, refusal: Refusal): Item {
  const item = Object.hasOwn(items, id) ? items[id] : undefined;
  if (!item) throw new DiscordError(refusal);
  return item;
}
