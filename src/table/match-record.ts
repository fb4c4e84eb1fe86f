import { z } from 'zod';
import { languageSchema } from '../engine/names.ts';
import { LEVELS } from '../engine/search.ts';
import type { RecordKind } from '../store/records.ts';
import { actorSchema, entriesSchema, matchOptionsSchema, playerSchema, resultSchema } from './schemas.ts';

const placeSchema = z.object({
  player: playerSchema,
  /** Controls carry this number, and are stale once it has risen. Each seat has its own, so two can act at once. */
  prompt: z.int(),
  /** The first log entry since this seat last acted. */
  unseenFrom: z.int(),
  /** A large choice that is still being gathered in this seat's panel. */
  draft: z.unknown().optional(),
  /** Set while the computer plays this seat. */
  computer: z.enum(LEVELS).optional(),
});
export type Place = z.infer<typeof placeSchema>;

const stepSchema = z.object({
  /** The log entry of the action. */
  entry: z.int(),
  actor: actorSchema,
  /** Whether its actor may undo it without asking. */
  free: z.boolean(),
  /** Which snapshot holds the state before it. */
  slot: z.int(),
});
export type Step = z.infer<typeof stepSchema>;

const undoRequestSchema = z.object({ askedBy: z.string(), declined: z.boolean() });
export type UndoRequest = z.infer<typeof undoRequestSchema>;

const matchSchema = z.object({
  id: z.int(),
  game: z.string(),
  options: matchOptionsSchema,
  /** What its game noted at the start, for its end. */
  notes: matchOptionsSchema.optional(),
  /** The challenger and the other, for a rematch. */
  entries: entriesSchema.optional(),
  /** The language of its public messages. */
  language: languageSchema,
  places: z.record(z.string(), placeSchema),
  state: z.unknown(),
  /** The seed is never shown, and the position never goes back. */
  stream: z.object({ seed: z.string(), position: z.int() }),
  /** The campaign whose GMs referee it, if any do. */
  campaignId: z.int().optional(),
  /** The numbers of its first and latest log entries. */
  firstEntry: z.int(),
  lastEntry: z.int(),
  /** The actions that can still be undone, the latest last. */
  steps: z.array(stepSchema),
  /** Concerns the latest step. */
  undoRequest: undoRequestSchema.optional(),
  /** Names the wait that will end by itself. */
  timer: z.string().optional(),
  result: resultSchema.optional(),
  /** Whether what follows from the result has been written. */
  isConcluded: z.boolean().optional(),
});
export type MatchRecord = z.infer<typeof matchSchema>;

export const MATCH: RecordKind<MatchRecord> = { name: 'match', format: 1, schema: matchSchema };
