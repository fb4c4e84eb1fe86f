/** What a campaign keeps of its petal duels: how far the story has come, and its characters as duellists. */
import { z } from 'zod';
import { ATTACK_OPTIONS } from '../games/petal/board.ts';
import { ratingsSchema } from '../games/petal/content.ts';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const profileSchema = z.object({ ratings: ratingsSchema, weapon: z.string() });
export type Profile = z.infer<typeof profileSchema>;

const duellingSchema = z.object({
  /** The story's finished duels against NPCs, which choose the row of markers (P6). */
  finished: z.int(),
  attacks: z.enum(ATTACK_OPTIONS).optional(),
  successOn: z.int().optional(),
  /** By character's id (P1). */
  profiles: z.record(z.string(), profileSchema),
});
export type Duelling = z.infer<typeof duellingSchema>;

const DUELLING: RecordKind<Duelling> = { name: 'petal', format: 1, schema: duellingSchema };

export function duellingOf(transaction: Transaction, campaignId: number): Promise<Duelling> {
  return transaction.getOr(DUELLING, String(campaignId), { finished: 0, profiles: {} });
}

export function saveDuelling(transaction: Transaction, campaignId: number, duelling: Duelling): void {
  transaction.put(DUELLING, String(campaignId), duelling);
}

export function deleteDuelling(transaction: Transaction, campaignId: number): void {
  transaction.delete(DUELLING, String(campaignId));
}
