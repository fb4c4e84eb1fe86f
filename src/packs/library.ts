/** The packs of one campaign. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Shelf } from './section.ts';
import { shelfOf } from './shelf.ts';
import { erasePack, type StoredPack, storedContent, storedPackSchema } from './stored-pack.ts';

const librarySchema = z.object({
  /** In the order in which they were first added. */
  packs: z.array(storedPackSchema),
  /** The one that is being previewed, with what its reader had to say, as markup. No match sees it. */
  pending: z.object({ pack: storedPackSchema, notes: z.array(z.string()) }).optional(),
});
export type Library = z.infer<typeof librarySchema>;

const LIBRARY: RecordKind<Library> = { name: 'packs', format: 1, schema: librarySchema };

export function libraryOf(transaction: Transaction, campaignId: number): Promise<Library> {
  return transaction.getOr(LIBRARY, String(campaignId), { packs: [] });
}

/** Erases every pack that the library held and holds no longer. */
export async function saveLibrary(transaction: Transaction, campaignId: number, library: Library): Promise<void> {
  const kept = heldBy(library).map(({ id }) => id);
  for (const pack of heldBy(await libraryOf(transaction, campaignId))) {
    if (!kept.includes(pack.id)) erasePack(transaction, pack);
  }
  if (kept.length > 0) transaction.put(LIBRARY, String(campaignId), library);
  else transaction.delete(LIBRARY, String(campaignId));
}

export function deletePacks(transaction: Transaction, campaignId: number): Promise<void> {
  return saveLibrary(transaction, campaignId, { packs: [] });
}

export async function shelfOfCampaign(transaction: Transaction, campaignId: number): Promise<Shelf> {
  const { packs } = await libraryOf(transaction, campaignId);
  return shelfOf(...packs.map((pack) => storedContent(transaction, pack)));
}

function heldBy({ packs, pending }: Library): StoredPack[] {
  return pending ? [...packs, pending.pack] : packs;
}
