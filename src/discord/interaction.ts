/** Reads what Discord sends when someone uses a command or a control, and keeps only what the bot needs. */
import { ApplicationCommandOptionType, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { Given } from '../../commands/kit/command.ts';
import type { Permission } from '../../commands/kit/permissions.ts';
import type { Language } from '../engine/names.ts';
import type { Player } from '../table/schemas.ts';
import { languageOf } from '../text/words.ts';
import { missingPermissions } from './permissions.ts';

export interface Interaction {
  id: string;
  token: string;
  applicationId: string;
  /** Absent in a direct message. */
  serverId: string | undefined;
  channelId: string;
  user: Player;
  language: Language;
  serverLanguage: Language;
  missingPermissions: Permission[];
  request: Request;
}

export type Request =
  /** `names` is the command, and then its subcommand if it has any. */
  | { kind: 'command'; names: string[]; given: Given }
  | { kind: 'suggest'; names: string[]; given: Given; option: string }
  | { kind: 'press'; controlId: string; picked: string | undefined; onPrivateMessage: boolean };

const snowflake = z.string().regex(/^\d{1,20}$/);

const userSchema = z.object({
  id: snowflake,
  username: z.string(),
  global_name: z.string().nullish(),
  bot: z.boolean().optional(),
});

const optionSchema = z.object({
  name: z.string(),
  type: z.number(),
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  focused: z.boolean().optional(),
});

const commandSchema = z.object({
  name: z.string(),
  options: z.array(optionSchema.extend({ options: z.array(optionSchema).default([]) })).default([]),
  resolved: z.object({ users: z.record(z.string(), userSchema).optional() }).optional(),
});

const commonSchema = z.object({
  id: snowflake,
  token: z.string(),
  application_id: snowflake,
  guild_id: snowflake.optional(),
  channel: z.object({ id: snowflake, type: z.number() }),
  member: z.object({ user: userSchema, nick: z.string().nullish() }).optional(),
  user: userSchema.optional(),
  locale: z.string().optional(),
  guild_locale: z.string().optional(),
  app_permissions: z.coerce.bigint(),
});

const interactionSchema = z.discriminatedUnion('type', [
  commonSchema.extend({
    type: z.literal([InteractionType.ApplicationCommand, InteractionType.ApplicationCommandAutocomplete]),
    data: commandSchema,
  }),
  commonSchema.extend({
    type: z.literal(InteractionType.MessageComponent),
    data: z.object({ custom_id: z.string(), values: z.array(z.string()).default([]) }),
    message: z.object({ flags: z.number().default(0) }),
  }),
]);

export function parseInteraction(raw: unknown): Interaction {
  const parsed = interactionSchema.parse(raw);
  const user = parsed.member?.user ?? userSchema.parse(parsed.user);
  return {
    id: parsed.id,
    token: parsed.token,
    applicationId: parsed.application_id,
    serverId: parsed.guild_id,
    channelId: parsed.channel.id,
    user: { userId: user.id, name: parsed.member?.nick ?? user.global_name ?? user.username },
    language: languageOf(parsed.locale),
    serverLanguage: languageOf(parsed.guild_locale),
    missingPermissions: missingPermissions(parsed.app_permissions, parsed.channel.type),
    request: requestOf(parsed),
  };
}

function requestOf(parsed: z.infer<typeof interactionSchema>): Request {
  if (parsed.type === InteractionType.MessageComponent) {
    const onPrivateMessage = (parsed.message.flags & MessageFlags.Ephemeral) !== 0;
    return { kind: 'press', controlId: parsed.data.custom_id, picked: parsed.data.values[0], onPrivateMessage };
  }
  const { name, options, resolved } = parsed.data;
  const subcommand = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const filled = subcommand?.options ?? options;
  const names = subcommand ? [name, subcommand.name] : [name];
  const given = new Given(
    Object.fromEntries(filled.map((option) => [option.name, option.value ?? ''])),
    Object.values(resolved?.users ?? {}).flatMap((user) => (user.bot ? [user.id] : [])),
  );
  if (parsed.type === InteractionType.ApplicationCommand) return { kind: 'command', names, given };
  return { kind: 'suggest', names, given, option: filled.find(({ focused }) => focused)?.name ?? '' };
}
