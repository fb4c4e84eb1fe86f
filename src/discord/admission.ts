/** Keeps one busy user or server from taking the whole process. It goes by real time, and counts in memory. */
import { MINUTE } from '../clock.ts';
import { StoreUnavailable } from '../store/store.ts';

/** Requests a minute. A whole minute's worth may come at once. */
export interface Rates {
  user: number;
  server: number;
}

export const USUAL_RATES: Rates = { user: 600, server: 6000 };
const ROOM = { user: { running: 4, waiting: 100 }, server: { running: 16, waiting: 1000 } };

export class TooFast extends Error {
  constructor(readonly who: keyof Rates) {
    super('Too many requests');
  }
}

export class Admission {
  readonly #users: Gate;
  readonly #servers: Gate;

  constructor({ user, server }: Rates) {
    this.#users = new Gate('user', user);
    this.#servers = new Gate('server', server);
  }

  /** Does the work in its turn. What a user is refused costs their server nothing. */
  admit<Value>(userId: string, serverId: string | undefined, work: () => Promise<Value>): Promise<Value> {
    return this.#users.pass(userId, serverId ? () => this.#servers.pass(serverId, work) : work);
  }
}

interface Visitor {
  /** How much of the rate is used up. It drains away evenly. */
  spent: number;
  at: number;
  running: number;
  waiting: { resolve(): void; reject(error: unknown): void }[];
}

class Gate {
  /** The least recently seen first. */
  readonly #visitors = new Map<string, Visitor>();

  constructor(
    private readonly who: keyof Rates,
    private readonly rate: number,
  ) {}

  async pass<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    const visitor = this.#meet(id);
    const room = ROOM[this.who];
    if (visitor.spent + 1 > this.rate || visitor.waiting.length >= room.waiting) throw new TooFast(this.who);
    visitor.spent++;
    if (visitor.running < room.running) visitor.running++;
    else await new Promise<void>((resolve, reject) => visitor.waiting.push({ resolve, reject }));
    try {
      return await work();
    } catch (error) {
      // Those in line are told now, and not each after a timeout of its own.
      if (error instanceof StoreUnavailable) {
        for (const { reject } of visitor.waiting.splice(0)) reject(new StoreUnavailable('unchanged', error.cause));
      }
      throw error;
    } finally {
      const next = visitor.waiting.shift();
      if (next) next.resolve();
      else visitor.running--;
    }
  }

  #meet(id: string): Visitor {
    const now = performance.now();
    for (const [oldId, { at, running }] of this.#visitors) {
      if (now - at < MINUTE) break;
      if (running === 0) this.#visitors.delete(oldId);
    }
    const visitor = this.#visitors.get(id) ?? { spent: 0, at: now, running: 0, waiting: [] };
    visitor.spent = Math.max(0, visitor.spent - ((now - visitor.at) / MINUTE) * this.rate);
    visitor.at = now;
    this.#visitors.delete(id);
    this.#visitors.set(id, visitor);
    return visitor;
  }
}
