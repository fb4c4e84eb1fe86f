/** Runs a piece of the bot's work in a transaction, with all that a handler is given. */
import { randomUUID } from 'node:crypto';
import { type Client, GatewayIntentBits } from 'discord.js';
import type { Context } from '../../commands/kit/context.ts';
import type { Task } from '../../commands/kit/feature.ts';
import { enlist } from '../../commands/waiting/absence.ts';
import { profileHere, rememberUser } from '../../commands/waiting/remember.ts';
import { settleWaits } from '../../commands/waiting/settle.ts';
import { LINK } from '../campaign/campaign.ts';
import type { Clock } from '../clock.ts';
import type { Seeds } from '../seeds.ts';
import { type LeasedJob, type Store, StoreUnavailable } from '../store/store.ts';
import { type Transacted, Transaction, transact } from '../store/transaction.ts';
import { Accounts, userScope } from '../table/accounts.ts';
import { handleJobs, type JobHandler } from '../table/jobs.ts';
import type { Player } from '../table/schemas.ts';
import { TABLE, Table } from '../table/table.ts';
import type { Worker } from '../table/worker.ts';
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
  privacyUrl: string | undefined;
  /** Makes a server's channels known to this process. The worker does so for the scope of each job. */
  prepare(serverId: string): Promise<void>;
  worker(): Worker;
}

/** Stands for the user where the bot acts by itself. */
const NOBODY: Player = { userId: '', name: '' };

export class Contexts {
  readonly #options: ContextsOptions;

  constructor(options: ContextsOptions) {
    this.#options = options;
  }

  /** The caller runs the jobs that were taken, once it has answered. */
  async commit<Value>(
    origin: Origin,
    work: (context: Context, outbox: Outbox) => Promise<Value>,
  ): Promise<Transacted<Value>> {
    const threads = new ServerThreads(this.#options.client.rest);
    const accounts = new Accounts(this.#options.store, origin.id);
    const attempt = async (transaction: Transaction): Promise<Value> => {
      const [context, outbox, tables] = this.#open(origin, transaction, threads, accounts);
      transaction.foresee(TABLE, [origin.channelId]);
      transaction.foresee(LINK, context.channelIds);
      const locale = origin.isLanguageGuessed ? undefined : origin.language;
      const profile = origin.user.userId ? await profileHere(context) : undefined;
      context.words = wordsIn(profile?.language ?? locale ?? profile?.locale ?? origin.language);
      const value = await work(context, outbox);
      if (profile) await rememberUser(context, profile, locale);
      // Whoever is named may now be stored here, and has to be able to find that.
      for (const userId of transaction.hasChanges ? origin.namedIds : []) await enlist(context, userId);
      await settleWaits(context, tables);
      return value;
    };
    try {
      return await transact(this.#options.store, { scope: scopeOf(origin), id: origin.id }, attempt);
    } catch (error) {
      // An account is changed in a commit of its own, which may have gone through.
      throw error instanceof StoreUnavailable && accounts.hasChanges
        ? new StoreUnavailable('unknown', error.cause)
        : error;
    }
  }

  /** For work that has nobody to answer. */
  async carryOut(origin: Origin, work: (context: Context) => Promise<void>): Promise<void> {
    const outcome = await this.commit(origin, work);
    if (!outcome.repeated) this.runJobs(outcome.taken);
  }

  /** For a job's work in any server. It resolves once all that the work set off has been done too. */
  async visit(serverId: string, work: (context: Context) => Promise<void>): Promise<void> {
    await this.#options.prepare(serverId);
    const outcome = await this.commit(this.originIn(serverId, ''), work);
    if (!outcome.repeated) await this.#options.worker().runToEnd(noticesFirst(outcome.taken));
  }

  /** Whatever is changed through it is never saved. */
  forReading(origin: Origin): Context {
    const { store, client } = this.#options;
    const transaction = new Transaction(store, scopeOf(origin));
    return this.#open(origin, transaction, new ServerThreads(client.rest), new Accounts(store))[0];
  }

  runJobs(jobs: readonly LeasedJob[]): void {
    this.#options.worker().run(...noticesFirst(jobs));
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
      namedIds: [],
    };
  }

  handlerOf(task: Task): JobHandler {
    return handleJobs(task.kind, (serverId, payload) =>
      this.carryOut(this.originIn(serverId, payload.channelId), (context) => task.run(context, payload)),
    );
  }

  #open(
    origin: Origin,
    transaction: Transaction,
    threads: ServerThreads,
    accounts: Accounts,
  ): [Context, Outbox, Table[]] {
    const { user, isManager, language, serverLanguage, serverId, channelId, parentId, isThread, missingPermissions } =
      origin;
    const { client, seeds, clock, privacyUrl } = this.#options;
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
      privacyUrl,
      directory,
      threads,
      now,
      seeds,
      transaction,
      accounts,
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

/** What a table shows next often follows from them. */
function noticesFirst(jobs: readonly LeasedJob[]): LeasedJob[] {
  return jobs.toSorted((a, b) => Number(isNotice(b)) - Number(isNotice(a)));
}

export function scopeOf({ serverId, user }: Origin): string {
  return serverId ?? userScope(user.userId);
}
