/** Reads what Discord sends when someone uses a command or a control, and keeps only what the bot needs. */
import { ApplicationCommandOptionType, InteractionType, MessageFlags, PermissionFlagsBits } from 'discord.js';
import type { TargetMessage } from '../../commands/kit/command.ts';
import type { Press } from '../../commands/kit/control.ts';
import { Given, type Named, type Person, type Upload } from '../../commands/kit/given.ts';
import type { Permission } from '../../commands/kit/permissions.ts';
import type { Language } from '../engine/names.ts';
import type { Player } from '../table/schemas.ts';
import { languageOf } from '../text/words.ts';
import {
  interactionSchema,
  type RawCommand,
  type RawInteraction,
  type RawResolved,
  type RawUser,
  userSchema,
} from './interaction-schema.ts';
import { isThread, missingPermissions } from './permissions.ts';
import type { Download } from './uploads.ts';

export interface Interaction {
  id: string;
  token: string;
  applicationId: string;
  /** Absent in a direct message. */
  serverId: string | undefined;
  channelId: string;
  parentId: string | undefined;
  isThread: boolean;
  user: Player;
  isManager: boolean;
  language: Language;
  serverLanguage: Language;
  missingPermissions: Permission[];
  /** The people whom the user picked in an option or a menu. */
  namedIds: string[];
  request: Request;
}

export type Request =
  /** `names` is the command, and then its subcommand if it has any. */
  | { kind: 'command'; names: string[]; given: Given }
  | { kind: 'suggest'; names: string[]; given: Given; option: string }
  | { kind: 'message-command'; name: string; message: TargetMessage }
  /** A form counts as pressed on the message that it was opened from, if there was one. */
  | { kind: 'press'; controlId: string; press: Press; on: 'private' | 'public' | undefined };

const MANAGES = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export function parseInteraction(raw: unknown, download: Download): Interaction {
  const parsed = interactionSchema.parse(raw);
  const { member } = parsed;
  const { isBot: _isBot, ...user } = personOf(member?.user ?? userSchema.parse(parsed.user), member?.nick);
  const named = namedIn(parsed.data.resolved, download);
  return {
    id: parsed.id,
    token: parsed.token,
    applicationId: parsed.application_id,
    serverId: parsed.guild_id,
    channelId: parsed.channel.id,
    parentId: parsed.channel.parent_id ?? undefined,
    isThread: isThread(parsed.channel.type),
    user,
    isManager: ((member?.permissions ?? 0n) & MANAGES) !== 0n,
    language: languageOf(parsed.locale),
    serverLanguage: languageOf(parsed.guild_locale ?? parsed.locale),
    missingPermissions: member ? missingPermissions(parsed.app_permissions, parsed.channel.type) : [],
    namedIds: Object.values(named.people).flatMap(({ userId, isBot }) => (isBot ? [] : [userId])),
    request: requestOf(parsed, named),
  };
}

function requestOf(parsed: RawInteraction, named: Named): Request {
  if (parsed.type !== InteractionType.MessageComponent && parsed.type !== InteractionType.ModalSubmit) {
    return commandRequest(parsed, named);
  }
  const { custom_id: controlId, values, components } = parsed.data;
  const fields = components.flatMap(({ component }) =>
    component ? [[component.custom_id, component.value ?? component.values?.[0] ?? ''] as const] : [],
  );
  const given = new Given(Object.fromEntries(fields), named);
  const press = { picked: values[0], allPicked: values, given, isForm: parsed.type === InteractionType.ModalSubmit };
  const on = parsed.message && (parsed.message.flags & MessageFlags.Ephemeral ? 'private' : 'public');
  return { kind: 'press', controlId, press, on };
}

function commandRequest({ type, data, application_id }: RawCommand, named: Named): Request {
  const target = data.resolved?.messages?.[data.target_id ?? ''];
  if (target) {
    const text = [target.content, ...target.embeds.map(({ description }) => description ?? '')].join('\n');
    const message = { id: target.id, text, isOurs: target.author.id === application_id };
    return { kind: 'message-command', name: data.name, message };
  }
  const subcommand = data.options.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  const filled = subcommand?.options ?? data.options;
  const names = subcommand ? [data.name, subcommand.name] : [data.name];
  const given = new Given(Object.fromEntries(filled.map((option) => [option.name, option.value ?? ''])), named);
  if (type === InteractionType.ApplicationCommand) return { kind: 'command', names, given };
  return { kind: 'suggest', names, given, option: filled.find(({ focused }) => focused)?.name ?? '' };
}

function namedIn({ users = {}, members = {}, attachments = {} }: RawResolved = {}, download: Download): Named {
  const uploads = Object.entries(attachments).map(([id, { filename, size, url }]): [string, Upload] => {
    let bytes: ReturnType<Download> | undefined;
    return [id, { name: filename, size, bytes: () => (bytes ??= download(url)) }];
  });
  return {
    people: Object.fromEntries(Object.values(users).map((user) => [user.id, personOf(user, members[user.id]?.nick)])),
    uploads: Object.fromEntries(uploads),
  };
}

function personOf(user: RawUser, nick: string | null | undefined): Person {
  return { userId: user.id, name: nick ?? user.global_name ?? user.username, isBot: user.bot ?? false };
}
