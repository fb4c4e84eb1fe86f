/** The stored forms of what several records share. */
import { z } from 'zod';
import type { Actor, Result, Told } from '../engine/game.ts';

export const playerSchema = z.object({
  userId: z.string(),
  /** As last seen, for pictures. Messages mention the user instead. */
  name: z.string(),
});
export type Player = z.infer<typeof playerSchema>;

/** Stands where a user's id would, for a seat that the computer has had from the start. */
export const COMPUTER: Player = { userId: 'computer', name: 'Computer' };

/** One of the two who start a match, and what they bring to it, such as a deck. */
export const entrySchema = z.object({ player: playerSchema, brings: z.string().optional() });
export const entriesSchema = z.tuple([entrySchema, entrySchema]);
export type Entries = z.infer<typeof entriesSchema>;

/** What was chosen for a match when it was proposed. Only its game knows what the names mean. */
export const matchOptionsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type MatchOptions = z.infer<typeof matchOptionsSchema>;

export const actorSchema: z.ZodType<Actor> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('seat'), seat: z.string() }),
  z.object({ kind: z.literal('gm') }),
  z.object({ kind: z.literal('bystander'), id: z.string() }),
  z.object({ kind: z.literal('clock') }),
]);

export const resultSchema: z.ZodType<Result> = z.object({ winners: z.array(z.string()), reason: z.string() });

export const toldSchema: z.ZodType<Told<unknown>> = z.object({
  audience: z.union([z.literal('everyone'), z.object({ seats: z.array(z.string()), gm: z.boolean() })]),
  event: z.unknown(),
});
