// Everything that the stand-in remembers, as plain JSON. Times are clock time, and permissions decimal strings.
import type { ChannelType, Locale } from 'discord.js';
import type { CommandDefinition } from '../limits/commands.ts';
import type { Draft } from '../limits/message.ts';

export interface User {
  id: string;
  /** The username, which scripts use. */
  name: string;
  displayName: string;
  locale: Locale;
  acceptsDms: boolean;
  bot: boolean;
}

export interface Role {
  id: string;
  name: string;
  permissions: string;
}

export interface Member {
  roleIds: string[];
  nick?: string | undefined;
}

export interface Guild {
  id: string;
  name: string;
  ownerId: string;
  locale: Locale;
  /** The role of everyone has the guild's id. */
  roles: Role[];
  /** By user id. */
  members: Record<string, Member>;
}

export interface Overwrite {
  id: string;
  /** 0 for a role, 1 for a member. */
  type: number;
  allow: string;
  deny: string;
}

export interface Thread {
  ownerId: string;
  memberIds: string[];
  archived: boolean;
  locked: boolean;
  autoArchiveMinutes: number;
  activeAt: number;
  tagIds: string[];
}

export interface Channel {
  id: string;
  type: ChannelType;
  name: string;
  guildId?: string | undefined;
  parentId?: string | undefined;
  /** The person at the other end of a direct message channel. */
  recipientId?: string;
  overwrites: Overwrite[];
  messageIds: string[];
  thread?: Thread;
  forum?: { tags: { id: string; name: string }[]; requiresTag: boolean };
}

export interface Attachment {
  id: string;
  /** Counts the sandbox's files from 1. */
  number: number;
  filename: string;
  size: number;
  description?: string | undefined;
}

export interface Mentions {
  userIds: string[];
  roleIds: string[];
  everyone: boolean;
}

export interface Message extends Draft {
  id: string;
  /** Counts the sandbox's messages from 1. The placeholder of a deferred reply has 0 until it is filled. */
  number: number;
  channelId: string;
  /** A user's id, or a webhook's. */
  authorId: string;
  attachments: Attachment[];
  mentions: Mentions;
  createdAt: number;
  editedAt?: number;
  pinnedAt?: number | undefined;
  nonce?: string | number | undefined;
  replyToId?: string | undefined;
  /** The name and picture under which a webhook posted. */
  persona?: { name: string; avatarUrl?: string | undefined; avatar?: Attachment | undefined; applicationId: string };
  /** The interaction that this answers. Its user alone sees an ephemeral message. */
  interaction?: { id: string; type: number; userId: string; command?: string | undefined };
}

export interface Webhook {
  id: string;
  token: string;
  name: string;
  channelId: string;
  /** A post that names no picture takes this one, and keeps it. */
  avatar?: Attachment | undefined;
}

export type Command = CommandDefinition & { id: string; version: string };

export interface WorldData {
  users: Record<string, User>;
  guilds: Record<string, Guild>;
  channels: Record<string, Channel>;
  messages: Record<string, Message>;
  webhooks: Record<string, Webhook>;
  commands: Command[];
  /** The id of the bot's latest message with each nonce. */
  nonces: Record<string, string>;
  /** Where each series of snowflakes has got to. */
  ticks: Record<string, string>;
  counts: { messages: number; files: number; commandPuts: number };
}

export function emptyWorld(): WorldData {
  const counts = { messages: 0, files: 0, commandPuts: 0 };
  return {
    users: {},
    guilds: {},
    channels: {},
    messages: {},
    webhooks: {},
    commands: [],
    nonces: {},
    ticks: {},
    counts,
  };
}
