/** Connects to one Redis server, or to the cluster that it turns out to belong to. */
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { addressesOf } from './redis-addresses.ts';
import { StoreUnavailable } from './store.ts';

export type Connection = Redis | Cluster;

/** Discord allows three seconds for an answer. */
const COMMAND_TIMEOUT_MS = 2000;
const CONNECT_TIMEOUT_MS = 5000;
const LONGEST_PAUSE_MS = 1000;

export async function connect(redisUrl: string, commandTimeout = COMMAND_TIMEOUT_MS): Promise<Connection> {
  // Nothing is queued or sent again, or a write that a player was told had failed could still be applied later.
  const common = { commandTimeout, connectTimeout: CONNECT_TIMEOUT_MS, autoResendUnfulfilledCommands: false };
  const addresses = addressesOf(redisUrl);
  const first = await firstToAnswer(addresses, { ...common, lazyConnect: true, enableOfflineQueue: false });
  if (!(await isClustered(first))) return first;

  const { username, password, tls } = first.options;
  first.disconnect();
  const nodes = addresses
    .map((address) => new URL(address))
    .map(({ hostname, port }) => ({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 6379) }));
  const cluster = await opened(
    new Cluster(nodes, {
      lazyConnect: true,
      enableOfflineQueue: false,
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      // Without retries, this is how a replica that has taken over is found.
      slotsRefreshInterval: 5000,
      clusterRetryStrategy: pauseBefore,
      redisOptions: { ...common, username, password, tls },
    }),
  );
  // ioredis would connect to a node with its first command, and refuse every other until that is done.
  const greet = (node: Redis): Promise<unknown> => node.ping().catch(() => undefined);
  await Promise.all(cluster.on('+node', greet).nodes('master').map(greet));
  return cluster;
}

/** The servers that hold data. It throws if one is out of reach, since whatever walked the rest would miss its keys. */
export async function mastersOf(connection: Connection): Promise<Redis[]> {
  if (!(connection instanceof Cluster)) return [connection];
  const masters = connection.nodes('master');
  const reached = new Set(masters.map(({ options }) => `${options.host}:${options.port}`));
  const lost = connection.slots.find(([master]) => !reached.has(master ?? ''));
  if (lost) throw new Error(`the node ${lost[0]} is out of reach`);
  return masters;
}

async function firstToAnswer([address = '', ...others]: string[], options: RedisOptions): Promise<Redis> {
  try {
    return await opened(new Redis(address, { ...options, retryStrategy: pauseBefore }));
  } catch (error) {
    if (others.length === 0) throw error;
    return firstToAnswer(others, options);
  }
}

async function isClustered(redis: Redis): Promise<boolean> {
  return (await redis.info('cluster').catch(() => '')).includes('cluster_enabled:1');
}

/** Afterwards ioredis reconnects by itself, and meanwhile each command reports its own failure. */
async function opened<Client extends Connection>(client: Client): Promise<Client> {
  let timer: NodeJS.Timeout | undefined;
  const failed = new Promise((_, reject) => {
    client.on('error', reject);
    timer = setTimeout(reject, CONNECT_TIMEOUT_MS, new Error('it did not become ready'));
  });
  try {
    await Promise.race([failed, client.connect()]);
    return client;
  } catch (error) {
    client.disconnect();
    throw new StoreUnavailable('unchanged', error);
  } finally {
    clearTimeout(timer);
  }
}

function pauseBefore(attempt: number): number {
  return Math.min(attempt * 100, LONGEST_PAUSE_MS);
}
