import type { PermissionsString } from 'discord.js';
import { DiscordError } from '../../limits/errors.ts';
import type { Channel, Message } from '../../world/data.ts';
import { BOT_ID } from '../../world/ids.ts';
import type { Sent } from '../../world/messages.ts';
import { isEphemeral, may, requireOfBot } from '../../world/permissions.ts';
import type { World } from '../../world/world.ts';
import type { Call } from '../route.ts';

/** The channel in the path, if the bot can read it and has these permissions there. */
export function channelOf({ world, param }: Call, ...permissions: PermissionsString[]): Channel {
  const channel = world.channel(param('channel'));
  requireOfBot(world, channel, ...permissions);
  return channel;
}

/** Channel routes cannot reach an ephemeral message. */
export function messageOf({ world, param }: Call, channel: Channel): Message {
  const message = world.message(param('message'));
  if (message.channelId !== channel.id || isEphemeral(message)) throw new DiscordError('unknownMessage');
  return message;
}

export function permissionsToSend({ body, uploads }: Sent): PermissionsString[] {
  return [...(uploads.size ? ['AttachFiles' as const] : []), ...(body.embeds?.length ? ['EmbedLinks' as const] : [])];
}

export function refuseIfLocked(world: World, channel: Channel): void {
  if (channel.thread?.locked && !may(world, channel, BOT_ID, 'ManageThreads')) throw new DiscordError('threadLocked');
}
