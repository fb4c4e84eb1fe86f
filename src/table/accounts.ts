import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import { profileOf, profileSchema } from '../waiting/profile.ts';
import { quietHoursSchema } from '../waiting/quiet-hours.ts';
import { type JobKind, jobOf } from './jobs.ts';
import { type Member, memberIn } from './members.ts';

const accountSchema = profileSchema.extend({
  macros: z.array(z.object({ name: z.string(), dice: z.string() })),
  /** Those in which they have played, or been waited on. */
  serverIds: z.array(z.string()).default([]),
  timeZone: z.string().optional(),
  quietHours: quietHoursSchema.optional(),
  /** Reminders by direct message. They are `closed` if Discord refused one, until the user asks for them again. */
  directMessages: z.enum(['off', 'on', 'closed']).default('off'),
});
/** What belongs to a user, whichever server they are in. */
export type Account = z.infer<typeof accountSchema>;

export interface Membership {
  serverId: string;
  transaction: Transaction;
  member: Member;
}

const ACCOUNT: RecordKind<Account> = { name: 'account', format: 1, schema: accountSchema };

/** Carries a change in a user's profile to each of their servers. */
export const SPREAD_PROFILE: JobKind<{ userId: string }> = { name: 'spread', schema: z.object({ userId: z.string() }) };

/** The scope of a user's account, and of the table in their direct messages. */
export function userScope(userId: string): string {
  return `user-${userId}`;
}

export function isUserScope(scope: string): boolean {
  return scope.startsWith(userScope(''));
}

/** Accounts lie outside every server's scope, so a change to one is a commit of its own. */
export class Accounts {
  readonly #store: Store;
  readonly #requestId: string | undefined;
  #hasChanges = false;

  constructor(store: Store, requestId?: string) {
    this.#store = store;
    this.#requestId = requestId;
  }

  get hasChanges(): boolean {
    return this.#hasChanges;
  }

  read(userId: string): Promise<Account> {
    return accountIn(new Transaction(this.#store, userScope(userId)), userId);
  }

  /** The user's index in each of their servers, with a transaction for reading more there. */
  memberships(userId: string, { serverIds }: Account): Promise<Membership[]> {
    return Promise.all(
      serverIds.map(async (serverId) => {
        const transaction = new Transaction(this.#store, serverId);
        return { serverId, transaction, member: await memberIn(transaction, userId) };
      }),
    );
  }

  /** For reading one of a user's servers, or without one their own scope. */
  readerOf(userId: string, serverId?: string): Transaction {
    return new Transaction(this.#store, serverId ?? userScope(userId));
  }

  /** Takes effect once for a request, even if its handler is run again. If `change` throws, nothing is saved. */
  async change(userId: string, change: (account: Account) => void): Promise<void> {
    await this.#commit(userId, change, this.#requestId && `${this.#requestId}-account`);
    this.#hasChanges = true;
  }

  /** For a change that can safely be made twice. */
  note(userId: string, change: (account: Account) => void): Promise<void> {
    return this.#commit(userId, change);
  }

  /** For a server whose data is deleted. An account that holds nothing of the user's own making goes with its last. */
  async unlist(userId: string, serverId: string): Promise<void> {
    await transact(this.#store, { scope: userScope(userId) }, async (transaction) => {
      const account = await accountIn(transaction, userId);
      account.serverIds = account.serverIds.filter((id) => id !== serverId);
      const isBlank = !differ({ ...account, locale: undefined, returns: 0 }, blankAccount());
      if (isBlank) transaction.delete(ACCOUNT, userId);
      else transaction.put(ACCOUNT, userId, account);
    });
  }

  async #commit(userId: string, change: (account: Account) => void, id?: string): Promise<void> {
    await transact(this.#store, { scope: userScope(userId), id }, async (transaction) => {
      const account = await accountIn(transaction, userId);
      const before = structuredClone(account);
      change(account);
      if (differ(before, account)) transaction.put(ACCOUNT, userId, account);
      if (before.serverIds.length > 0 && differ(profileOf(before), profileOf(account))) {
        transaction.schedule(jobOf(SPREAD_PROFILE, userId, 0, { userId }));
      }
    });
  }
}

function accountIn(transaction: Transaction, userId: string): Promise<Account> {
  return transaction.getOr(ACCOUNT, userId, blankAccount());
}

function blankAccount(): Account {
  return accountSchema.parse({ macros: [] });
}

function differ(one: object, other: object): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}
