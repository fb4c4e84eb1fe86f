import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Bot, BotOptions } from '../bot.ts';
import { SECOND } from '../clock.ts';
import { repeatableSeeds, unpredictableSeeds } from '../seeds.ts';
import { openStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';
import { History } from './history.ts';
import { MovableClock } from './movable-clock.ts';
import type { Admin } from './people/admin.ts';
import type { Chat } from './people/chat.ts';
import { keptPlace, load, lock, type Place, type Saved, save, temporaryPlace } from './place.ts';
import { Problems } from './problems.ts';
import { SandboxServer, type ServerOptions } from './server/server.ts';
import { archiveIdleThreads } from './world/channels.ts';
import { shelfInFolder } from './world/files.ts';

/** Where the clock of a seeded run starts: a Monday, at noon. */
const SEEDED_START = Date.UTC(2026, 0, 5, 12);

/** A script plays weeks in seconds, and rates go by real time. */
const UNLIMITED = { user: Number.MAX_SAFE_INTEGER, server: Number.MAX_SAFE_INTEGER };

export interface SessionOptions extends Pick<ServerOptions, 'port' | 'deadlines' | 'messageContent' | 'shards'> {
  /** Makes the dice, the ids and the date repeat from run to run. */
  seed?: string | undefined;
  /** Keeps the sandbox under this name in `dataFolder`. Without it, everything is deleted on close. */
  sandboxName?: string | undefined;
  dataFolder?: string | undefined;
  redisUrl?: string | undefined;
  logger?: Logger | undefined;
  /** Lets the clock run on in real time. Otherwise only `wait` and `restart` move it. */
  clockRuns?: boolean;
  rates?: BotOptions['rates'];
  /** Another bot than Longtable. */
  startBot?: (options: BotOptions & { api: string }) => Promise<Bot>;
}

type Undo = () => void | Promise<void>;

/** A running sandbox: the stand-in for Discord, a store, the bot, and a clock that can be moved. */
export class Session {
  readonly chat: Chat;
  readonly admin: Admin;
  readonly history: History;
  readonly #problems: Problems;
  #bot: Bot | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  static async start(options: SessionOptions = {}): Promise<Session> {
    const { seed, sandboxName, dataFolder = 'data', redisUrl, clockRuns = false } = options;
    const isKept = sandboxName !== undefined;
    const place = isKept ? keptPlace(dataFolder, sandboxName) : temporaryPlace();
    const held = isKept ? lock(place) : undefined;
    const undos: Undo[] = [held?.release ?? (() => rmSync(place.folder, { recursive: true, force: true }))];
    try {
      const saved = load(place);
      const start = seed === undefined || clockRuns ? Date.now() : SEEDED_START;
      const clock = saved ? MovableClock.resumed(saved.time, clockRuns) : new MovableClock(start, clockRuns);
      const store = await openStore({ ...place, redisUrl });
      undos.push(() => (isKept ? store.close() : store.destroy()));
      const files = shelfInFolder(join(place.folder, 'files'));
      const server = await SandboxServer.start({ ...options, clock, files, data: saved?.world });
      undos.push(() => server.close());
      const session = new Session(server, store, clock, options, { place, saved, undos });
      undos.push(() => session.#stopBot());
      // A killed run may have given out ids that it never saved. Those of a later second cannot be among them.
      session.#moveClockTo(clock.now() + (held?.wasKilled ? SECOND : 0));
      await session.#startBot();
      return session;
    } catch (error) {
      await undoAll(undos);
      throw error;
    }
  }

  private constructor(
    readonly server: SandboxServer,
    readonly store: Store,
    readonly clock: MovableClock,
    private readonly options: SessionOptions,
    private readonly resources: { place: Place; saved: Saved | undefined; undos: Undo[] },
  ) {
    this.chat = server.chat;
    this.admin = server.admin;
    this.history = new History(server.chat, resources.saved?.history ?? []);
    this.#problems = new Problems(server);
  }

  /** Resolves when all that has been set off is done, the jobs that are due included. A kept sandbox is then saved. */
  settle(): Promise<void> {
    return this.#inTurn(() => this.#settle());
  }

  /** Moves the clock, stopping at each job that falls due on the way. */
  wait(ms: number): Promise<void> {
    return this.#inTurn(async () => {
      await this.#settle();
      const end = this.clock.now() + ms;
      for (let reached = Number.NEGATIVE_INFINITY; reached < end; ) {
        const due = (await this.#bot?.nextJobDue()) ?? end;
        // A job that is still due after its stop, such as one that another process holds, must not hold the clock.
        reached = due > reached ? Math.min(due, end) : end;
        this.#moveClockTo(reached);
        await this.#settle();
      }
    });
  }

  /** Stops the bot, lets the downtime pass, and starts a new one on the same store. */
  restart(downtimeMs = 0): Promise<void> {
    return this.#inTurn(async () => {
      await this.#stopBot();
      this.#moveClockTo(this.clock.now() + downtimeMs);
      await this.#startBot();
      await this.#settle();
    });
  }

  /** What the bot has done wrong since the last call: limits broken, answers missing, errors logged. Settle first. */
  takeProblems(): string[] {
    return this.#problems.take();
  }

  close(): Promise<void> {
    return this.#inTurn(() => undoAll(this.resources.undos));
  }

  /** The page's requests can overlap, and a restart must not begin inside a wait. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }

  async #settle(): Promise<void> {
    const { world, gateway, interactions } = this.server;
    archiveIdleThreads(world);
    do {
      await gateway.flush();
      await interactions.allClosed();
      await this.#bot?.idle();
    } while (!gateway.isCaughtUp);
    this.#save();
  }

  #moveClockTo(time: number): void {
    this.clock.moveTo(time);
    archiveIdleThreads(this.server.world);
    this.#save();
  }

  #save(): void {
    if (this.options.sandboxName === undefined) return;
    save(this.resources.place, { time: this.clock.save(), world: this.server.world.data, history: this.history.past });
  }

  async #startBot(): Promise<void> {
    const { seed, logger, rates = UNLIMITED, startBot = (await import('../bot.ts')).startBot } = this.options;
    const { server, store, clock } = this;
    const seeds = seed === undefined ? unpredictableSeeds : repeatableSeeds(seed);
    this.#bot = await startBot({
      token: server.token,
      api: server.api,
      store,
      clock,
      seeds,
      rates,
      logger: this.#problems.watch(logger),
    });
  }

  async #stopBot(): Promise<void> {
    const bot = this.#bot;
    this.#bot = undefined;
    await bot?.stop();
    this.server.gateway.drop('invalidate');
    this.#save();
  }
}

/** Last first, and every one even if another throws. */
async function undoAll(undos: Undo[]): Promise<void> {
  const undo = undos.pop();
  if (!undo) return;
  try {
    await undo();
  } finally {
    await undoAll(undos);
  }
}
