import { EventEmitter, once } from 'node:events';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT_ID } from '../world/ids.ts';
import { wireUser } from '../world/wire.ts';
import type { World } from '../world/world.ts';
import { guildCreate } from './dispatches.ts';
import { GatewaySession } from './gateway-session.ts';
import { applicationFlags, gatewayUrl, type Settings } from './settings.ts';

const HEARTBEAT_MS = 41_250;
const RESUME_PATIENCE_MS = 5000;
const GUILDS_PER_SHARD = 2500;
const DAILY_IDENTIFIES = 1000;

const frameSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export class Gateway {
  readonly sessions = new Set<GatewaySession>();
  readonly #activity = new EventEmitter().setMaxListeners(0);
  #identifies = 0;

  constructor(
    private readonly world: World,
    private readonly settings: Settings,
  ) {}

  /** The answer to `GET /gateway/bot`. */
  describe(): object {
    const remaining = Math.max(0, DAILY_IDENTIFIES - this.#identifies);
    const limit = { total: DAILY_IDENTIFIES, remaining, reset_after: 86_400_000, max_concurrency: 16 };
    return { url: gatewayUrl(this.world), shards: this.settings.shards, session_start_limit: limit };
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      try {
        this.#receive(socket, frameSchema.parse(JSON.parse(String(frame))));
      } catch (error) {
        if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
        socket.close(Close.DecodeError);
      }
    });
    socket.on('pong', (payload) => {
      this.#sessionOn(socket)?.notePong(payload);
      this.#activity.emit('change');
    });
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (session) session.socket = undefined;
      if (session && (code === 1000 || code === 1001)) this.sessions.delete(session);
      this.#activity.emit('change');
    });
    send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  get isCaughtUp(): boolean {
    return [...this.sessions].every((session) => session.isCaughtUp);
  }

  /** Resolves once the bot has read every event. A session that is not resumed in time is forgotten. */
  async flush(): Promise<void> {
    while (!this.isCaughtUp) {
      const behind = [...this.sessions].filter((session) => !session.isCaughtUp);
      for (const session of behind) session.ping();
      await once(this.#activity, 'change', { signal: AbortSignal.timeout(RESUME_PATIENCE_MS) }).catch(() => {
        for (const session of behind) if (!session.socket) this.sessions.delete(session);
      });
    }
  }

  /** Cuts every connection. After `close` or `reconnect` the bot can resume; after `invalidate` it must identify afresh. */
  drop(how: 'close' | 'reconnect' | 'invalidate'): void {
    for (const session of this.sessions) {
      const { socket } = session;
      session.socket = undefined;
      if (how === 'invalidate') this.sessions.delete(session);
      if (how === 'close') socket?.close(Close.UnknownError);
      else if (socket) send(socket, how === 'reconnect' ? Op.Reconnect : Op.InvalidSession, false);
    }
  }

  #sessionOn(socket: WebSocket): GatewaySession | undefined {
    return [...this.sessions].find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof frameSchema>): void {
    const isKnown = this.#sessionOn(socket) !== undefined;
    if (op === Op.Heartbeat) send(socket, Op.HeartbeatAck, null);
    else if (op !== Op.Identify && op !== Op.Resume) {
      if (!isKnown || op !== Op.PresenceUpdate) socket.close(isKnown ? Close.UnknownOpcode : Close.NotAuthenticated);
    } else if (isKnown) socket.close(Close.AlreadyAuthenticated);
    else if (op === Op.Identify) this.#identify(socket, identifySchema.parse(d));
    else this.#resume(socket, resumeSchema.parse(d));
    this.#activity.emit('change');
  }

  #identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identifySchema>): void {
    const session = new GatewaySession(intents, shard);
    const refusal = this.#refusalOf(token, session);
    if (refusal) return void socket.close(refusal);
    const guilds = this.#guildsOf(session);
    this.#identifies++;
    for (const old of this.sessions) if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(old);
    this.sessions.add(session);
    session.socket = socket;
    session.dispatch('READY', {
      v: 10,
      user: wireUser(this.world.user(BOT_ID)),
      application: { id: BOT_ID, flags: applicationFlags(this.settings) },
      session_id: session.id,
      resume_gateway_url: gatewayUrl(this.world),
      shard,
      guilds: guilds.map((id) => ({ id, unavailable: true })),
    });
    if (!(intents & Intent.Guilds)) return;
    for (const id of guilds) session.dispatch('GUILD_CREATE', guildCreate(this.world, this.world.guild(id)));
  }

  #guildsOf(session: GatewaySession): string[] {
    const joined = Object.values(this.world.data.guilds).filter(({ members }) => BOT_ID in members);
    return joined.map(({ id }) => id).filter((id) => session.serves(id));
  }

  #refusalOf(token: string, session: GatewaySession): Close | undefined {
    const [id, count] = session.shard;
    const forbidden =
      Intent.GuildMembers | Intent.GuildPresences | (this.settings.messageContent ? 0 : Intent.MessageContent);
    if (token !== this.settings.token) return Close.AuthenticationFailed;
    if (id < 0 || id >= count) return Close.InvalidShard;
    if (this.#guildsOf(session).length > GUILDS_PER_SHARD) return Close.ShardingRequired;
    return session.intents & forbidden ? Close.DisallowedIntents : undefined;
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resumeSchema>): void {
    if (token !== this.settings.token) return void socket.close(Close.AuthenticationFailed);
    const session = [...this.sessions].find(({ id }) => id === session_id);
    if (!session?.resume(socket, seq)) send(socket, Op.InvalidSession, false);
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}
