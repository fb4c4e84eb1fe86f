import { join } from 'node:path';
import { InputError } from '../input-error.ts';
import { hostsOf } from './redis-addresses.ts';
import type { Store } from './store.ts';

export interface StoreLocation {
  /** Without it, the store is a file in `folder`. */
  redisUrl?: string;
  folder: string;
  /** Keeps the real bot's data and each sandbox's apart. */
  namespace: string;
  /** How long Redis may take to answer. By default, little enough to tell a player in time. */
  timeoutMs?: number;
}

/** Each driver is loaded only if it is used. */
export async function openStore({ redisUrl, folder, namespace, timeoutMs }: StoreLocation): Promise<Store> {
  try {
    if (redisUrl) return await (await import('./redis.ts')).RedisStore.open(redisUrl, namespace, timeoutMs);
    return new (await import('./embedded.ts')).EmbeddedStore(join(folder, `${namespace}.lmdb`));
  } catch (error) {
    const place = redisUrl ? `Redis at ${hostsOf(redisUrl)} (REDIS_URL)` : `the folder ${folder} (LONGTABLE_DATA)`;
    throw new InputError(`Cannot use ${place}. ${(error as Error).message}`, { cause: error });
  }
}
