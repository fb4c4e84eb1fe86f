import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';

/** How many events a session keeps for a RESUME. */
const REPLAYABLE = 1000;

/** One IDENTIFY's stream of events, which outlives its socket. */
export class GatewaySession {
  readonly id = randomUUID();
  socket: WebSocket | undefined;
  #sequence = 0;
  #delivered = 0;
  readonly #frames: string[] = [];

  constructor(
    readonly intents: number,
    readonly shard: readonly [id: number, count: number],
  ) {}

  /** Direct messages, which have no guild, go to shard 0. */
  serves(guildId = '0'): boolean {
    const [id, count] = this.shard;
    return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    if (this.#frames.push(frame) > REPLAYABLE) this.#frames.shift();
    this.socket?.send(frame);
  }

  /** False if some of the events after `sequence` are no longer kept. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#frames.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#frames.slice(this.#frames.length - missed)) socket.send(frame);
    this.dispatch('RESUMED', {});
    return true;
  }

  get isCaughtUp(): boolean {
    return this.#delivered === this.#sequence;
  }

  /**
   * Asks the client to confirm what it has read. This is a WebSocket ping and not a heartbeat request, because
   * discord.js reconnects if its own heartbeat falls due while a requested one awaits its acknowledgement.
   */
  ping(): void {
    this.socket?.ping(String(this.#sequence));
  }

  notePong(payload: Buffer): void {
    this.#delivered = Math.max(this.#delivered, Number(payload.toString()) || 0);
  }
}
