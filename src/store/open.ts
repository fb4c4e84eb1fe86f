import { join } from 'node:path';
import { InputError } from '../input-error.ts';
import type { Store } from './store.ts';

export interface StoreLocation {
  /** Without it, the store is a file in `folder`. */
  redisUrl?: string;
  folder: string;
  /** Keeps the real bot's data and each sandbox's apart. */
  namespace: string;
}

/** Each driver is loaded only if it is used. */
export async function openStore({ redisUrl, folder, namespace }: StoreLocation): Promise<Store> {
  try {
    if (redisUrl) return await (await import('./redis.ts')).RedisStore.open(redisUrl, namespace);
    return new (await import('./embedded.ts')).EmbeddedStore(join(folder, `${namespace}.lmdb`));
  } catch (error) {
    // Only the host is named, since the rest of the address may hold a password.
    const place = redisUrl ? `Redis at ${new URL(redisUrl).host} (REDIS_URL)` : `the folder ${folder} (LONGTABLE_DATA)`;
    throw new InputError(`Cannot use ${place}. ${(error as Error).message}`, { cause: error });
  }
}
