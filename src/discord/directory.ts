import {
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Codes,
  type Guild,
  type GuildBasedChannel,
  PermissionFlagsBits,
} from 'discord.js';
import type { ChannelKind, Directory } from '../../commands/kit/context.ts';
import type { Permission } from '../../commands/kit/permissions.ts';
import { hasCode } from './errors.ts';
import { missingPermissions } from './permissions.ts';

/** A server's channels and permissions, from what the gateway has told this process. */
export class ServerDirectory implements Directory {
  readonly #guild: Guild | undefined;

  constructor(client: Client, serverId: string | undefined) {
    this.#guild = client.guilds.cache.get(serverId ?? '');
  }

  parentOf(channelId: string | undefined): string | undefined {
    return this.#channel(channelId)?.parentId ?? undefined;
  }

  kindOf(channelId: string): ChannelKind | undefined {
    const channel = this.#channel(channelId);
    if (!channel) return undefined;
    if (channel.isThread()) return 'thread';
    if (channel.isThreadOnly()) return 'forum';
    return channel.type === ChannelType.GuildCategory ? 'category' : 'text';
  }

  missingPermissions(channelId: string): Permission[] {
    const [channel, me] = [this.#channel(channelId), this.#guild?.members.me];
    return channel && me ? missingPermissions(channel.permissionsFor(me).bitfield, channel.type) : ['view-channel'];
  }

  isOpenToEveryone(channelId: string): boolean {
    const channel = this.#channel(channelId);
    if (!channel || channel.type === ChannelType.PrivateThread) return false;
    return channel.permissionsFor(channel.guild.roles.everyone).has(PermissionFlagsBits.ViewChannel);
  }

  async readersAmong(channelId: string, userIds: readonly string[]): Promise<string[]> {
    const channel = this.#channel(channelId);
    const readers = await Promise.all(userIds.map(async (id) => (channel && (await canRead(channel, id)) ? [id] : [])));
    return readers.flat();
  }

  #channel(channelId: string | undefined): GuildBasedChannel | undefined {
    return this.#guild?.channels.cache.get(channelId ?? '');
  }
}

/** Members are asked for one by one, since listing them takes a privileged intent. */
async function canRead(channel: GuildBasedChannel, userId: string): Promise<boolean> {
  try {
    const permissions = channel.permissionsFor(await channel.guild.members.fetch({ user: userId, force: true }));
    if (!permissions.has(PermissionFlagsBits.ViewChannel)) return false;
    if (channel.type !== ChannelType.PrivateThread || permissions.has(PermissionFlagsBits.ManageThreads)) return true;
    await channel.members.fetch({ member: userId, force: true, cache: false });
    return true;
  } catch (error) {
    if (hasCode(error, Codes.UnknownMember)) return false;
    throw error;
  }
}
