// The world's objects in the shapes that Discord sends.
import { ChannelFlags, MessageType } from 'discord.js';
import { DAY } from '../../clock.ts';
import { DiscordError } from '../limits/errors.ts';
import { MAX_FILE_BYTES } from '../limits/message.ts';
import type { Attachment, Channel, Guild, Message, Role, User, Webhook } from './data.ts';
import { contentTypeOf } from './files.ts';
import { BOT_ID } from './ids.ts';
import type { Interaction } from './interactions.ts';
import { permissionsIn } from './permissions.ts';
import type { World } from './world.ts';

type Wire = Record<string, unknown>;

const JOINED_AT = '2020-01-01T00:00:00.000Z';

function iso(time: number): string {
  return new Date(time).toISOString();
}

export function wireUser({ id, name, displayName, bot }: User): Wire {
  return { id, username: name, global_name: bot ? null : displayName, discriminator: '0', avatar: null, bot };
}

export function wireMember(world: World, guild: Guild, userId: string): Wire {
  const member = guild.members[userId];
  if (!member) throw new DiscordError('unknownMember');
  const user = wireUser(world.user(userId));
  return { user, nick: member.nick ?? null, roles: member.roleIds, joined_at: JOINED_AT, flags: 0 };
}

export function wireRole(role: Role, position = 0): Wire {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { ...role, position, color: 0, colors, hoist: false, managed: false, mentionable: false, flags: 0 };
}

export function wireGuild({ id, name, ownerId, locale, roles }: Guild): Wire {
  return {
    id,
    name,
    owner_id: ownerId,
    preferred_locale: locale,
    roles: roles.map(wireRole),
    features: [],
    icon: null,
  };
}

export function wireChannel(world: World, channel: Channel): Wire {
  const { id, type, name, thread, forum, recipientId } = channel;
  if (recipientId) return { id, type, recipients: [wireUser(world.user(recipientId))] };
  const common = { id, type, name, guild_id: channel.guildId, parent_id: channel.parentId ?? null };
  if (!thread) {
    const flags = forum?.requiresTag ? ChannelFlags.RequireTag : 0;
    return { ...common, position: 0, flags, permission_overwrites: channel.overwrites, available_tags: forum?.tags };
  }
  return {
    ...common,
    owner_id: thread.ownerId,
    applied_tags: thread.tagIds,
    member_count: thread.memberIds.length,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: iso(thread.activeAt),
    },
  };
}

/** Like Discord's own, the address expires after a day. */
export function attachmentUrl(world: World, { id, filename }: Attachment): string {
  const expiry = Math.floor((world.clock.now() + DAY) / 1000).toString(16);
  return `${world.origin}/attachments/${id}/${encodeURIComponent(filename.replace(/\p{Cs}/gu, '_'))}?ex=${expiry}`;
}

export function wireAttachment(world: World, file: Attachment): Wire {
  const { id, filename, size, description } = file;
  const url = attachmentUrl(world, file);
  return { id, filename, size, description, url, proxy_url: url, content_type: contentTypeOf(filename) };
}

/** A copy of a message's embeds and components, with real addresses in place of `attachment://`. */
export function withFileUrls(world: World, message: Message): Pick<Message, 'embeds' | 'components'> {
  const urls = new Map(
    message.attachments.map((file) => [`attachment://${file.filename}`, attachmentUrl(world, file)]),
  );
  const { embeds, components } = message;
  return JSON.parse(
    JSON.stringify({ embeds, components }, (key, value) => (key.endsWith('url') && urls.get(value)) || value),
  );
}

/** Without the message content intent, the bot reads only its own messages, its DMs and what mentions it. */
export function wireMessage(world: World, message: Message, hasContentIntent = true): Wire {
  const { id, authorId, persona, interaction, mentions, replyToId } = message;
  const { guildId } = world.channel(message.channelId);
  const isOwn = authorId === BOT_ID || persona?.applicationId === BOT_ID;
  const isReadable = hasContentIntent || isOwn || !guildId || mentions.userIds.includes(BOT_ID);
  const contents = isReadable ? message : { ...message, content: '', embeds: [], components: [], attachments: [] };
  return {
    id,
    type: replyToId ? MessageType.Reply : interaction?.command ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: message.channelId,
    author: persona
      ? { id: authorId, username: persona.name, discriminator: '0000', avatar: null, bot: true }
      : wireUser(world.user(authorId)),
    content: contents.content,
    ...withFileUrls(world, contents),
    attachments: contents.attachments.map((file) => wireAttachment(world, file)),
    flags: message.flags,
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : iso(message.editedAt),
    mentions: mentions.userIds.map((userId) => wireUser(world.user(userId))),
    mention_roles: mentions.roleIds,
    mention_everyone: mentions.everyone,
    pinned: message.pinnedAt !== undefined,
    tts: false,
    nonce: message.nonce,
    ...(replyToId && {
      message_reference: { message_id: replyToId, channel_id: message.channelId, guild_id: guildId },
    }),
    ...(persona && { webhook_id: authorId, application_id: persona.applicationId }),
    ...(interaction && {
      webhook_id: BOT_ID,
      application_id: BOT_ID,
      interaction_metadata: {
        id: interaction.id,
        type: interaction.type,
        user: wireUser(world.user(interaction.userId)),
        authorizing_integration_owners: { 0: guildId ?? '0' },
      },
    }),
  };
}

export function wireWebhook(world: World, { id, token, name, channelId, avatar }: Webhook): Wire {
  const owner = { application_id: BOT_ID, user: wireUser(world.user(BOT_ID)) };
  const place = { channel_id: channelId, guild_id: world.channel(channelId).guildId };
  return { id, type: 1, token, name, avatar: avatar?.id ?? null, ...place, ...owner };
}

export function wireInteraction(world: World, interaction: Interaction): Wire {
  const { id, type, token, data, userId, messageId } = interaction;
  const channel = world.channel(interaction.channelId);
  const guild = world.guildOf(channel);
  const user = world.user(userId);
  const message = world.data.messages[messageId ?? ''];
  const permissions = String(permissionsIn(world, channel, userId));
  return {
    id,
    application_id: BOT_ID,
    type,
    token,
    version: 1,
    data,
    channel: { ...wireChannel(world, channel), permissions },
    channel_id: channel.id,
    app_permissions: String(permissionsIn(world, channel, BOT_ID)),
    locale: user.locale,
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    attachment_size_limit: MAX_FILE_BYTES,
    context: guild ? 0 : 1,
    ...(message && { message: wireMessage(world, message) }),
    ...(guild
      ? {
          guild_id: guild.id,
          guild: { id: guild.id, locale: guild.locale, features: [] },
          guild_locale: guild.locale,
          member: { ...wireMember(world, guild, userId), permissions },
        }
      : { user: wireUser(user) }),
  };
}
