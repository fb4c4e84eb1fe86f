import { Locale, type PermissionsString } from 'discord.js';
import type { Guild, User } from './data.ts';
import { BOT_ID, idFromName } from './ids.ts';
import { bits } from './permissions.ts';
import type { World } from './world.ts';

/** The person who owns every guild, and so manages it. */
export const OWNER = 'gm';

const OF_EVERYONE: PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'EmbedLinks',
  'AttachFiles',
  'AddReactions',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
];
const OF_THE_BOT: PermissionsString[] = ['ManageWebhooks', 'ManageThreads', 'ManageMessages', 'PinMessages'];

/** The user of this name, who exists from now on. */
export function userNamed(world: World, name: string): User {
  return ensureUser(world, idFromName('user', name), name.normalize());
}

function ensureUser(world: World, id: string, name: string): User {
  const user = world.data.users[id] ?? {
    id,
    name,
    displayName: name,
    locale: Locale.EnglishUS,
    acceptsDms: true,
    bot: id === BOT_ID,
  };
  world.data.users[id] = user;
  return user;
}

export function join(guild: Guild, user: User): void {
  guild.members[user.id] ??= { roleIds: [] };
}

/** The guild of this name, which is made if need be, with the bot in it. */
export function guildNamed(world: World, name: string): Guild {
  const id = idFromName('guild', name);
  const known = world.data.guilds[id];
  if (known) return known;
  const bot = ensureUser(world, BOT_ID, 'Longtable');
  const owner = userNamed(world, OWNER);
  const guild: Guild = {
    id,
    name,
    ownerId: owner.id,
    locale: Locale.EnglishUS,
    roles: [
      { id, name: '@everyone', permissions: String(bits(OF_EVERYONE)) },
      { id: botRoleId(id), name: bot.name, permissions: String(bits(OF_THE_BOT)) },
    ],
    members: { [bot.id]: { roleIds: [botRoleId(id)] }, [owner.id]: { roleIds: [] } },
  };
  world.data.guilds[id] = guild;
  world.announce({ of: 'guild', what: 'create', guild });
  return guild;
}

function botRoleId(guildId: string): string {
  return roleId(guildId, 'Longtable');
}

export function roleId(guildId: string, name: string): string {
  return name === '@everyone' ? guildId : idFromName(`role of ${guildId}`, name);
}

export function sharesGuildWithBot(world: World, userId: string): boolean {
  return Object.values(world.data.guilds).some(({ members }) => userId in members && BOT_ID in members);
}
