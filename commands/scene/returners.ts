/** Those who were skipped in a round and have come back during it, until it calls them. */
import { z } from 'zod';
import type { Scene } from '../../src/campaign/scenes.ts';
import type { RecordKind } from '../../src/store/records.ts';
import type { Table } from '../../src/table/table.ts';

const returnersSchema = z.array(z.object({ userId: z.string(), round: z.int() }));
const RETURNERS: RecordKind<z.infer<typeof returnersSchema>> = {
  name: 'returners',
  format: 1,
  schema: returnersSchema,
};

export async function noteReturner({ transaction }: Table, { id, rounds }: Scene, userId: string): Promise<void> {
  const earlier = (await transaction.get(RETURNERS, String(id))) ?? [];
  transaction.put(RETURNERS, String(id), [...earlier, { userId, round: rounds }]);
}

/** Gives them their turns back. */
export async function recallReturners({ transaction }: Table, { id, round }: Scene): Promise<void> {
  const returners = await transaction.get(RETURNERS, String(id));
  if (!returners) return;
  transaction.delete(RETURNERS, String(id));
  for (const { userId, round: number } of returners) {
    if (round?.number === number && round.done[userId] === 'skipped') delete round.done[userId];
  }
}
