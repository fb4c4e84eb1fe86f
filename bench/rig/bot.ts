import { type ChildProcess, execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import type { Redis } from 'ioredis';
import type { Options } from '../../src/sandbox/people/command-line.ts';
import type { Person } from '../../src/sandbox/people/person.ts';
import type { SeenMessage } from '../../src/sandbox/people/seen.ts';
import type { SandboxServer } from '../../src/sandbox/server/server.ts';
import type { Channel } from '../../src/sandbox/world/data.ts';
import type { Interaction } from '../../src/sandbox/world/interactions.ts';
import { isEphemeral } from '../../src/sandbox/world/permissions.ts';
import type { RedisStore } from '../../src/store/redis.ts';
import { partitionOf, RedisKeys } from '../../src/store/redis-keys.ts';

export const NAMESPACE = 'bot';
const REST_MS = 5;
const PATIENCE_MS = 60_000;

export interface Database {
  url: string;
  redis: Redis;
  /** Longtable's records, to look at or to stock between samples. */
  store: RedisStore;
}

export interface Timed {
  sentAt: number;
  /** From the interaction's leaving the sandbox until the sandbox has taken in its answer. Infinite if that was late. */
  ms: number;
  /** None if the answer was deferred, or never came. */
  message: SeenMessage | undefined;
}

/** A bot's process, and the sandbox through which it is used. */
export class Bot {
  readonly #latest = new Map<string, Omit<Timed, 'message'>>();
  /** Its events are named by channel. */
  readonly #publicPictures = new EventEmitter();

  constructor(
    readonly sandbox: SandboxServer,
    readonly database: Database,
    private readonly child: ChildProcess,
  ) {
    sandbox.interactions.prependListener('close', ({ channelId, openedAt }: Interaction) =>
      this.#latest.set(channelId, { sentAt: openedAt, ms: performance.now() - openedAt }),
    );
    sandbox.world.onChange((change) => {
      if (change.of !== 'message' || change.message.attachments.length === 0 || isEphemeral(change.message)) return;
      this.#publicPictures.emit(change.message.channelId, performance.now());
    });
  }

  /** One at a time in a channel. */
  async time(person: Person, channel: Channel, command: string, options?: Options): Promise<Timed> {
    const { type, message } = await person.run(channel, command, options);
    const timing = this.#latest.get(channel.id);
    if (!timing) throw new Error('The sandbox did not close the interaction');
    const isOnTime = type === InteractionResponseType.ChannelMessageWithSource;
    return isOnTime ? { ...timing, message } : { ...timing, ms: Infinity, message: undefined };
  }

  /** Gives the time at which it arrives. */
  async nextPublicPicture(channel: Channel): Promise<number> {
    const [time] = await once(this.#publicPictures, channel.id, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return time;
  }

  /** Lets the bot finish what follows its answer, so that this does not slow the next sample. */
  async settle(): Promise<void> {
    const [, , leases = ''] = new RedisKeys(NAMESPACE).queue(partitionOf(this.sandbox.chat.home.id));
    do await sleep(REST_MS);
    while (await this.database.redis.exists(leases));
  }

  /** Gives the floor the picture that its canvas is to hold. */
  async hold(png: Buffer): Promise<void> {
    this.child.send(png);
    await once(this.child, 'message');
  }

  residentMegabytes(): number {
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)], { encoding: 'utf8' });
    return (Number(kibibytes) * 1024) / 1e6;
  }
}

/** A refusal is quick, so every answer is checked before its time counts. */
export function requireAnswer(timed: Timed, isRight: (message: SeenMessage) => boolean): Timed {
  if (timed.message && !isRight(timed.message)) throw new Error(`The bot answered "${timed.message.text}"`);
  return timed;
}

export function hasPicture({ files }: SeenMessage): boolean {
  return files.length === 1;
}
