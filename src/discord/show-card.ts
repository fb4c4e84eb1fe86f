import { z } from 'zod';
import { CARDS } from '../../commands/catalogue.ts';
import type { Clock } from '../clock.ts';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import { handleJobs, type JobHandler } from '../table/jobs.ts';
import { SHOW_CARD, Table } from '../table/table.ts';
import type { Sender } from './sender.ts';

const POSTED_CARD: RecordKind<{ messageId: string; edition: string }> = {
  name: 'card',
  format: 1,
  schema: z.object({ messageId: z.string(), edition: z.string() }),
};

/** The job's lease keeps a card's edits in order, however many people change its subject at once. */
export function showCards(store: Store, clock: Clock, sender: Sender): JobHandler {
  return handleJobs(SHOW_CARD, async (scope, { channelId, kind, id }) => {
    const reading = new Transaction(store, scope);
    const key = `${channelId}/${kind}/${id}`;
    const table = await Table.load(reading, channelId, clock.now());
    const drawn = await CARDS.find((card) => card.kind === kind)?.draw(table, id);
    if (!drawn) return;

    const posted = await reading.get(POSTED_CARD, key);
    const { message, edition = posted?.edition } = drawn;
    if (edition === undefined) return;
    const isPosted = posted?.edition === edition;
    const quiet = { ...message, pings: [] };
    if (isPosted && (await sender.edit(channelId, posted.messageId, quiet))) return;
    const messageId = await sender.post(
      channelId,
      isPosted ? quiet : message,
      `${key}/${edition}/${posted?.messageId}`,
    );
    await transact(store, { scope }, async (writing) => writing.put(POSTED_CARD, key, { messageId, edition }));
  });
}
