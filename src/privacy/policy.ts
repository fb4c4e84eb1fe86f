import type { Remains } from './remains.ts';
import type { Traces } from './traces.ts';

/**
 * What one kind of record needs beyond the rules that hold for all kinds:
 *
 * - one with a user's id in its key is theirs, and is deleted with them;
 * - in any other, their id and the name beside it are replaced;
 * - one whose `campaignId` is a deleted campaign's is deleted.
 *
 * `forget` and `purge` change the data in place, or answer `DELETE`.
 */
export interface Policy<Data = never> {
  /** What `/privacy export` gives, if anything. It is picked field by field, unless all of it is the user's own. */
  show?(data: Data, user: Traces, id: string): unknown;
  forget?(data: Data, user: Traces, id: string): unknown;
  purge?(data: Data, campaign: Remains, id: string): unknown;
}

/** Stands for a user who has had their data deleted. The id is the one that Discord shows as "Deleted User". */
export const DELETED_USER = { userId: '456226577798135808', name: '???' };

export function isKeyedBy(id: string, userId: string): boolean {
  return id.split('/').includes(userId);
}
