/** Sheets that have been read from a file and wait to be saved. A user has one such import in a server. */
import { z } from 'zod';
import { sheetSchema } from '../games/systotem/sheet.ts';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const pendingImportSchema = z.object({
  /** Tells its buttons from those of the import that it replaced. */
  id: z.int(),
  campaignId: z.int(),
  /** `marked` if the file said whether it is an NPC. */
  read: z.array(z.object({ sheet: sheetSchema, marked: z.boolean() })),
  /** The parts of a sheet that the file has no heading for. */
  unmentioned: z.array(sheetSchema.keyof()),
  /** What the reader skipped or guessed, as markup in the user's language. */
  notes: z.array(z.string()),
});
export type PendingImport = z.infer<typeof pendingImportSchema>;

const IMPORT: RecordKind<PendingImport> = { name: 'import', format: 1, schema: pendingImportSchema };

export function pendingImportOf(transaction: Transaction, userId: string): Promise<PendingImport | undefined> {
  return transaction.get(IMPORT, userId);
}

export function savePendingImport(transaction: Transaction, userId: string, pending: PendingImport | undefined): void {
  if (pending) transaction.put(IMPORT, userId, pending);
  else transaction.delete(IMPORT, userId);
}
