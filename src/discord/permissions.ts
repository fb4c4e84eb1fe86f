import { PermissionFlagsBits as Bits, ChannelType, PermissionsBitField } from 'discord.js';
import type { Permission } from '../../commands/kit/permissions.ts';

const NEEDED: [Permission, bigint][] = [
  ['view-channel', Bits.ViewChannel],
  ['send-messages', Bits.SendMessages],
  ['send-in-threads', Bits.SendMessagesInThreads],
  ['attach-files', Bits.AttachFiles],
  ['embed-links', Bits.EmbedLinks],
];

/** For scenes and speech. Each has a fallback, so the bot does not insist on them. */
const WANTED = [
  Bits.ReadMessageHistory,
  Bits.CreatePublicThreads,
  Bits.CreatePrivateThreads,
  Bits.ManageThreads,
  Bits.ManageWebhooks,
  Bits.ManageMessages,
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

/** Discord's own names for what the invite link asks for, and a server has not granted. */
export function ungranted(granted: bigint): { needed: string[]; wanted: string[] } {
  const lacking = (bits: bigint[]): string[] => new PermissionsBitField(granted).missing(bits);
  return { needed: lacking(NEEDED.map(([, bit]) => bit)), wanted: lacking(WANTED) };
}

export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String([...NEEDED.map(([, bit]) => bit), ...WANTED].reduce((all, bit) => all | bit)),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
