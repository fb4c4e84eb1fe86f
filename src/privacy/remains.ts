/** What a deleted campaign has left at its server's tables. */
import type { Deleted } from '../campaign/campaign.ts';
import type { Post } from '../campaign/posts.ts';
import type { KeyedRecord } from '../store/store.ts';
import { recordsIn } from './sweep.ts';

export interface Remains extends Deleted {
  /** Of the records that name it as theirs. */
  keys: Set<string>;
  /** Of the messages that show its posts. */
  messageIds: Set<string>;
}

export async function remainsOf(deleted: Deleted, batches: AsyncIterable<KeyedRecord[]>): Promise<Remains> {
  const remains: Remains = { ...deleted, keys: new Set(), messageIds: new Set() };
  for await (const { kind, id, data } of recordsIn(batches, `"campaignId":${deleted.campaignId}`)) {
    const { campaignId, result, messageIds }: Partial<Post> & { result?: unknown } = Object(data);
    // A game goes on as a casual one, a log keeps its length, and the `wind-up` job closes the scenes.
    const stays = (kind === 'match' && !result) || kind === 'log' || kind === 'scene';
    if (campaignId !== deleted.campaignId || stays) continue;
    remains.keys.add(`${kind}/${id}`);
    for (const messageId of Array.isArray(messageIds) ? messageIds : []) remains.messageIds.add(messageId);
  }
  return remains;
}
