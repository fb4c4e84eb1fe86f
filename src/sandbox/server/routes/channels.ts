import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { DiscordError, invalid, Violation } from '../../limits/errors.ts';
import { parseBody, snowflake, text } from '../../limits/fields.ts';
import {
  addThread,
  addThreadMember,
  changeThread,
  deleteChannel,
  type NewThread,
  refuseIfArchived,
} from '../../world/channels.ts';
import type { Channel, Thread } from '../../world/data.ts';
import { BOT_ID } from '../../world/ids.ts';
import { postInForum } from '../../world/messages.ts';
import { canRead, may, requireOfBot } from '../../world/permissions.ts';
import { wireChannel, wireMessage } from '../../world/wire.ts';
import { type Call, type Routes, sentBy } from '../route.ts';
import { channelOf, messageOf, permissionsToSend, refuseIfLocked } from './access.ts';

const threadBody = z.object({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
  applied_tags: z.array(snowflake).max(5).optional(),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

export const channelRoutes: Routes = {
  'GET /channels/{channel}': (call) => wireChannel(call.world, channelOf(call)),
  'PATCH /channels/{channel}': editChannel,
  'DELETE /channels/{channel}': (call) => {
    const channel = channelOf(call);
    requireOfBot(call.world, channel, channel.thread ? 'ManageThreads' : 'ManageChannels');
    const deleted = wireChannel(call.world, channel);
    deleteChannel(call.world, channel);
    return deleted;
  },
  'POST /channels/{channel}/threads': startThread,
  'POST /channels/{channel}/messages/{message}/threads': startThreadFromMessage,
  'GET /channels/{channel}/threads/archived/public': (call) => archivedThreads(call, ChannelType.PublicThread),
  'GET /channels/{channel}/threads/archived/private': (call) => archivedThreads(call, ChannelType.PrivateThread),
  'GET /channels/{channel}/thread-members': (call) => threadOf(call).memberIds.map((id) => wireThreadMember(call, id)),
  'GET /channels/{channel}/thread-members/{user}': (call) => {
    if (!threadOf(call).memberIds.includes(userOf(call))) throw new DiscordError('unknownMember');
    return wireThreadMember(call, userOf(call));
  },
  'PUT /channels/{channel}/thread-members/{user}': addMember,
  'DELETE /channels/{channel}/thread-members/{user}': removeMember,
};

function newThread({ body }: Call, parent: Channel): NewThread {
  const { name, auto_archive_duration, applied_tags = [], type } = parseBody(threadBody, body);
  checkTags(parent, applied_tags);
  const isPrivate = type === ChannelType.PrivateThread && !parent.forum;
  return { name, ownerId: BOT_ID, isPrivate, autoArchiveMinutes: auto_archive_duration, tagIds: applied_tags };
}

function checkTags({ forum }: Channel, tagIds: string[]): void {
  const unknown = tagIds.find((id) => !forum?.tags.some((tag) => tag.id === id));
  if (unknown) throw invalid('applied_tags', `${unknown} is not a tag of this channel`);
}

function startThread(call: Call): object {
  const { world } = call;
  const parent = channelOf(call);
  const wanted = newThread(call, parent);
  if (parent.forum) {
    const sent = sentBy(call, Object(call.body).message);
    requireOfBot(world, parent, 'SendMessages', ...permissionsToSend(sent));
    const message = postInForum(world, parent, wanted, { authorId: BOT_ID }, sent);
    return { ...wireChannel(world, world.channel(message.channelId)), message: wireMessage(world, message) };
  }
  if (parent.type !== ChannelType.GuildText) throw new Violation('wrongChannelType');
  requireOfBot(world, parent, wanted.isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  return wireChannel(world, addThread(world, parent, wanted));
}

function startThreadFromMessage(call: Call): object {
  const { world } = call;
  const parent = channelOf(call, 'CreatePublicThreads');
  if (parent.type !== ChannelType.GuildText) throw new Violation('wrongChannelType');
  const { id } = messageOf(call, parent);
  if (id in world.data.channels) throw new DiscordError('messageHasThread');
  return wireChannel(world, addThread(world, parent, { ...newThread(call, parent), isPrivate: false, id }));
}

function editChannel(call: Call): object {
  const { world } = call;
  const channel = channelOf(call);
  const { thread } = channel;
  const { name, archived, locked, auto_archive_duration, applied_tags } = parseBody(threadBody.partial(), call.body);
  if (!thread) requireOfBot(world, channel, 'ManageChannels');
  else {
    refuseIfLocked(world, channel);
    if (archived !== false) refuseIfArchived(channel);
    const needsOwner = name !== undefined || archived || auto_archive_duration || applied_tags;
    if (locked !== undefined || (needsOwner && thread.ownerId !== BOT_ID))
      requireOfBot(world, channel, 'ManageThreads');
    checkTags(world.channel(channel.parentId ?? ''), applied_tags ?? []);
  }
  channel.name = name ?? channel.name;
  if (!thread) world.announce({ of: 'channel', what: 'update', channel });
  else {
    changeThread(world, channel, {
      archived: archived ?? thread.archived,
      locked: locked ?? thread.locked,
      autoArchiveMinutes: auto_archive_duration ?? thread.autoArchiveMinutes,
      tagIds: applied_tags ?? thread.tagIds,
    });
  }
  return wireChannel(world, channel);
}

function archivedThreads(call: Call, type: ChannelType): object {
  const { world } = call;
  const parent = channelOf(call, 'ReadMessageHistory');
  const threads = Object.values(world.data.channels)
    .filter((channel) => channel.parentId === parent.id && channel.type === type && channel.thread?.archived)
    .filter((channel) => canRead(world, channel, BOT_ID));
  return { threads: threads.map((channel) => wireChannel(world, channel)), members: [], has_more: false };
}

function threadOf(call: Call): Thread {
  const { thread } = channelOf(call);
  if (!thread) throw new Violation('wrongChannelType');
  return thread;
}

function userOf({ param }: Call): string {
  return param('user') === '@me' ? BOT_ID : param('user');
}

function wireThreadMember({ world, param }: Call, userId: string): object {
  return { id: param('channel'), user_id: userId, join_timestamp: new Date(world.clock.now()).toISOString(), flags: 0 };
}

function addMember(call: Call): void {
  const { world } = call;
  const channel = channelOf(call, 'SendMessagesInThreads');
  refuseIfArchived(channel);
  if (!world.guildOf(channel)?.members[userOf(call)]) throw new DiscordError('unknownMember');
  if (!may(world, channel, userOf(call), 'ViewChannel')) throw new DiscordError('missingAccess');
  addThreadMember(threadOf(call), userOf(call));
}

function removeMember(call: Call): void {
  const channel = channelOf(call);
  const thread = threadOf(call);
  refuseIfArchived(channel);
  const ownsIt = channel.type === ChannelType.PrivateThread && thread.ownerId === BOT_ID;
  if (userOf(call) !== BOT_ID && !ownsIt) requireOfBot(call.world, channel, 'ManageThreads');
  thread.memberIds = thread.memberIds.filter((id) => id !== userOf(call));
}
