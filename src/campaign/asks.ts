/** Tests that have been called for and not yet rolled: a GM's call on the party, or a player's own, asked back. */
import { z } from 'zod';
import { CHARACTERISTICS } from '../games/systotem/terms.ts';
import type { RecordKind } from '../store/records.ts';
import type { Table } from '../table/table.ts';
import { difficultySchema, SECRECIES } from './rolls.ts';

const formulaSchema = z.object({ characteristic: z.enum(CHARACTERISTICS), skill: z.string().optional() });

/** What is to be rolled, whoever rolls it. */
const termsSchema = formulaSchema.extend({
  difficulty: difficultySchema.optional(),
  against: formulaSchema.extend({ characterId: z.int() }).optional(),
  modifier: z.int().optional(),
  secret: z.enum(SECRECIES).optional(),
});
export type Terms = z.infer<typeof termsSchema>;

/** What the one who rolls brings to it. */
const attemptSchema = z.object({
  characterId: z.int(),
  spirit: z.int().optional(),
  speciality: z.string().optional(),
  text: z.string().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const calledSchema = z.object({
  characterId: z.int(),
  name: z.string(),
  userId: z.string(),
  /** The number of its roll, once there is one. */
  answer: z.union([z.int(), z.literal('skipped')]).optional(),
});
export type Called = z.infer<typeof calledSchema>;

const askSchema = z.object({
  id: z.int(),
  campaignId: z.int(),
  gmId: z.string(),
  terms: termsSchema,
  text: z.string().optional(),
  called: z.array(calledSchema),
});
export type Ask = z.infer<typeof askSchema>;

export const ASK: RecordKind<Ask> = { name: 'ask', format: 1, schema: askSchema };

const doubtSchema = z.object({ id: z.int(), terms: termsSchema, attempt: attemptSchema, skills: z.array(z.string()) });
export type Doubt = z.infer<typeof doubtSchema>;
/** A test whose skill may be a slip for one of `skills`. A user has one in a channel. */
export const DOUBT: RecordKind<Doubt> = { name: 'doubt', format: 1, schema: doubtSchema };

export function askWithId(table: Table, id: number): Promise<Ask | undefined> {
  return table.transaction.get(ASK, table.idOf(id));
}

export function stillCalled({ called }: Ask): Called[] {
  return called.filter(({ answer }) => answer === undefined);
}

/** Also brings its message, and the list of who is awaited, up to date. */
export async function saveAsk(table: Table, ask: Ask): Promise<void> {
  table.transaction.put(ASK, table.idOf(ask.id), ask);
  table.showCard(ASK.name, ask.id);
  await table.setWaiting(
    `${ASK.name}/${ask.id}`,
    stillCalled(ask).map(({ userId }) => userId),
  );
}

/** Oldest first. */
export async function openAsks(table: Table): Promise<Ask[]> {
  const ids = Object.keys(table.waits).flatMap((subject) => {
    const [kind, id] = subject.split('/');
    return kind === ASK.name ? [table.idOf(Number(id))] : [];
  });
  return (await table.transaction.getMany(ASK, ids)).filter((ask) => ask !== undefined);
}
