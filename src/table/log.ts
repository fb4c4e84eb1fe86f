import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import { actorSchema, resultSchema, toldSchema } from './schemas.ts';

const happeningSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), setup: z.unknown(), events: z.array(toldSchema) }),
  z.object({
    type: z.literal('action'),
    actor: actorSchema,
    action: z.unknown(),
    events: z.array(toldSchema),
    /** The name of the seat's player, if someone else took the action for them. */
    onBehalfOf: z.string().optional(),
  }),
  z.object({ type: z.literal('undo'), undone: z.array(z.int()), askedBy: z.string(), agreedBy: z.string().optional() }),
  z.object({ type: z.literal('undo-declined'), seat: z.string() }),
  z.object({ type: z.literal('resign'), seat: z.string() }),
]);
export type Happening = z.infer<typeof happeningSchema>;

const stampSchema = z.object({
  /** Its place in the table's log, from 0. */
  number: z.int(),
  at: z.number(),
  /** The user whose request made it. */
  by: z.string().optional(),
});

/** Something that happened in a match. The table's own job shows these. */
const matchEntrySchema = stampSchema.extend({
  kind: z.literal('match'),
  matchId: z.int(),
  happening: happeningSchema,
  /** The seats that this leaves awaited, and that do not know it yet. */
  calls: z.array(z.string()),
  newRound: z.boolean().optional(),
  /** Present if this ended the match. */
  result: resultSchema.optional(),
});
export type MatchEntry = z.infer<typeof matchEntrySchema>;

/** Anything else that belongs to the channel's story. Whatever logs one also sees to its being shown. */
const storyEntrySchema = stampSchema.extend({
  kind: z.literal('story'),
  /** Says what `data` is, such as `roll`. */
  topic: z.string(),
  data: z.unknown(),
  /** For data that is not a record's number, so that it can be deleted with its campaign. */
  campaignId: z.int().optional(),
});
export type StoryEntry = z.infer<typeof storyEntrySchema>;

export type LogEntry = MatchEntry | StoryEntry;
export type Unstamped<Entry extends LogEntry> = Omit<Entry, 'number' | 'at'>;

/** Each entry is a record of its own, so reading the end of a log costs the same however long it is. */
export const LOG_ENTRY: RecordKind<LogEntry> = {
  name: 'log',
  format: 1,
  schema: z.discriminatedUnion('kind', [matchEntrySchema, storyEntrySchema]),
};

export function entriesOfMatch(entries: readonly LogEntry[], matchId: number): MatchEntry[] {
  return entries.filter((entry) => entry.kind === 'match').filter((entry) => entry.matchId === matchId);
}
