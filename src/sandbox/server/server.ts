import { randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { type Clock, MINUTE, SECOND, systemClock } from '../../clock.ts';
import { Admin } from '../people/admin.ts';
import { Chat } from '../people/chat.ts';
import { emptyWorld, type WorldData } from '../world/data.ts';
import type { FileShelf } from '../world/files.ts';
import { type Deadlines, Interactions } from '../world/interactions.ts';
import { wireInteraction } from '../world/wire.ts';
import { World } from '../world/world.ts';
import { Api } from './api.ts';
import { dispatchChange } from './dispatches.ts';
import { Faults } from './faults.ts';
import { Gateway } from './gateway.ts';
import { Listener } from './listener.ts';
import { loadOpenApiCheck, type OpenApiCheck } from './openapi.ts';
import { RateLimits } from './rate-limits.ts';
import type { Settings } from './settings.ts';

export interface ServerOptions extends Partial<Settings> {
  /** Any free port unless given. */
  port?: number | undefined;
  clock?: Clock;
  /** A world that was saved, and the shelf that holds its files. */
  data?: WorldData | undefined;
  files?: FileShelf;
  deadlines?: Partial<Deadlines>;
  /** The file that DISCORD_OPENAPI names, unless given. An empty path turns the check off. */
  openApiFile?: string;
}

/** A stand-in for Discord, on loopback. */
export class SandboxServer {
  readonly world: World;
  /** What people see and do. */
  readonly chat: Chat;
  /** What a server's manager, or Discord itself, can change. */
  readonly admin: Admin;
  readonly faults: Faults;
  readonly rateLimits = new RateLimits();
  readonly gateway: Gateway;
  readonly token: string;
  readonly violations: Api['violations'];
  readonly requests: Api['requests'];
  readonly interactions: Interactions;
  readonly #listener: Listener;

  static async start(options: ServerOptions = {}): Promise<SandboxServer> {
    const { openApiFile = process.env.DISCORD_OPENAPI, port = 0 } = options;
    const server = new SandboxServer(options, openApiFile ? await loadOpenApiCheck(openApiFile) : undefined);
    await server.#listener.listen(port);
    return server;
  }

  private constructor(options: ServerOptions, checkOpenApi: OpenApiCheck | undefined) {
    const { data = emptyWorld(), clock = systemClock, files = new Map(), messageContent = true, shards = 1 } = options;
    this.token = options.token ?? `sandbox.${randomBytes(18).toString('base64url')}`;
    const settings = { token: this.token, messageContent, shards };
    const world = new World(data, clock, files);
    const interactions = new Interactions(world, {
      callbackMs: 3 * SECOND,
      tokenMs: 15 * MINUTE,
      ...options.deadlines,
    });
    const gateway = new Gateway(world, settings);
    this.world = world;
    this.interactions = interactions;
    this.gateway = gateway;
    this.faults = new Faults(gateway);
    this.chat = new Chat(world, interactions);
    this.admin = new Admin(world, this.chat);
    const api = new Api({ world, interactions, gateway, settings }, this.faults, this.rateLimits, checkOpenApi);
    this.violations = api.violations;
    this.requests = api.requests;
    this.#listener = new Listener(world, api, gateway);
    this.#feedGateway();
  }

  /** Such as `http://127.0.0.1:4321`. */
  get url(): string {
    return this.world.origin;
  }

  /** For discord.js's `rest: { api }`. */
  get api(): string {
    return `${this.url}/api`;
  }

  /** How often the bot has registered its commands. */
  get commandPuts(): number {
    return this.world.data.counts.commandPuts;
  }

  /** Serves every path but `/api/v10/…` and `/attachments/…` with this listener. */
  servePage(page: RequestListener): void {
    this.#listener.page = page;
  }

  async close(): Promise<void> {
    this.interactions.abandonAll();
    await this.#listener.close();
  }

  #feedGateway(): void {
    const { world, gateway } = this;
    world.onChange((change) => dispatchChange(world, gateway.sessions, change));
    this.interactions.on('open', (interaction) => {
      const payload = wireInteraction(world, interaction);
      const isRepeated = this.faults.takeRepeat();
      for (const session of gateway.sessions) {
        if (!session.serves(world.channel(interaction.channelId).guildId)) continue;
        session.dispatch('INTERACTION_CREATE', payload);
        if (isRepeated) session.dispatch('INTERACTION_CREATE', payload);
      }
    });
  }
}
