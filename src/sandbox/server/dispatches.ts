// Which gateway event each change gives, and to which sessions.
import { GatewayIntentBits as Intent } from 'discord.js';
import type { Guild } from '../world/data.ts';
import { BOT_ID } from '../world/ids.ts';
import { canRead, isEphemeral } from '../world/permissions.ts';
import { wireChannel, wireGuild, wireMember, wireMessage, wireRole } from '../world/wire.ts';
import type { Change, World } from '../world/world.ts';
import type { GatewaySession } from './gateway-session.ts';

interface Dispatch {
  event: string;
  guildId: string | undefined;
  intent: Intent;
  data(intents: number): object;
}

export function guildCreate(world: World, guild: Guild): object {
  const channels = world.channelsOf(guild);
  const active = channels.filter((channel) => channel.thread?.archived === false && canRead(world, channel, BOT_ID));
  return {
    ...wireGuild(guild),
    unavailable: false,
    joined_at: new Date(world.clock.now()).toISOString(),
    member_count: Object.keys(guild.members).length,
    members: [wireMember(world, guild, BOT_ID)],
    channels: channels.filter(({ thread }) => !thread).map((channel) => wireChannel(world, channel)),
    threads: active.map((channel) => wireChannel(world, channel)),
  };
}

export function dispatchChange(world: World, sessions: Iterable<GatewaySession>, change: Change): void {
  const dispatch = dispatchOf(world, change);
  if (!dispatch) return;
  const hasLeft = dispatch.guildId !== undefined && !(BOT_ID in world.guild(dispatch.guildId).members);
  if (hasLeft && dispatch.event !== 'GUILD_DELETE') return;
  for (const session of sessions) {
    if (session.intents & dispatch.intent && session.serves(dispatch.guildId)) {
      session.dispatch(dispatch.event, dispatch.data(session.intents));
    }
  }
}

function dispatchOf(world: World, change: Change): Dispatch | undefined {
  const what = change.what.toUpperCase();
  const ofGuild = (guildId: string, event: string, data: () => object): Dispatch => ({
    event,
    guildId,
    intent: Intent.Guilds,
    data,
  });
  switch (change.of) {
    case 'message':
      return messageDispatch(world, change);
    case 'channel': {
      const { channel } = change;
      if (!channel.guildId || (channel.thread && !canRead(world, channel, BOT_ID))) return undefined;
      const isNew = channel.thread && change.what === 'create';
      const data = (): object => ({ ...wireChannel(world, channel), ...(isNew && { newly_created: true }) });
      return ofGuild(channel.guildId, `${channel.thread ? 'THREAD' : 'CHANNEL'}_${what}`, data);
    }
    case 'role':
      return ofGuild(change.guild.id, `GUILD_ROLE_${what}`, () => ({
        guild_id: change.guild.id,
        role: wireRole(change.role),
      }));
    case 'guild': {
      const { guild } = change;
      if (change.what === 'create') return ofGuild(guild.id, 'GUILD_CREATE', () => guildCreate(world, guild));
      if (change.what === 'update') return ofGuild(guild.id, 'GUILD_UPDATE', () => wireGuild(guild));
      return ofGuild(guild.id, 'GUILD_DELETE', () => ({
        id: guild.id,
        ...(change.what === 'outage' && { unavailable: true }),
      }));
    }
  }
}

function messageDispatch(world: World, { what, message }: Change & { of: 'message' }): Dispatch | undefined {
  const channel = world.channel(message.channelId);
  if (isEphemeral(message) || !canRead(world, channel, BOT_ID)) return undefined;
  const guild = world.guildOf(channel);
  const data = (intents: number): object => {
    if (what === 'delete') return { id: message.id, channel_id: channel.id, guild_id: guild?.id };
    return {
      ...wireMessage(world, message, (intents & Intent.MessageContent) !== 0),
      guild_id: guild?.id,
      channel_type: channel.type,
      member: guild?.members[message.authorId] && wireMember(world, guild, message.authorId),
    };
  };
  const event = what === 'fill' ? 'MESSAGE_UPDATE' : `MESSAGE_${what.toUpperCase()}`;
  return { event, guildId: guild?.id, intent: guild ? Intent.GuildMessages : Intent.DirectMessages, data };
}
