/** The parts of Discord's interactions that the bot reads. */
import { InteractionType } from 'discord.js';
import { z } from 'zod';

const snowflake = z.string().regex(/^\d{1,20}$/);

export const userSchema = z.object({
  id: snowflake,
  username: z.string(),
  global_name: z.string().nullish(),
  bot: z.boolean().optional(),
});
export type RawUser = z.infer<typeof userSchema>;

const byId = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string(), value).optional();

const resolvedSchema = z.object({
  users: byId(userSchema),
  members: byId(z.object({ nick: z.string().nullish() })),
  attachments: byId(z.object({ filename: z.string(), size: z.number(), url: z.string() })),
  messages: byId(
    z.object({
      id: snowflake,
      author: z.object({ id: snowflake }),
      content: z.string(),
      embeds: z.array(z.object({ description: z.string().optional() })).default([]),
    }),
  ),
});
export type RawResolved = z.infer<typeof resolvedSchema>;

const optionSchema = z.object({
  name: z.string(),
  type: z.number(),
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  focused: z.boolean().optional(),
});

const fieldSchema = z.object({
  custom_id: z.string(),
  value: z.string().optional(),
  values: z.array(z.string()).optional(),
});

const commonSchema = z.object({
  id: snowflake,
  token: z.string(),
  application_id: snowflake,
  guild_id: snowflake.optional(),
  channel: z.object({ id: snowflake, type: z.number(), parent_id: snowflake.nullish() }),
  member: z.object({ user: userSchema, nick: z.string().nullish(), permissions: z.coerce.bigint() }).optional(),
  user: userSchema.optional(),
  locale: z.string().optional(),
  guild_locale: z.string().optional(),
  app_permissions: z.coerce.bigint(),
});

const commandSchema = commonSchema.extend({
  type: z.literal([InteractionType.ApplicationCommand, InteractionType.ApplicationCommandAutocomplete]),
  data: z.object({
    name: z.string(),
    options: z.array(optionSchema.extend({ options: z.array(optionSchema).default([]) })).default([]),
    target_id: snowflake.optional(),
    resolved: resolvedSchema.optional(),
  }),
});
export type RawCommand = z.infer<typeof commandSchema>;

const pressSchema = commonSchema.extend({
  data: z.object({
    custom_id: z.string(),
    values: z.array(z.string()).default([]),
    components: z.array(z.object({ component: fieldSchema.optional() })).default([]),
    resolved: resolvedSchema.optional(),
  }),
  message: z.object({ flags: z.number().default(0) }).optional(),
});

export const interactionSchema = z.discriminatedUnion('type', [
  commandSchema,
  pressSchema.extend({ type: z.literal(InteractionType.MessageComponent) }),
  pressSchema.extend({ type: z.literal(InteractionType.ModalSubmit) }),
]);
export type RawInteraction = z.infer<typeof interactionSchema>;
