import { MessageFlags } from 'discord.js';
import { displayedTexts } from '../limits/components.ts';
import type { AllowedMentions } from '../limits/message.ts';
import type { Mentions, Message } from './data.ts';
import { BOT_ID } from './ids.ts';
import { canSee, may } from './permissions.ts';
import type { World } from './world.ts';

const EVERYTHING: AllowedMentions = { parse: ['users', 'roles', 'everyone'], users: [], roles: [], replied_user: true };
const USERS_ONLY: AllowedMentions = { ...EVERYTHING, parse: ['users'] };

/** Whom a message mentions. Neither a backslash nor a code span is trusted to disarm a mention, and embeds never ping. */
export function mentionsOf(world: World, message: Message, given: AllowedMentions | undefined): Mentions {
  const allowed = given ?? (message.interaction || message.persona ? USERS_ONLY : EVERYTHING);
  const text = [message.content, ...displayedTexts(message.components)].join('\n');
  const idsIn = (pattern: RegExp, kind: 'users' | 'roles'): string[] =>
    Array.from(text.matchAll(pattern), ([, id = '']) => id).filter(
      (id) => allowed.parse.includes(kind) || allowed[kind].includes(id),
    );
  const repliedTo = allowed.replied_user ? world.data.messages[message.replyToId ?? '']?.authorId : undefined;
  const userIds = [...idsIn(/<@!?(\d+)>/g, 'users'), repliedTo ?? ''].filter((id) => id in world.data.users);
  const channel = world.channel(message.channelId);
  const reachesMany = may(world, channel, message.persona ? BOT_ID : message.authorId, 'MentionEveryone');
  return {
    userIds: [...new Set(userIds)],
    roleIds: reachesMany ? [...new Set(idsIn(/<@&(\d+)>/g, 'roles'))] : [],
    everyone: reachesMany && allowed.parse.includes('everyone') && /@(everyone|here)/.test(text),
  };
}

/** The names of the people who are mentioned and can see the message, and `everyone`. */
export function mentionedNames(world: World, message: Message): string[] {
  const { userIds, roleIds, everyone } = message.mentions;
  const members = Object.entries(
    roleIds.length ? (world.guildOf(world.channel(message.channelId))?.members ?? {}) : {},
  );
  const byRole = members.filter(([, member]) => member.roleIds.some((id) => roleIds.includes(id))).map(([id]) => id);
  const names = [...new Set([...userIds, ...byRole])]
    .filter((id) => id !== BOT_ID && canSee(world, message, id))
    .map((id) => world.user(id).name);
  return everyone ? ['everyone', ...names] : names;
}

export function isSilent(message: Message): boolean {
  return (message.flags & MessageFlags.SuppressNotifications) !== 0;
}
