// What Discord's client would put on the screen. Each is a snapshot, which later changes leave alone.
import { MessageFlags } from 'discord.js';
import { displayedTexts, type Layout } from '../limits/components.ts';
import { type Embed, embedTexts, fileReferences } from '../limits/message.ts';
import type { Channel, Message } from '../world/data.ts';
import { contentTypeOf } from '../world/files.ts';
import { BOT_ID } from '../world/ids.ts';
import { isSilent, mentionedNames } from '../world/mentions.ts';
import { isPlaceholder } from '../world/messages.ts';
import { isEphemeral, readersOf } from '../world/permissions.ts';
import { attachmentUrl, withFileUrls } from '../world/wire.ts';
import type { World } from '../world/world.ts';
import { type Control, controlsOf } from './controls.ts';
import { withNames } from './text.ts';

export interface Seen {
  channelId: string;
  /** The channel's name; `@ann` for ann's direct messages. */
  channel: string;
  /** Usernames, unless everyone in the server can see it. */
  seenBy: 'all' | string[];
  /** A username, or the name under which a webhook posted. */
  author: string;
  /** All of its text, embeds included, with its markdown, and with names for mentions. */
  text: string;
}

export interface SeenFile {
  id: string;
  /** Counts the sandbox's files from 1. */
  number: number;
  name: string;
  alt: string;
  contentType: string;
  size: number;
  url: string;
}

export interface SeenMessage extends Seen {
  id: string;
  /** The short number that scripts use; 0 while `thinking`. */
  number: number;
  authorId: string;
  avatarUrl: string | undefined;
  createdAt: number;
  edited: boolean;
  ephemeral: boolean;
  /** Whether it is the placeholder of a deferred reply. */
  thinking: boolean;
  silent: boolean;
  /** Who is mentioned in earnest and can see it, `everyone` included. */
  mentioned: string[];
  /** Who ran which command, if this answers one. */
  answers: { user: string; command: string } | undefined;
  files: SeenFile[];
  controls: Control[];
  /** As sent, but with real addresses in place of `attachment://`. */
  content: string;
  embeds: Embed[];
  components: Layout;
}

export function seeMessage(world: World, message: Message): SeenMessage {
  const { id, number, authorId, persona, interaction, content, embeds, components, createdAt } = message;
  const channel = world.channel(message.channelId);
  const readers = isEphemeral(message) && interaction ? [interaction.userId] : readersOf(world, channel);
  const texts = [content, ...embeds.flatMap(embedTexts), ...displayedTexts(components)];
  return {
    id,
    number,
    channelId: channel.id,
    channel: channel.name,
    seenBy: readers === 'all' ? readers : readers.map((userId) => world.user(userId).name),
    author: persona?.name ?? world.user(authorId).name,
    authorId,
    avatarUrl: persona?.avatarUrl ?? (persona?.avatar && attachmentUrl(world, persona.avatar)),
    text: withNames(world, channel, texts.filter(Boolean).join('\n')),
    createdAt,
    edited: message.editedAt !== undefined,
    ephemeral: isEphemeral(message),
    thinking: isPlaceholder(message),
    silent: isSilent(message),
    mentioned: mentionedNames(world, message),
    answers: interaction?.command
      ? { user: world.user(interaction.userId).name, command: interaction.command }
      : undefined,
    files: shownFiles(world, message),
    controls: controlsOf(world, channel, components),
    content,
    ...withFileUrls(world, message),
  };
}

/** A v2 layout shows only the files that its components refer to. */
function shownFiles(world: World, message: Message): SeenFile[] {
  const references = fileReferences(message);
  return message.attachments.flatMap((file) => {
    const { id, number, filename: name, size } = file;
    const reference = references.find(({ filename }) => filename === name);
    if (!reference && message.flags & MessageFlags.IsComponentsV2) return [];
    const alt = reference?.alt ?? file.description ?? '';
    return [{ id, number, name, alt, size, contentType: contentTypeOf(name), url: attachmentUrl(world, file) }];
  });
}

/** For what the bot shows one person outside any message. */
export function seenAlone(world: World, channel: Channel, userId: string, text: string): Seen {
  const seenBy = [world.user(userId).name];
  return { channelId: channel.id, channel: channel.name, seenBy, author: world.user(BOT_ID).name, text };
}
