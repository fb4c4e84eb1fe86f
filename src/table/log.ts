import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import { actorSchema, resultSchema, toldSchema } from './schemas.ts';

const happeningSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), setup: z.unknown(), events: z.array(toldSchema) }),
  z.object({ type: z.literal('action'), actor: actorSchema, action: z.unknown(), events: z.array(toldSchema) }),
  z.object({ type: z.literal('undo'), undone: z.int(), askedBy: z.string(), agreedBy: z.string().optional() }),
  z.object({ type: z.literal('undo-declined'), seat: z.string() }),
  z.object({ type: z.literal('resign'), seat: z.string() }),
]);
export type Happening = z.infer<typeof happeningSchema>;

const logEntrySchema = z.object({
  /** Its place in the table's log, from 0. */
  number: z.int(),
  at: z.number(),
  matchId: z.int(),
  happening: happeningSchema,
  /** The seats that this leaves awaited, and that do not know it yet. */
  calls: z.array(z.string()),
  /** Present if this ended the match. */
  result: resultSchema.optional(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

/** Each entry is a record of its own, so reading the end of a log costs the same however long it is. */
export const LOG_ENTRY: RecordKind<LogEntry> = { name: 'log', format: 1, schema: logEntrySchema };
