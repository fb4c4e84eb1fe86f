/** What only a campaign's GMs may read: their own notes, and what the bot has reported to them. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

export const DESK_LIMITS = { notes: 50, note: 1000, reports: 30 } as const;

const deskSchema = z.object({
  notes: z.array(z.object({ id: z.int(), at: z.number(), text: z.string() })),
  /** The latest, oldest first. Each is markup, in the campaign's language, and may quote the user that it is `by`. */
  reports: z.array(z.object({ at: z.number(), channelId: z.string(), source: z.string(), by: z.string().optional() })),
});
export type GmDesk = z.infer<typeof deskSchema>;

const DESK: RecordKind<GmDesk> = { name: 'desk', format: 1, schema: deskSchema };

export function deskOfGms(transaction: Transaction, campaignId: number): Promise<GmDesk> {
  return transaction.getOr(DESK, String(campaignId), { notes: [], reports: [] });
}

export function saveDesk(transaction: Transaction, campaignId: number, desk: GmDesk): void {
  transaction.put(DESK, String(campaignId), { ...desk, reports: desk.reports.slice(-DESK_LIMITS.reports) });
}

export function deleteDesk(transaction: Transaction, campaignId: number): void {
  transaction.delete(DESK, String(campaignId));
}
