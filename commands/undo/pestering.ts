/** A request to undo pings whoever has to answer it, so nobody may make them without end. */
import { z } from 'zod';
import { HOUR } from '../../src/clock.ts';
import type { RecordKind } from '../../src/store/records.ts';
import { relativeTime } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';

const MOST_AN_HOUR = 5;

const askedSchema = z.array(z.object({ entry: z.int(), at: z.number() }));
/** A user's latest requests in a channel, the oldest first. */
const UNDO_REQUESTS: RecordKind<z.infer<typeof askedSchema>> = {
  name: 'undo-requests',
  format: 1,
  schema: askedSchema,
};

/** Refuses a second request about one log entry, and one too many in an hour. */
export async function countUndoRequest(
  { transaction, channelIds, user, words, now }: Context,
  entry: number,
): Promise<void> {
  const id = `${channelIds[0]}/${user.userId}`;
  const earlier = (await transaction.get(UNDO_REQUESTS, id)) ?? [];
  if (earlier.some((request) => request.entry === entry)) throw new Refused(words.markup('limit-undo-again'));
  const next = (earlier.at(-MOST_AN_HOUR)?.at ?? -Infinity) + HOUR;
  if (now < next) throw new Refused(words.markup('limit-undo-often', { when: relativeTime(next) }));
  transaction.put(UNDO_REQUESTS, id, [...earlier, { entry, at: now }].slice(-MOST_AN_HOUR));
}
