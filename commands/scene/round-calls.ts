/** The messages of a scene's rounds. Each call is a card of its own, so that the one before can be put to rest. */
import { z } from 'zod';
import type { Scene } from '../../src/campaign/scenes.ts';
import type { RecordKind } from '../../src/store/records.ts';
import type { Table } from '../../src/table/table.ts';

const callSchema = z.object({
  sceneId: z.int(),
  round: z.int(),
  /** A new one takes a new message, and so a ping. */
  occasion: z.string(),
  /** It was followed by another, or the rounds ended with it. */
  fate: z.enum(['followed', 'last']).optional(),
});
export const CALL: RecordKind<z.infer<typeof callSchema>> = { name: 'round-call', format: 1, schema: callSchema };

export async function showRound(table: Table, { id, round }: Scene, awaited: readonly string[]): Promise<void> {
  const { transaction } = table;
  const latest = table.countOf(CALL.name);
  const call = await transaction.get(CALL, table.idOf(latest));
  // There is a call for each round, after each fight, and in order for each player.
  const occasion = [id, round?.number, table.matchId, round?.order === 'in-order' ? awaited : ''].join('/');
  const isNew = awaited.length > 0 && (call?.fate !== undefined || call?.occasion !== occasion);
  if (call && !call.fate) {
    if (isNew || !round) transaction.put(CALL, table.idOf(latest), { ...call, fate: isNew ? 'followed' : 'last' });
    table.showCard(CALL.name, latest);
  }
  if (!round || !isNew) return;
  const number = table.nextNumber(CALL.name);
  transaction.put(CALL, table.idOf(number), { sceneId: id, round: round.number, occasion });
  table.showCard(CALL.name, number);
}
