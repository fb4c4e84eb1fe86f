/** One run of chaos: tables are set up in peace, played through faults, left to recover, and then checked. */
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, MINUTE, SECOND } from '../src/clock.ts';
import { holds } from '../src/discord/shards.ts';
import { Stream } from '../src/engine/stream.ts';
import type { Guild } from '../src/sandbox/world/data.ts';
import { isEphemeral } from '../src/sandbox/world/permissions.ts';
import { DamagedRecord } from '../src/store/records.ts';
import { type Job, StoreUnavailable } from '../src/store/store.ts';
import { appliedOnce, delivered, type Evidence, gather, replays } from './checks.ts';
import { type Deed, Hands } from './hands.ts';
import { Havoc } from './havoc.ts';
import { type Host, SHARD_COUNT } from './host.ts';
import { Players } from './players.ts';
import { PlayedTable } from './table.ts';
import { venues } from './venues.ts';

export interface Plan {
  seed: string;
  /** How many have to be acknowledged. */
  actions: number;
  /** Each has a table for every system. In every third, the games are against the computer. */
  servers: number;
  /** How often each of the great faults strikes. */
  rounds: number;
  /** Ends the leases of dead processes, where a full run waits for them to run out. */
  isHurried: boolean;
}

export type Findings = Record<'applied once' | 'replays' | 'delivered' | 'goes on', string[]>;

const DISCORDS_PATIENCE_MS = 3 * SECOND;
/** For the stretches without faults, where a slow machine must not pass for one. */
const CALM_PATIENCE_MS = MINUTE;
const LONGEST_STALL_MS = 5 * MINUTE;
const MOST_TRIES_TO_GO_ON = 40;
/** Of one bot's tables, which take turns. More would only queue, and miss Discord's deadline on a slow machine. */
const AT_ONCE = 3;
const POLL_MS = 100;

export class Trial {
  readonly hands: Hands;
  readonly havoc: Havoc;
  readonly tables: PlayedTable[];
  /** The actions, and not the drafts, panels and challenges that lead to them. */
  readonly acknowledged: Deed[] = [];
  readonly #stalled = new AbortController();
  #deedsCounted = 0;

