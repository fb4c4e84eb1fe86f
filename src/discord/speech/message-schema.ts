/** The parts of Discord's message events that the bot reads. */
import { z } from 'zod';
import { userSchema } from '../interaction-schema.ts';

const place = z.object({ channel_id: z.string(), guild_id: z.string().optional() });

export const messageSchema = place.extend({
  id: z.string(),
  type: z.number(),
  author: userSchema,
  member: z.object({ nick: z.string().nullish() }).optional(),
  content: z.string(),
  webhook_id: z.string().optional(),
  application_id: z.string().optional(),
  interaction_metadata: z.unknown().optional(),
  attachments: z
    .array(z.object({ filename: z.string(), size: z.number(), url: z.string(), description: z.string().nullish() }))
    .default([]),
  message_reference: z.object({ message_id: z.string().optional() }).optional(),
  sticker_items: z.array(z.unknown()).default([]),
  poll: z.unknown().optional(),
});
export type RawMessage = z.infer<typeof messageSchema>;

export const deletionSchema = z.union([
  place.extend({ ids: z.array(z.string()) }),
  place.extend({ id: z.string() }).transform(({ id, ...rest }) => ({ ...rest, ids: [id] })),
]);
