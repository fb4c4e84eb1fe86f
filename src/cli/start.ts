import { createServer } from 'node:net';
import type { Logger } from 'pino';
import { startBot } from '../bot.ts';
import { systemClock } from '../clock.ts';
import { createLogger } from '../log.ts';
import { unpredictableSeeds } from '../seeds.ts';
import { readSettings, type Settings } from '../settings.ts';
import { openStore } from '../store/open.ts';

const USUAL_PORT = 4180;

type Stop = () => Promise<void>;

/** `longtable start`. It runs until it is told to stop, and then finishes what is under way. */
export async function start({ sandbox }: { sandbox?: string }): Promise<void> {
  const settings = readSettings();
  const logger = createLogger(settings.logLevel);
  const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const stop =
    settings.token && sandbox === undefined
      ? await onDiscord(settings.token, settings, logger)
      : await onSandbox(sandbox ?? 'page', settings, logger);
  await signalled;
  await stop();
}

async function onDiscord(token: string, { api, redisUrl, dataFolder }: Settings, logger: Logger): Promise<Stop> {
  const store = await openStore({ redisUrl, folder: dataFolder, namespace: 'bot' });
  try {
    const bot = await startBot({ token, api, store, clock: systemClock, seeds: unpredictableSeeds, logger });
    console.log(`Longtable is running, and keeps its games in ${redisUrl ? 'Redis' : dataFolder}.`);
    console.log(`Invite it to a server: ${bot.inviteUrl}`);
    return () => bot.stop().finally(() => store.close());
  } catch (error) {
    await store.close();
    throw error;
  }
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
