import { accessSync, constants } from 'node:fs';
import type { Redis } from 'ioredis';
import type { Settings } from '../settings.ts';
import { openStore } from '../store/open.ts';
import { hostsOf } from '../store/redis-addresses.ts';
import { connect, mastersOf } from '../store/redis-connection.ts';
import { requireWhole } from './backup.ts';
import type { Finding } from './finding.ts';

export async function checkStore({ redisUrl, dataFolder }: Settings): Promise<Finding[]> {
  const store = await openStore({ redisUrl, folder: dataFolder, namespace: 'bot' });
  await requireWhole(store).finally(() => store.close());
  if (!redisUrl) {
    accessSync(dataFolder, constants.W_OK);
    return [
      { check: 'store', status: 'ok', message: `The embedded file in ${dataFolder} keeps every acknowledged write.` },
    ];
  }

  const connection = await connect(redisUrl);
  try {
    const nodes = await Promise.all((await mastersOf(connection)).map(checkNode));
    return [{ check: 'store', status: 'ok', message: `Redis answers at ${hostsOf(redisUrl)}.` }, ...nodes.flat()];
  } finally {
    connection.disconnect();
  }
}

async function checkNode(redis: Redis): Promise<Finding[]> {
  const info = await redis.info();
  const field = (name: string): string | undefined => info.match(new RegExp(`^${name}:(\\S*)`, 'm'))?.[1];
  // Hosted services often forbid CONFIG.
  const config = (name: string): Promise<string | undefined> =>
    redis.config('GET', name).then(
      (pair) => (pair as string[])[1],
      () => undefined,
    );
  const findings = [
    { check: 'persistence', ...persistence(field, await config('appendfsync')) },
    { check: 'eviction', ...eviction(field) },
  ];
  const node = `${redis.options.host}:${redis.options.port}`;
  return findings.map((finding) => ({ ...finding, message: `${node} ${finding.message}` }));
}

type Field = (name: string) => string | undefined;
type Verdict = Omit<Finding, 'check'>;

function persistence(field: Field, fsync: string | undefined): Verdict {
  if (field('role') === 'slave') return { status: 'failed', message: 'is a replica, and takes no writes.' };
  if (field('aof_enabled') !== '1') {
    const message =
      'does not persist each write: a restart loses all since its last snapshot, if it makes any. Set "appendonly yes".';
    return { status: 'failed', message };
  }
  if (field('aof_last_write_status') === 'err') return { status: 'failed', message: 'cannot write to its disk.' };
  if (fsync === 'always') return { status: 'ok', message: 'keeps every acknowledged write.' };
  const doubt = fsync
    ? `has "appendfsync ${fsync}", so a power cut can lose the last moves`
    : 'does not tell its appendfsync';
  return { status: 'warning', message: `${doubt}. Set "appendfsync always".` };
}

/** No key of ours has an expiry, so the `volatile` policies leave them alone. */
function eviction(field: Field): Verdict {
  const policy = field('maxmemory_policy');
  const advice = 'Set "maxmemory-policy noeviction".';
  if (!policy) return { status: 'warning', message: `does not tell whether it evicts keys. ${advice}` };
  if (!policy.startsWith('allkeys')) return { status: 'ok', message: `never evicts games (${policy}).` };
  return { status: 'failed', message: `may evict games when its memory is full (${policy}). ${advice}` };
}
