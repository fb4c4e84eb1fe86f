import {
  ChannelType,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
  type PermissionsString,
} from 'discord.js';
import { DiscordError } from '../limits/errors.ts';
import type { Channel, Guild, Message, Overwrite } from './data.ts';
import { BOT_ID } from './ids.ts';
import type { World } from './world.ts';

export function bits(names: readonly PermissionsString[]): bigint {
  return PermissionsBitField.resolve(names);
}

const IN_DMS = bits(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory', 'PinMessages']);

export function permissionsIn(world: World, channel: Channel, userId: string): bigint {
  const guild = world.guildOf(channel);
  if (!guild) return userId === BOT_ID || userId === channel.recipientId ? IN_DMS : 0n;
  const member = guild.members[userId];
  if (!member) return 0n;
  return userId === guild.ownerId
    ? PermissionsBitField.All
    : permissionsOf(guild, overwritesOf(world, channel), member.roleIds, userId);
}

/** Before any channel's overwrites. */
export function guildPermissions(guild: Guild, userId: string): bigint {
  return permissionsOf(guild, [], guild.members[userId]?.roleIds ?? [], userId);
}

/** Discord's order: the roles together, then the channel's overwrites for everyone, for roles and for the member. */
function permissionsOf(guild: Guild, overwrites: Overwrite[], roleIds: string[], userId: string): bigint {
  const roles = guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
  let permissions = union(roles.map((role) => role.permissions));
  if (permissions & PermissionFlagsBits.Administrator) return PermissionsBitField.All;
  for (const ids of [[guild.id], roleIds, [userId]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    permissions = (permissions & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }
  return permissions & PermissionFlagsBits.ViewChannel ? permissions : 0n;
}

function overwritesOf(world: World, channel: Channel): Overwrite[] {
  return channel.thread && channel.parentId ? world.channel(channel.parentId).overwrites : channel.overwrites;
}

function union(bitfields: string[]): bigint {
  return bitfields.reduce((all, one) => all | BigInt(one), 0n);
}

export function may(world: World, channel: Channel, userId: string, permission: PermissionsString): boolean {
  return (permissionsIn(world, channel, userId) & PermissionFlagsBits[permission]) !== 0n;
}

export function canRead(world: World, channel: Channel, userId: string): boolean {
  if (!may(world, channel, userId, 'ViewChannel')) return false;
  if (channel.type !== ChannelType.PrivateThread) return true;
  return channel.thread?.memberIds.includes(userId) || may(world, channel, userId, 'ManageThreads');
}

export function isEphemeral(message: Message): boolean {
  return (message.flags & MessageFlags.Ephemeral) !== 0;
}

export function canSee(world: World, message: Message, userId: string): boolean {
  if (isEphemeral(message)) return message.interaction?.userId === userId;
  return canRead(world, world.channel(message.channelId), userId);
}

/** Who can read a channel: `all` when every member can, and so could anyone who joined. */
export function readersOf(world: World, channel: Channel): 'all' | string[] {
  const guild = world.guildOf(channel);
  if (!guild) return channel.recipientId ? [channel.recipientId] : [];
  const people = world.peopleIn(guild);
  const readers = people.filter(({ id }) => canRead(world, channel, id));
  const isOpen =
    channel.type !== ChannelType.PrivateThread && permissionsOf(guild, overwritesOf(world, channel), [], '');
  return isOpen && readers.length === people.length ? 'all' : readers.map(({ id }) => id);
}

export function permissionToPost(channel: Channel): PermissionsString {
  return channel.thread ? 'SendMessagesInThreads' : 'SendMessages';
}

export function requireOfBot(world: World, channel: Channel, ...permissions: PermissionsString[]): void {
  if (!canRead(world, channel, BOT_ID)) throw new DiscordError('missingAccess');
  if (!permissions.every((name) => may(world, channel, BOT_ID, name))) throw new DiscordError('missingPermissions');
}
