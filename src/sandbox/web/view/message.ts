import type { SeenMessage } from '../../people/seen.ts';
import { withNames } from '../../people/text.ts';
import { BOT_ID } from '../../world/ids.ts';
import { may } from '../../world/permissions.ts';
import type { MessageView } from '../protocol.ts';
import { ownFile } from './addresses.ts';
import { blocksOf } from './blocks.ts';
import type { Viewer } from './viewer.ts';

export function messageView(viewer: Viewer, seen: SeenMessage): MessageView {
  const { world, person, channel } = viewer;
  const { id, authorId, createdAt, answers } = seen;
  const { persona, interaction, replyToId } = world.message(id);
  const kind = persona ? 'speaker' : authorId === BOT_ID ? 'bot' : 'person';
  return {
    id,
    author: { id: authorId, name: seen.author, kind, portrait: ownFile(viewer, seen.avatarUrl) },
    createdAt,
    answers,
    repliesTo: replyToId ? { channelId: channel.id, messageId: replyToId } : undefined,
    blocks: blocksOf(viewer, seen),
    isMine: authorId === person.id || interaction?.userId === person.id,
    isEdited: seen.edited,
    isPrivate: seen.ephemeral,
    isThinking: seen.thinking,
    pingsMe: seen.mentioned.some((name) => name === person.name || name === 'everyone'),
    mayDelete: mayDelete(viewer, seen),
    source: authorId === person.id ? withNames(world, channel, seen.content) : undefined,
    url: `https://discord.com/channels/${channel.guildId ?? '@me'}/${channel.id}/${id}`,
  };
}

export function mayDelete({ world, person }: Viewer, { authorId, channelId, ephemeral }: SeenMessage): boolean {
  const channel = world.channel(channelId);
  const moderates = channel.guildId !== undefined && may(world, channel, person.id, 'ManageMessages');
  return !ephemeral && (authorId === person.id || moderates);
}
