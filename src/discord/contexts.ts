/** Runs a piece of the bot's work in a transaction, with all that a handler is given. */
import { randomUUID } from 'node:crypto';
import { type Client, GatewayIntentBits } from 'discord.js';
import type { Context } from '../../commands/kit/context.ts';
import type { Task } from '../../commands/kit/feature.ts';
import { profileHere, rememberUser } from '../../commands/waiting/remember.ts';
import { settleWaits } from '../../commands/waiting/settle.ts';
import type { Clock } from '../clock.ts';
import type { Seeds } from '../seeds.ts';
import type { LeasedJob, Store } from '../store/store.ts';
import { type Transacted, Transaction, transact } from '../store/transaction.ts';
import { Accounts, userScope } from '../table/accounts.ts';
import { handleJobs, type JobHandler } from '../table/jobs.ts';
import type { Player } from '../table/schemas.ts';
import { Table } from '../table/table.ts';
import { wordsIn } from '../text/words.ts';
import { ServerDirectory } from './directory.ts';
import type { Interaction } from './interaction.ts';
import { isNotice, Outbox } from './outbox.ts';
import { ServerThreads } from './threads.ts';

/** Who asks, and where. Its id is also the commit's. */
export type Origin = Omit<Interaction, 'token' | 'applicationId' | 'request'> & {
  /** Discord tells a user's language only with an interaction. */
  isLanguageGuessed?: boolean;
};

export interface ContextsOptions {
  client: Client;
  store: Store;
  clock: Clock;
  seeds: Seeds;
  /** Runs, in order, jobs that a commit has leased. */
  runJobs(jobs: LeasedJob[]): void;
}

/** Stands for the user where the bot acts by itself. */
const NOBODY: Player = { userId: '', name: '' };

export class Contexts {
  readonly #options: ContextsOptions;

  constructor(options: ContextsOptions) {
    this.#options = options;
  }

  /** The caller runs the jobs that were taken, once it has answered. */
  commit<Value>(
    origin: Origin,
    work: (context: Context, outbox: Outbox) => Promise<Value>,
  ): Promise<Transacted<Value>> {
    const threads = new ServerThreads(this.#options.client.rest);
    return transact(this.#options.store, { scope: scopeOf(origin), id: origin.id }, async (transaction) => {
      const [context, outbox, tables] = this.#open(origin, transaction, threads);
      const locale = origin.isLanguageGuessed ? undefined : origin.language;
      const profile = origin.user.userId ? await profileHere(context) : undefined;
      context.words = wordsIn(profile?.language ?? locale ?? profile?.locale ?? origin.language);
      const value = await work(context, outbox);
      if (profile) await rememberUser(context, profile, locale);
      await settleWaits(context, tables);
      return value;
    });
  }

  /** For work that has nobody to answer. */
  async carryOut(origin: Origin, work: (context: Context) => Promise<void>): Promise<void> {
    const outcome = await this.commit(origin, work);
    if (!outcome.repeated) this.runJobs(outcome.taken);
  }

  /** Whatever is changed through it is never saved. */
  forReading(origin: Origin): Context {
    const { store, client } = this.#options;
    return this.#open(origin, new Transaction(store, scopeOf(origin)), new ServerThreads(client.rest))[0];
  }

  /** Notices go first, since what a table shows next often follows from them. */
  runJobs(jobs: readonly LeasedJob[]): void {
    this.#options.runJobs(jobs.toSorted((a, b) => Number(isNotice(b)) - Number(isNotice(a))));
  }

  /** For something that is not an interaction: a job, or a message that a user typed. */
  originIn(serverId: string, channelId: string, { id = randomUUID(), user = NOBODY }: Partial<Origin> = {}): Origin {
    const directory = new ServerDirectory(this.#options.client, serverId);
    const place = { parentId: directory.parentOf(channelId), isThread: directory.kindOf(channelId) === 'thread' };
    return {
      id,
      serverId,
      channelId,
      ...place,
      user,
      isManager: false,
      language: 'en',
      isLanguageGuessed: true,
      serverLanguage: 'en',
      missingPermissions: [],
    };
  }

  handlerOf(task: Task): JobHandler {
    return handleJobs(task.kind, (serverId, payload) =>
      this.carryOut(this.originIn(serverId, payload.channelId), (context) => task.run(context, payload)),
    );
  }

  #open(origin: Origin, transaction: Transaction, threads: ServerThreads): [Context, Outbox, Table[]] {
    const {
      id,
      user,
      isManager,
      language,
      serverLanguage,
      serverId,
      channelId,
      parentId,
      isThread,
      missingPermissions,
    } = origin;
    const { client, store, seeds, clock } = this.#options;
    const now = clock.now();
    const directory = new ServerDirectory(client, serverId);
    const outbox = new Outbox(origin, transaction, now);
    const tables: Table[] = [];
    const context: Context = {
      user,
      isManager,
      words: wordsIn(language),
      serverLanguage,
      serverId,
      channelIds: [channelId, ...[parentId, directory.parentOf(parentId)].filter((each) => each !== undefined)],
      isThread,
      missingPermissions,
      readsMessages: client.options.intents.has(GatewayIntentBits.MessageContent),
      directory,
      threads,
      now,
      seeds,
      transaction,
      accounts: new Accounts(store, id),
      async table(where = channelId) {
        const table = await Table.load(transaction, where, now, user.userId || undefined);
        tables.push(table);
        return table;
      },
      post: (...args) => outbox.post(...args),
      rewrite: (...args) => outbox.rewrite(...args),
    };
    return [context, outbox, tables];
  }
}

export function scopeOf({ serverId, user }: Origin): string {
  return serverId ?? userScope(user.userId);
}