  constructor(
    readonly host: Host,
    readonly plan: Plan,
  ) {
    this.hands = new Hands(host);
    this.havoc = new Havoc(host, new Stream(`${plan.seed}/havoc`), plan.rounds);
    this.tables = Array.from({ length: plan.servers }, (_, number) => this.#tablesOfServer(number)).flat();
  }

  async play(): Promise<void> {
    const { host, havoc, plan, acknowledged } = this;
    const { deadlines } = host.discord.interactions;
    const stall = setTimeout(() => this.#stalled.abort(new Error('Play has stopped')), LONGEST_STALL_MS);
    try {
      deadlines.callbackMs = CALM_PATIENCE_MS;
      host.startBots('0', '1');
      await Promise.all(host.bots.map((bot) => bot.up(this.#stalled.signal)));
      await Promise.all(this.tables.map(({ venue, players }) => venue.prepare?.(players)));

      deadlines.callbackMs = DISCORDS_PATIENCE_MS;
      havoc.start();
      const playOn = async (waiting: PlayedTable[]): Promise<void> => {
        while (acknowledged.length < plan.actions) {
          this.#stalled.signal.throwIfAborted();
          const table = waiting.shift() as PlayedTable;
          await table.step();
          waiting.push(table);
          for (const deed of this.#newlyAcknowledged()) {
            acknowledged.push(deed);
            stall.refresh();
            havoc.follow(acknowledged.length / plan.actions, acknowledged);
          }
        }
      };
      const lines = host.bots.map((bot) => this.tables.filter(({ players }) => host.botFor(players.server.id) === bot));
      await Promise.all(lines.flatMap((waiting) => Array.from({ length: AT_ONCE }, () => playOn(waiting))));
    } catch (error) {
      this.#stalled.abort(error);
      throw error;
    } finally {
      clearTimeout(stall);
      await havoc.stop();
      deadlines.callbackMs = CALM_PATIENCE_MS;
    }
  }

  /** Stops the bots as a host would, and starts one that holds every shard. Gives their exit statuses. */
  async recover(): Promise<(number | null)[]> {
    const { host, plan } = this;
    await Promise.all(host.bots.map((bot) => bot.up(AbortSignal.timeout(LONGEST_STALL_MS))));
    const statuses = await host.stopBots('SIGTERM');
    await this.#until(async () => (await this.#jobsDue()) !== undefined);
    if (plan.isHurried) await this.#endLeases();
    host.startBots(`0-${SHARD_COUNT - 1}`);
    await this.#settle();
    return statuses;
  }

  /** What is owed is checked first, since a table's next action would make up for it. */
  async check(): Promise<Findings> {
    const findings: Findings = { 'applied once': [], replays: [], delivered: [], 'goes on': [] };
    for (const table of this.tables) {
      const note = (check: keyof Findings, found: string[]): unknown =>
        findings[check].push(...found.map((each) => `#${table.name}: ${each}`));
      const evidence = await this.evidenceAt(table);
      note('applied once', appliedOnce(evidence));
      note('replays', await replays(evidence));
      note('delivered', delivered(evidence));
    }
    const stuck = await Promise.all(this.tables.map(async (table) => ((await this.goesOn(table)) ? [] : [table])));
    findings['goes on'] = stuck.flat().map(({ name }) => `#${name} cannot go on`);
    return findings;
  }

  async evidenceAt(table: PlayedTable): Promise<Evidence> {
    const { world } = this.host.discord;
    const { channel } = table.players;
    const deeds = this.hands.deeds.filter(({ interaction }) => interaction.channelId === channel.id);
    const messages = channel.messageIds.map((id) => world.message(id)).filter((message) => !isEphemeral(message));
    return gather(this.host.store, await table.load(), deeds, messages);
  }

  /** Whether its players, starting again from `/play`, can add an action to a match there. */
  async goesOn(table: PlayedTable): Promise<boolean> {
    table.players.closePanels();
    try {
      const { logLength } = await table.load();
      for (let tries = 0; tries < MOST_TRIES_TO_GO_ON; tries++) {
        await table.advance();
        const added = await (await table.load()).entries(logLength);
        if (added.some((entry) => entry.kind === 'match' && entry.happening.type === 'action')) return true;
      }
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
    }
    return false;
  }

  #tablesOfServer(number: number): PlayedTable[] {
    const { host, hands, plan } = this;
    const server = this.#serverOnShard(number % SHARD_COUNT, `s${number}`);
    return venues({ againstComputer: number % 3 === 2 }).map((venue) => {
      const name = `${venue.gameId}-${number}`;
      const players = new Players(host, hands, server, name, this.#stalled.signal);
      return new PlayedTable(venue, players, host.store, new Stream(`${plan.seed}/${name}`));
    });
  }

  /** A server's id, and so its shard, comes from its name. */
  #serverOnShard(shard: number, name: string): Guild {
    const server = this.host.discord.admin.addGuild(name);
    return holds({ ids: [shard], count: SHARD_COUNT }, server.id) ? server : this.#serverOnShard(shard, `${name}x`);
  }

  #newlyAcknowledged(): Deed[] {
    const recent = this.hands.deeds.slice(this.#deedsCounted);
    this.#deedsCounted += recent.length;
    return recent.filter(({ aim, outcome }) => aim && outcome === 'acknowledged');
  }

  /** If jobs are still due at the end of this, the checks say what is missing. */
  async #settle(): Promise<void> {
    await this.host.bots[0]?.up(AbortSignal.timeout(LONGEST_STALL_MS));
    await this.#until(async () => (await this.#jobsDue())?.length === 0);
  }

  /** Undefined while the store is out of reach. */
  async #jobsDue(): Promise<Job[] | undefined> {
    const due: Job[] = [];
    try {
      const scopes = [...new Set(this.tables.map(({ players }) => players.server.id))];
      for await (const { jobs } of this.host.store.snapshot(scopes))
        due.push(...jobs.filter((job) => job.due <= Date.now()));
      return due;
    } catch (error) {
      if (error instanceof StoreUnavailable) return undefined;
      throw error;
    }
  }

  async #endLeases(): Promise<void> {
    const { store } = this.host;
    const later = Date.now() + HOUR;
    const held = await store.claim(Date.now(), { holder: 'chaos', from: later, until: later + HOUR }, 10_000);
    for (const job of held) await store.release(job, Date.now());
  }

  async #until(isDone: () => Promise<boolean>): Promise<void> {
    const end = Date.now() + LONGEST_STALL_MS;
    for (let pause = POLL_MS; Date.now() < end && !(await isDone()); pause = Math.min(pause * 2, SECOND))
      await sleep(pause);
  }
}
