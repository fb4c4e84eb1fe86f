import { z } from 'zod';
import { DAY } from '../../clock.ts';
import { languageSchema } from '../../engine/names.ts';
import type { Upload } from '../world/files.ts';
import { type Act, CHANNEL_KINDS, type Viewpoint } from './protocol.ts';

const id = z.string().regex(/^\d{1,20}$/, 'must be an id');
const name = z.string().trim().min(1).max(100);
const controlId = z.string().min(1).max(200);
const text = z.string().max(12_000);

export const viewpointSchema: z.ZodType<Viewpoint> = z.object({
  userId: id.optional(),
  channelId: id.optional(),
  messageId: id.optional(),
});

export interface ActRequest {
  userId: string;
  channelId: string;
  act: Act<Upload>;
}

/** It puts each of the request's uploads where the act refers to it. */
export function actRequestSchema(uploads: ReadonlyMap<string, Upload>): z.ZodType<ActRequest> {
  const file = z
    .object({ file: z.int() })
    .transform(({ file }) => uploads.get(String(file)))
    .pipe(z.custom<Upload>(Boolean, 'must be one of the files that were sent'));
  const values = z.record(controlId, z.array(z.union([text, file])).max(25));
  const act = z.discriminatedUnion('verb', [
    z.object({ verb: z.literal(['run', 'suggest']), command: name, values }),
    z.object({ verb: z.literal('press'), messageId: id, id: controlId }),
    z.object({ verb: z.literal('pick'), messageId: id, id: controlId, values: z.array(controlId).max(25) }),
    z.object({ verb: z.literal('fill'), values }),
    z.object({ verb: z.literal('menu'), messageId: id, name, on: z.enum(['message', 'user']) }),
    z.object({ verb: z.literal('type'), text, files: z.array(file) }),
    z.object({ verb: z.literal('edit'), messageId: id, text }),
    z.object({ verb: z.literal(['delete', 'dismiss']), messageId: id }),
    z.object({
      verb: z.literal(['wait', 'restart']),
      ms: z
        .int()
        .min(0)
        .max(3650 * DAY),
    }),
    z.object({ verb: z.literal('addUser'), name }),
    z.object({ verb: z.literal('try'), id: name }),
    z.object({ verb: z.literal('allSpeak'), language: languageSchema }),
    z.object({ verb: z.literal('speak'), language: languageSchema, userId: id.optional() }),
    z.object({
      verb: z.literal('addChannel'),
      kind: z.enum(CHANNEL_KINDS),
      name,
      parentId: id.optional(),
      readerIds: z.array(id).max(100),
    }),
  ]);
  return z.object({ userId: id, channelId: id, act });
}
