import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';

const accountSchema = z.object({
  macros: z.array(z.object({ name: z.string(), dice: z.string() })),
});
/** What belongs to a user, whichever server they are in. */
export type Account = z.infer<typeof accountSchema>;

const ACCOUNT: RecordKind<Account> = { name: 'account', format: 1, schema: accountSchema };

/** The scope of a user's account, and of the table in their direct messages. */
export function userScope(userId: string): string {
  return `user-${userId}`;
}

/** Accounts lie outside every server's scope, so a change to one is a commit of its own. */
export class Accounts {
  readonly #store: Store;
  readonly #requestId: string;

  constructor(store: Store, requestId: string) {
    this.#store = store;
    this.#requestId = requestId;
  }

  read(userId: string): Promise<Account> {
    return accountIn(new Transaction(this.#store, userScope(userId)), userId);
  }

  /** Takes effect once for a request, even if its handler is run again. If `change` throws, nothing is saved. */
  async change(userId: string, change: (account: Account) => void): Promise<void> {
    await transact(this.#store, { scope: userScope(userId), id: `${this.#requestId}-account` }, async (transaction) => {
      const account = await accountIn(transaction, userId);
      change(account);
      transaction.put(ACCOUNT, userId, account);
    });
  }
}

function accountIn(transaction: Transaction, userId: string): Promise<Account> {
  return transaction.getOr(ACCOUNT, userId, { macros: [] });
}
