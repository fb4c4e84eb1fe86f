import { ChannelType, OverwriteType, type PermissionsString } from 'discord.js';
import { addChannel, addThread, addThreadMember, changeThread, deleteChannel } from '../world/channels.ts';
import type { Channel, Guild, Role, Thread } from '../world/data.ts';
import { guildNamed, OWNER, roleId, userNamed } from '../world/guilds.ts';
import { BOT_ID, idFromName } from '../world/ids.ts';
import { deleteMessage, postInForum, postMessage } from '../world/messages.ts';
import { bits } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import type { Chat } from './chat.ts';
import { localeOf } from './presence.ts';
import { type SeenMessage, seeMessage } from './seen.ts';
import { typed } from './typing.ts';

type Ref = { id: string };

interface Placement {
  guild?: Guild;
  category?: Ref;
}

/** What a server's manager, a user's settings or Discord itself can change. The home server is the default. */
export class Admin {
  constructor(
    private readonly world: World,
    private readonly chat: Chat,
  ) {}

  /** A further server, with the bot in it and no channel yet. */
  addGuild(name: string): Guild {
    return guildNamed(this.world, name);
  }

  setGuildLocale(language: string, guild = this.chat.home): void {
    guild.locale = localeOf(language);
    this.world.announce({ of: 'guild', what: 'update', guild });
  }

  removeBot(guild = this.chat.home): void {
    delete guild.members[BOT_ID];
    this.world.announce({ of: 'guild', what: 'delete', guild });
  }

  inviteBot(guild = this.chat.home): void {
    guild.members[BOT_ID] = { roleIds: [roleId(guild.id, this.world.user(BOT_ID).name)] };
    this.world.announce({ of: 'guild', what: 'create', guild });
  }

  /** Tells the bot that the server is unavailable, and returns the function that brings it back. */
  startOutage(guild = this.chat.home): () => void {
    this.world.announce({ of: 'guild', what: 'outage', guild });
    return () => this.world.announce({ of: 'guild', what: 'create', guild });
  }

  /** As on Discord without the members intent, the bot is not told. */
  removeMember(person: Ref, guild = this.chat.home): void {
    delete guild.members[person.id];
  }

  /** Sets the display name, or with a server the nickname there, to any text. */
  rename(person: Ref, name: string, guild?: Guild): void {
    const member = guild?.members[person.id];
    if (member) member.nick = name;
    else this.world.user(person.id).displayName = name;
  }

  acceptDms(person: Ref, accepts: boolean): void {
    this.world.user(person.id).acceptsDms = accepts;
  }

  /** Makes a role, or replaces its permissions, and gives it to these people. `@everyone` and `Longtable` exist. */
  setRole(name: string, permissions: PermissionsString[], holders: Ref[] = [], guild = this.chat.home): Role {
    const role = { id: roleId(guild.id, name), name, permissions: String(bits(permissions)) };
    const index = guild.roles.findIndex(({ id }) => id === role.id);
    guild.roles[index < 0 ? guild.roles.length : index] = role;
    for (const { id } of holders) guild.members[id]?.roleIds.push(role.id);
    this.world.announce({ of: 'role', what: index < 0 ? 'create' : 'update', guild, role });
    return role;
  }

  /** Replaces a channel's overwrite for a person, a role, everyone or the bot. */
  overwrite(
    channel: Channel,
    who: Ref | 'everyone' | 'bot',
    change: Partial<Record<'allow' | 'deny', PermissionsString[]>>,
  ): void {
    const id = typeof who === 'object' ? who.id : who === 'bot' ? BOT_ID : (channel.guildId ?? '');
    const type = id in this.world.data.users ? OverwriteType.Member : OverwriteType.Role;
    const overwrite = { id, type, allow: String(bits(change.allow ?? [])), deny: String(bits(change.deny ?? [])) };
    channel.overwrites = [...channel.overwrites.filter((other) => other.id !== id), overwrite];
    this.world.announce({ of: 'channel', what: 'update', channel });
  }

  /** Hides a channel from all but these people, the bot and the server's owner. */
  restrict(channel: Channel, readers: Ref[]): void {
    this.overwrite(channel, 'everyone', { deny: ['ViewChannel'] });
    for (const reader of [...readers, 'bot' as const]) this.overwrite(channel, reader, { allow: ['ViewChannel'] });
  }

  addChannel(name: string, placement: Placement = {}): Channel {
    return this.#add(ChannelType.GuildText, name, placement);
  }

  addCategory(name: string, guild = this.chat.home): Channel {
    return this.#add(ChannelType.GuildCategory, name, { guild });
  }

  addForum(name: string, options: Placement & { tags?: string[]; requiresTag?: boolean } = {}): Channel {
    const tags = (options.tags ?? []).map((tag) => ({ id: this.world.nextId('other'), name: tag }));
    return this.#add(ChannelType.GuildForum, name, options, { tags, requiresTag: options.requiresTag ?? false });
  }

  /** A thread that the owner starts: a post in a forum, and a private thread if it is given members. */
  addThread(parent: Channel, name: string, members?: Ref[]): Channel {
    const { world } = this;
    const wanted = {
      name,
      ownerId: userNamed(world, OWNER).id,
      tagIds: parent.forum?.tags.slice(0, 1).map(({ id }) => id),
    };
    if (parent.forum) {
      return world.channel(
        postInForum(world, parent, wanted, { authorId: wanted.ownerId }, typed(world, undefined, name, [])).channelId,
      );
    }
    const channel = addThread(world, parent, { ...wanted, isPrivate: members !== undefined });
    for (const { id } of members ?? []) if (channel.thread) addThreadMember(channel.thread, id);
    return channel;
  }

  setThread(channel: Channel, state: Partial<Pick<Thread, 'archived' | 'locked'>>): void {
    changeThread(this.world, channel, state);
  }

  deleteChannel({ id }: Ref): void {
    deleteChannel(this.world, this.world.channel(id));
  }

  deleteMessage({ id }: Ref): void {
    deleteMessage(this.world, this.world.message(id));
  }

  /** Moves the channel's webhooks to another, or without one deletes them. */
  removeWebhooks(from: Ref, to?: Ref): void {
    for (const webhook of Object.values(this.world.data.webhooks)) {
      if (webhook.channelId !== from.id) continue;
      if (to) webhook.channelId = to.id;
      else delete this.world.data.webhooks[webhook.id];
    }
  }

  /** A post through another application's webhook, as a proxy bot makes. */
  postAsProxy(channel: Channel, name: string, text: string): SeenMessage {
    const { world } = this;
    const persona = { name, applicationId: idFromName('application', 'Proxy') };
    const origin = { authorId: idFromName('webhook', 'Proxy'), persona };
    return seeMessage(world, postMessage(world, channel, origin, typed(world, channel.guildId, text, [])));
  }

  #add(
    type: ChannelType,
    name: string,
    { guild = this.chat.home, category }: Placement,
    forum?: Channel['forum'],
  ): Channel {
    const overwrites = category ? structuredClone(this.world.channel(category.id).overwrites) : [];
    return addChannel(this.world, { type, name, guildId: guild.id, parentId: category?.id, overwrites, forum });
  }
}
