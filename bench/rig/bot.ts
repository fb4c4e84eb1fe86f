import { type ChildProcess, execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import type { Options } from '../../src/sandbox/people/command-line.ts';
import type { Person } from '../../src/sandbox/people/person.ts';
import type { SeenMessage } from '../../src/sandbox/people/seen.ts';
import type { SandboxServer } from '../../src/sandbox/server/server.ts';
import type { Channel } from '../../src/sandbox/world/data.ts';
import type { Interaction } from '../../src/sandbox/world/interactions.ts';
import { isEphemeral } from '../../src/sandbox/world/permissions.ts';
import type { Database } from './rig.ts';

const REST_MS = 10;
const PATIENCE_MS = 60_000;

export interface Timed {
  sentAt: number;
  /** From the interaction's leaving the sandbox until the sandbox has taken in its answer. */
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
    return { ...timing, message: type === InteractionResponseType.ChannelMessageWithSource ? message : undefined };
  }

  /** Gives the time at which it arrives. */
  async nextPublicPicture(channel: Channel): Promise<number> {
    const [time] = await once(this.#publicPictures, channel.id, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return time;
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

/** Lets a bot finish what follows its answer, so that this does not slow the other side's sample. */
export function rest(): Promise<void> {
  return sleep(REST_MS);
}

/** A refusal is quick, so every answer is checked before its time counts. */
export function requireAnswer(timed: Timed, isRight: (message: SeenMessage) => boolean): Timed {
  if (timed.message && isRight(timed.message)) return timed;
  throw new Error(`The bot's answer was ${timed.message ? `"${timed.message.text}"` : 'late'}`);
}

export function hasPicture({ files }: SeenMessage): boolean {
  return files.length === 1;
}
