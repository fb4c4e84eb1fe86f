/** Deletes all that is stored for a server, some days after the bot was removed from it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, RESTJSONErrorCodes as Codes, GatewayDispatchEvents as Events, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, DAY, SECOND } from '../clock.ts';
import { type RecordKind, splitKey, unlessDamaged } from '../store/records.ts';
import { type Store, StoreUnavailable } from '../store/store.ts';
import { transact } from '../store/transaction.ts';
import { Accounts } from '../table/accounts.ts';
import { handleJobs, type JobHandler, type JobKind, jobOf } from '../table/jobs.ts';
import { hasCode } from './errors.ts';
import { holds, type Shards } from './shards.ts';

/** Time to undo a removal that was a slip, or a start with another application's token. */
const GRACE_DAYS = 7;

/** When the removal was noticed. */
const REMOVED: RecordKind<number> = { name: 'removed', format: 1, schema: z.number() };
const ERASE_SERVER: JobKind<null> = { name: 'erase-server', schema: z.null() };

const serverSchema = z.object({ id: z.string(), unavailable: z.boolean().optional() });
const readySchema = z.object({ guilds: z.array(serverSchema), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });

interface RemovalsOptions {
  client: Client;
  store: Store;
  clock: Clock;
  logger: Logger;
  /** Is given the work that each event sets off. */
  track(work: Promise<void>): void;
}

export function watchRemovals(options: RemovalsOptions): { handler: JobHandler; stop(): void } {
  const { client } = options;
  let isStopped = false;
  // Discord will not say it again, so an outage of the store is waited out. After a stop, the next start catches up.
  const insist = async (work: () => Promise<void>): Promise<void> => {
    while (!isStopped) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) throw error;
        await sleep(SECOND);
      }
    }
  };
  const track = (work: () => Promise<void>): void => options.track(insist(work));
  const listeners: [Events, (raw: unknown) => void][] = [
    [Events.Ready, (raw) => track(() => catchUp(options, readySchema.parse(raw)))],
    [Events.GuildCreate, (raw) => track(() => notePresent(options, serverSchema.parse(raw).id))],
    [
      Events.GuildDelete,
      (raw) => {
        const { id, unavailable: isOutage } = serverSchema.parse(raw);
        if (!isOutage) track(() => noteRemoved(options, id));
      },
    ],
  ];
  for (const [event, listener] of listeners) client.ws.on(event, listener);
  return {
    handler: handleJobs(ERASE_SERVER, (serverId) => erase(options, serverId)),
    stop() {
      isStopped = true;
      for (const [event, listener] of listeners) client.ws.off(event, listener);
    },
  };
}

/** A shard's first event lists all of its servers, even those in an outage. Any other was left while it was away. */
async function catchUp(
  options: RemovalsOptions,
  { guilds, shard: [id, count] }: z.infer<typeof readySchema>,
): Promise<void> {
  const shard: Shards = { ids: [id], count };
  const present = new Set(guilds.map((guild) => guild.id));
  const stored = (await options.store.scopes()).filter((scope) => /^\d+$/.test(scope) && holds(shard, scope));
  for (const serverId of stored) if (!present.has(serverId)) await noteRemoved(options, serverId);
}

async function noteRemoved({ store, clock, logger }: RemovalsOptions, serverId: string): Promise<void> {
  const outcome = await transact(store, { scope: serverId }, async (transaction) => {
    if ((await transaction.get(REMOVED, '')) !== undefined) return false;
    transaction.put(REMOVED, '', clock.now());
    transaction.schedule(jobOf(ERASE_SERVER, '', clock.now() + GRACE_DAYS * DAY, null));
    return true;
  });
  if (!outcome.repeated && outcome.value) {
    logger.warn(
      { server: serverId },
      `The bot is no longer in a server, whose data will be deleted in ${GRACE_DAYS} days`,
    );
  }
}

async function notePresent({ store }: RemovalsOptions, serverId: string): Promise<void> {
  await transact(store, { scope: serverId }, async (transaction) => {
    if ((await transaction.get(REMOVED, '')) === undefined) return;
    transaction.delete(REMOVED, '');
    transaction.cancel(jobOf(ERASE_SERVER, '', 0, null).id);
  });
}

async function erase(options: RemovalsOptions, serverId: string): Promise<void> {
  const { client, store, logger } = options;
  if (await isIn(client, serverId)) return notePresent(options, serverId);
  const accounts = new Accounts(store);
  for await (const batch of store.scan(serverId)) {
    for (const { kind, id } of batch.map(({ key }) => splitKey(key))) {
      if (kind === 'member') await unlessDamaged(accounts.unlist(id, serverId));
    }
  }
  await store.erase(serverId);
  logger.info({ server: serverId }, "Deleted a server's data");
}

/** Nothing is deleted on the word of an event alone. */
async function isIn({ rest }: Client, serverId: string): Promise<boolean> {
  try {
    await rest.get(Routes.guild(serverId));
    return true;
  } catch (error) {
    if (hasCode(error, Codes.UnknownGuild, Codes.MissingAccess)) return false;
    throw error;
  }
}
