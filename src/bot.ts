/** Puts the bot together. It is given all that it depends on, so the sandbox runs the same bot that Discord does. */
import { Events, GatewayDispatchEvents } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS, TASKS } from '../commands/catalogue.ts';
import { type Clock, SECOND } from './clock.ts';
import { Admission, type Rates, USUAL_RATES } from './discord/admission.ts';
import { createClient, isConnected, logIn } from './discord/client.ts';
import { Contexts } from './discord/contexts.ts';
import { DistantServers } from './discord/distant-servers.ts';
import { isDiscordsDoing, isUnreachable } from './discord/errors.ts';
import { deliverNotices } from './discord/outbox.ts';
import { inviteUrl } from './discord/permissions.ts';
import { privacyHandlers } from './discord/privacy-jobs.ts';
import { registerCommands } from './discord/registration.ts';
import { watchRemovals } from './discord/removals.ts';
import { Router } from './discord/router.ts';
import { Sender } from './discord/sender.ts';
import { holds, type Shards } from './discord/shards.ts';
import { showCards } from './discord/show-card.ts';
import { showTables } from './discord/show-table.ts';
import { startSpeech } from './discord/speech/start.ts';
import { downloaderFor } from './discord/uploads.ts';
import { Hush } from './discord/waiting/hush.ts';
import { waitingHandlers } from './discord/waiting/remind.ts';
import { InFlight } from './in-flight.ts';
import { type Meter, NO_METER } from './meter.ts';
import type { Seeds } from './seeds.ts';
import { type Store, StoreUnavailable } from './store/store.ts';
import { type Failure, Worker } from './table/worker.ts';

export interface BotOptions {
  token: string;
  /** Discord's own, unless it is given. */
  api?: string;
  store: Store;
  clock: Clock;
  seeds: Seeds;
  logger: Logger;
  /** Without them, it holds as many as Discord recommends. */
  shards?: Shards;
  rates?: Rates;
  meter?: Meter;
}

export interface Health {
  gateway: boolean;
  store: boolean;
  servers: number;
  jobDelaySeconds: number;
}

export interface Bot {
  inviteUrl: string;
  /** Runs every job that is due, and resolves when nothing that the bot has received is still being handled. */
  idle(): Promise<void>;
  /** In the clock's time. */
  nextJobDue(): Promise<number | undefined>;
  health(): Promise<Health>;
  /** Finishes what is under way. The store stays open. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, api, store, clock, seeds, logger, shards, rates = USUAL_RATES, meter = NO_METER } = options;
  const { client, applicationId, privacyUrl } = await createClient(token, api, shards);
  const distant = new DistantServers(client, shards, clock);
  const prepare = (scope: string): Promise<void> => distant.learnOf(scope);
  const sender = new Sender(client.rest, new Hush(client, store, clock));
  const contexts = new Contexts({ client, store, clock, seeds, privacyUrl, prepare, worker: () => worker });
  const download = downloaderFor(api);
  const track = (work: Promise<void>): void => interactions.add(work);
  const speech = startSpeech({ client, applicationId, token, contexts, store, clock, sender, download, track });
  const removals = watchRemovals({ client, store, clock, logger, track });
  const handlers = [
    removals.handler,
    ...speech.handlers,
    showTables(store, clock, sender),
    showCards(store, clock, sender),
    deliverNotices(store, sender),
    ...waitingHandlers({ contexts, sender, store, clock }),
    ...privacyHandlers({ contexts, sender, store }),
    ...TASKS.map((task) => contexts.handlerOf(task)),
  ];
  const worker: Worker = new Worker({ store, clock, logger, handlers, meter, prepare, judge: failureOf });
  const router = new Router({
    contexts,
    download,
    store,
    sender,
    worker,
    logger,
    meter,
    admission: new Admission(rates),
  });
  const interactions = new InFlight((error) =>
    logger[failureOf(error) === 'ours' ? 'error' : 'warn']({ err: error }, 'An event could not be handled'),
  );
  const receive = (raw: unknown): void => interactions.add(router.receive(raw));

  client.on(Events.Error, (error) => logger.warn({ err: error }, 'The connection to Discord failed'));
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);

  const stop = async (): Promise<void> => {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, receive);
    speech.stop();
    removals.stop();
    await interactions.drained();
    await worker.stop();
    await client.destroy();
  };

  try {
    await logIn(client, token);
    const isFirst = shards?.ids.includes(0) ?? true;
    if (isFirst && (await registerCommands(client.rest, applicationId, COMMANDS)))
      logger.info('Registered the commands');
    worker.start();
    return {
      inviteUrl: inviteUrl(applicationId),
      async idle() {
        do {
          await interactions.drained();
          await worker.idle();
        } while (interactions.size > 0);
      },
      nextJobDue: () => store.nextDue(),
      async health() {
        const due = await store.nextDue().catch(() => null);
        return {
          gateway: isConnected(client),
          store: due !== null,
          servers: client.guilds.cache.filter(({ id }) => holds(shards, id)).size,
          // A job that is due at once has 0 for its time.
          jobDelaySeconds: due ? Math.max(0, clock.now() - due) / SECOND : 0,
        };
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function failureOf(error: unknown): Failure {
  if (isUnreachable(error)) return 'lasting';
  return error instanceof StoreUnavailable || isDiscordsDoing(error) ? 'passing' : 'ours';
}
