import { ChannelType } from 'discord.js';
import { MINUTE } from '../../clock.ts';
import { DiscordError } from '../limits/errors.ts';
import type { Channel, Thread, User } from './data.ts';
import { idFromName } from './ids.ts';
import type { World } from './world.ts';

const MAX_ACTIVE_THREADS = 1000;
const MAX_THREAD_MEMBERS = 1000;

export function addChannel(world: World, fields: Partial<Channel> & Pick<Channel, 'type' | 'name'>): Channel {
  const channel: Channel = { overwrites: [], messageIds: [], ...fields, id: fields.id ?? world.nextId('channel') };
  world.data.channels[channel.id] = channel;
  world.announce({ of: 'channel', what: 'create', channel });
  return channel;
}

export function dmChannelOf(world: World, user: User): Channel {
  const id = idFromName('dm', user.id);
  const fields = { id, type: ChannelType.DM, name: `@${user.name}`, recipientId: user.id };
  return world.data.channels[id] ?? addChannel(world, fields);
}

export interface NewThread {
  name: string;
  ownerId: string;
  isPrivate?: boolean;
  /** A thread that starts from a message, as a forum post does, shares that message's id. */
  id?: string;
  autoArchiveMinutes?: number | undefined;
  tagIds?: string[] | undefined;
}

export function addThread(world: World, parent: Channel, wanted: NewThread): Channel {
  const { name, ownerId, isPrivate, id, autoArchiveMinutes = 4320, tagIds = [] } = wanted;
  const active = Object.values(world.data.channels).filter(
    ({ guildId, thread }) => guildId === parent.guildId && thread?.archived === false,
  );
  if (active.length >= MAX_ACTIVE_THREADS) throw new DiscordError('tooManyThreads');
  if (parent.forum?.requiresTag && tagIds.length === 0) throw new DiscordError('tagRequired');
  const activeAt = world.clock.now();
  return addChannel(world, {
    id,
    type: isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread,
    name,
    guildId: parent.guildId,
    parentId: parent.id,
    thread: { ownerId, memberIds: [ownerId], archived: false, locked: false, autoArchiveMinutes, activeAt, tagIds },
  });
}

export function changeThread(world: World, channel: Channel, changes: Partial<Thread>): void {
  if (!channel.thread) throw new DiscordError('wrongChannelType');
  Object.assign(channel.thread, changes, changes.archived === false && { activeAt: world.clock.now() });
  world.announce({ of: 'channel', what: 'update', channel });
}

export function addThreadMember({ memberIds }: Thread, userId: string): void {
  if (memberIds.includes(userId)) return;
  if (memberIds.length >= MAX_THREAD_MEMBERS) throw new DiscordError('threadFull');
  memberIds.push(userId);
}

/** Counts as activity in a thread, and brings it back from the archive. */
export function revive(world: World, channel: Channel): void {
  if (channel.thread?.archived) changeThread(world, channel, { archived: false });
  else if (channel.thread) channel.thread.activeAt = world.clock.now();
}

export function refuseIfArchived({ thread }: Channel): void {
  if (thread?.archived) throw new DiscordError('threadArchived');
}

export function archiveIdleThreads(world: World): void {
  for (const channel of Object.values(world.data.channels)) {
    const { thread } = channel;
    if (thread?.archived === false && thread.activeAt + thread.autoArchiveMinutes * MINUTE <= world.clock.now()) {
      changeThread(world, channel, { archived: true });
    }
  }
}

/** Takes a channel's threads, messages and webhooks with it. A category's channels stay. */
export function deleteChannel(world: World, channel: Channel): void {
  const { channels, messages, webhooks } = world.data;
  for (const child of Object.values(channels).filter(({ parentId }) => parentId === channel.id)) {
    if (child.thread) deleteChannel(world, child);
    else {
      child.parentId = undefined;
      world.announce({ of: 'channel', what: 'update', channel: child });
    }
  }
  world.announce({ of: 'channel', what: 'delete', channel });
  for (const message of world.messagesIn(channel)) {
    for (const { id } of message.attachments) world.files.delete(id);
    delete messages[message.id];
  }
  for (const { id, channelId } of Object.values(webhooks)) if (channelId === channel.id) delete webhooks[id];
  delete channels[channel.id];
}

export function holdsMessages({ type }: Channel): boolean {
  return type !== ChannelType.GuildForum && type !== ChannelType.GuildCategory;
}
