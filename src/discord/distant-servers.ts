/**
 * Any process may claim a server's job, but the gateway tells only one of them of that server's channels and
 * permissions. The others ask Discord first, and put its answers where the gateway would have.
 */
import type { Client, Guild } from 'discord.js';
import { type Clock, SECOND } from '../clock.ts';
import { isUserScope } from '../table/accounts.ts';
import { isUnreachable } from './errors.ts';
import { holds, type Shards } from './shards.ts';

/** Who may read a channel decides what a message may name, so an answer serves only the jobs that come together. */
const FRESH_MS = 5 * SECOND;
const MOST_KEPT = 200;

export class DistantServers {
  /** The oldest first. */
  readonly #asked = new Map<string, { at: number; answered: Promise<void> }>();

  constructor(
    private readonly client: Client,
    private readonly shards: Shards | undefined,
    private readonly clock: Clock,
  ) {}

  async learnOf(scope: string): Promise<void> {
    if (isUserScope(scope) || holds(this.shards, scope)) return;
    const at = this.clock.now();
    const known = this.#asked.get(scope);
    if (known && at - known.at < FRESH_MS) return known.answered;

    const answered = this.#ask(scope);
    this.#asked.delete(scope);
    this.#asked.set(scope, { at, answered });
    for (const serverId of this.#asked.keys()) {
      if (this.#asked.size <= MOST_KEPT) break;
      this.#forget(serverId);
    }
    await answered;
  }

  async #ask(serverId: string): Promise<void> {
    try {
      const guild = await this.client.guilds.fetch({ guild: serverId, force: true, withCounts: false });
      const [channels] = await Promise.all([guild.channels.fetch(), guild.members.fetchMe({ force: true })]);
      const { threads } = await guild.channels.fetchActiveThreads();
      this.#dropChannels(guild, (id) => !channels.has(id) && !threads.has(id));
    } catch (error) {
      this.#asked.delete(serverId);
      if (!isUnreachable(error)) throw error;
      // The bot has been removed, and the process that holds the shard knows nothing of the server either.
      this.#forget(serverId);
    }
  }

  #forget(serverId: string): void {
    const guild = this.client.guilds.cache.get(serverId);
    if (guild) this.#dropChannels(guild, () => true);
    this.client.guilds.cache.delete(serverId);
    this.#asked.delete(serverId);
  }

  #dropChannels({ channels }: Guild, isGone: (id: string) => boolean): void {
    for (const id of [...channels.cache.keys()].filter(isGone)) {
      channels.cache.delete(id);
      this.client.channels.cache.delete(id);
    }
  }
}
