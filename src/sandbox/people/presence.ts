// Where a person may act, and which commands they are offered there.
import { InteractionContextType, Locale, PermissionFlagsBits, type PermissionsString } from 'discord.js';
import { holdsMessages } from '../world/channels.ts';
import type { Channel, Command, Message, User } from '../world/data.ts';
import { BOT_ID } from '../world/ids.ts';
import { canRead, canSee, may, permissionsIn } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { CannotDo, quotedList } from './cannot-do.ts';

/** The channel, if the person can act in it with these permissions. */
export function enter(world: World, user: User, channelId: string, ...permissions: PermissionsString[]): Channel {
  const channel = world.data.channels[channelId];
  if (!channel) throw new CannotDo('this channel no longer exists');
  if (!canRead(world, channel, user.id)) throw new CannotDo(`${user.name} cannot see #${channel.name}`);
  if (!holdsMessages(channel))
    throw new CannotDo(`#${channel.name} is a forum or a category: go into a post or a channel of it`);
  if (channel.thread?.locked && !may(world, channel, user.id, 'ManageThreads'))
    throw new CannotDo(`#${channel.name} is locked`);
  const missing = permissions.find((permission) => !may(world, channel, user.id, permission));
  if (missing) throw new CannotDo(`${user.name} lacks the permission ${missing} in #${channel.name}`);
  return channel;
}

export function visibleMessage(world: World, user: User, id: string): Message {
  const message = world.data.messages[id];
  if (!message) throw new CannotDo('that message has been deleted');
  if (!canSee(world, message, user.id)) throw new CannotDo(`${user.name} cannot see that message`);
  return message;
}

export function commandsOffered(world: World, user: User, channel: Channel): Command[] {
  const guild = world.guildOf(channel);
  const held = permissionsIn(world, channel, user.id);
  if (guild && !(BOT_ID in guild.members && held & PermissionFlagsBits.UseApplicationCommands)) return [];
  return world.data.commands.filter(({ contexts, dm_permission, default_member_permissions: needed }) => {
    if (!guild) return contexts?.includes(InteractionContextType.BotDM) ?? dm_permission;
    if (contexts && !contexts.includes(InteractionContextType.Guild)) return false;
    // No permission at all stands for administrators only.
    const bits = needed === '0' ? PermissionFlagsBits.Administrator : BigInt(needed ?? 0);
    return (held & bits) === bits;
  });
}

const USUAL_LOCALES: Record<string, Locale> = { en: Locale.EnglishUS, es: Locale.SpanishES };

/** One of Discord's locales, from its code or its language's: `fr`, `es`, `es-419`. */
export function localeOf(code: string): Locale {
  const wanted = code.toLowerCase().replace('_', '-');
  const [language = ''] = wanted.split('-');
  const all = Object.values(Locale);
  const ofLanguage = all.filter((locale) => locale.split('-')[0] === language);
  const locale =
    ofLanguage.find((locale) => locale.toLowerCase() === wanted) ??
    (ofLanguage[0] && (USUAL_LOCALES[language] ?? ofLanguage[0]));
  if (!locale) throw new CannotDo(`Discord has no language "${code}"; it has ${quotedList(all)}`);
  return locale;
}
