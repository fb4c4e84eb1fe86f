import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { startBot } from '../bot.ts';
import { SECOND, systemClock } from '../clock.ts';
import { isDiscordsDoing } from '../discord/errors.ts';
import { requireWhole } from '../hosting/backup.ts';
import { Monitor } from '../hosting/monitor.ts';
import { InputError } from '../input-error.ts';
import { createLogger } from '../log.ts';
import { unpredictableSeeds } from '../seeds.ts';
import { readSettings, type Settings } from '../settings.ts';
import { openStore } from '../store/open.ts';
import { StoreUnavailable } from '../store/store.ts';

const USUAL_PORT = 4180;
/** Whatever is left undone then is a job, and is taken up again when its lease ends. */
const LONGEST_STOP_MS = 20 * SECOND;

type Stop = () => Promise<void>;

/** `longtable start`. It runs until it is told to stop, and then finishes what is under way. */
export async function start({ sandbox }: { sandbox?: string }): Promise<void> {
  // Left to itself, V8 lets the heap reach four times what is alive, and each dead upload in it holds on to a picture.
  setFlagsFromString('--heap-growing-percent=100');
  const settings = readSettings();
  const logger = createLogger(settings.logLevel);
  // Left to itself, Node would print all of an error, with any request that it carries.
  const crash = (error: unknown): never => {
    logger.fatal({ err: error }, 'The bot has crashed');
    process.exit(1);
  };
  process.on('uncaughtException', crash);
  const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve)).then(() => {
    setTimeout(() => crash(new Error('It could not finish its work in time')), LONGEST_STOP_MS).unref();
  });
  try {
    const stop =
      settings.token && sandbox === undefined
        ? await onDiscord(settings.token, settings, logger)
        : await onSandbox(sandbox ?? 'page', settings, logger);
    await signalled;
    await stop();
  } catch (error) {
    throw error instanceof InputError ? error : crash(error);
  }
}

async function onDiscord(token: string, settings: Settings, logger: Logger): Promise<Stop> {
  const { api, redisUrl, dataFolder, shards, rates } = settings;
  const store = await openStore({ redisUrl, folder: dataFolder, namespace: 'bot' });
  const monitor = new Monitor();
  const close = (): Promise<void> => store.close().finally(() => monitor.close());
  try {
    await requireWhole(store);
    const address = await monitor.listen(settings.monitor.host, settings.monitor.port);
    const given = { store, clock: systemClock, seeds: unpredictableSeeds, logger, meter: monitor.meter };
    const bot = await startBot({ token, api, shards, rates, ...given });
    monitor.probe = bot.health;
    console.log(`Longtable is running, and keeps its games in ${redisUrl ? 'Redis' : dataFolder}.`);
    console.log(`Invite it to a server: ${bot.inviteUrl}`);
    console.log(`Watch it at ${address}/health and ${address}/metrics`);
    return () => {
      monitor.probe = undefined;
      return bot.stop().finally(close);
    };
  } catch (error) {
    await close();
    throw asHostSeesIt(error);
  }
}

/** An outage in the middle of a start is no crash, any more than one before it. */
function asHostSeesIt(error: unknown): unknown {
  if (error instanceof StoreUnavailable) return new InputError(`${error.message}. Start the bot again.`);
  if (!isDiscordsDoing(error)) return error;
  return new InputError(`Discord failed while the bot was starting: ${(error as Error).message}. Start it again.`);
}

async function onSandbox(sandboxName: string, { port, redisUrl, dataFolder }: Settings, logger: Logger): Promise<Stop> {
  // The real bot never loads these.
  const [{ Session }, { servePage }] = await Promise.all([
    import('../sandbox/session.ts'),
    import('../sandbox/web/serve.ts'),
  ]);
  const options = { sandboxName, redisUrl, dataFolder, logger, clockRuns: true };
  const session = await Session.start({ ...options, port: port ?? ((await isFree(USUAL_PORT)) ? USUAL_PORT : 0) });
  console.log('Longtable is running on its sandbox, a local stand-in for Discord. Set DISCORD_TOKEN to play for real.');
  console.log(`Open ${await servePage(session)}`);
  return () => session.close();
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}
