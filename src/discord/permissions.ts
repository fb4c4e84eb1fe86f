import { PermissionFlagsBits as Bits, ChannelType } from 'discord.js';
import type { Permission } from '../../commands/kit/permissions.ts';

const NEEDED: [Permission, bigint][] = [
  ['view-channel', Bits.ViewChannel],
  ['send-messages', Bits.SendMessages],
  ['send-in-threads', Bits.SendMessagesInThreads],
  ['attach-files', Bits.AttachFiles],
  ['embed-links', Bits.EmbedLinks],
];

const THREADS: number[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function isThread(channelType: number): boolean {
  return THREADS.includes(channelType);
}

export function missingPermissions(granted: bigint, channelType: number): Permission[] {
  if (granted & Bits.Administrator) return [];
  // In a forum, all that the bot posts is in threads.
  const postsInThreads = isThread(channelType) || channelType === ChannelType.GuildForum;
  const unneeded: Permission = postsInThreads ? 'send-messages' : 'send-in-threads';
  return NEEDED.filter(([name, bit]) => name !== unneeded && !(granted & bit)).map(([name]) => name);
}

export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(NEEDED.reduce((all, [, bit]) => all | bit, 0n)),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
