/** What a user typed into a sheet's form that was turned down. The last one in a server is kept, to reopen the form. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

const formDraftSchema = z.object({
  characterId: z.int(),
  section: z.string(),
  /** Only the fields that were changed. `stamp` stands for the value that the user meant to replace. */
  fields: z.record(z.string(), z.object({ typed: z.string(), stamp: z.string() })),
});
export type FormDraft = z.infer<typeof formDraftSchema>;

const FORM_DRAFT: RecordKind<FormDraft> = { name: 'form-draft', format: 1, schema: formDraftSchema };

export function formDraftOf(transaction: Transaction, userId: string): Promise<FormDraft | undefined> {
  return transaction.get(FORM_DRAFT, userId);
}

export function saveFormDraft(transaction: Transaction, userId: string, draft: FormDraft | undefined): void {
  if (draft) transaction.put(FORM_DRAFT, userId, draft);
  else transaction.delete(FORM_DRAFT, userId);
}
