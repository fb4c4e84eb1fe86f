/** The way of an interaction: parse it, run its handler in a transaction, answer, then run the jobs that it left. */
import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Context } from '../../commands/kit/context.ts';
import { type Choice, type Message, Refused, type Reply } from '../../commands/kit/message.ts';
import { refusedWithPlay } from '../../commands/match/sitting.ts';
import type { Clock } from '../clock.ts';
import type { Seeds } from '../seeds.ts';
import { DamagedRecord } from '../store/records.ts';
import { type LeasedJob, type Store, StoreUnavailable } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import { Accounts, userScope } from '../table/accounts.ts';
import { Table } from '../table/table.ts';
import type { Worker } from '../table/worker.ts';
import { type Words, wordsIn } from '../text/words.ts';
import { ServerDirectory } from './directory.ts';
import { isDiscordsDoing } from './errors.ts';
import { commandNamed, handlerFor } from './handlers.ts';
import { type Interaction, parseInteraction, type Request } from './interaction.ts';
import { isCopyOfReply, isNotice, linkedTo, Outbox } from './outbox.ts';
import type { Sender } from './sender.ts';
import type { Download } from './uploads.ts';

export interface RouterOptions {
  client: Client;
  download: Download;
  store: Store;
  clock: Clock;
  seeds: Seeds;
  sender: Sender;
  worker: Worker;
  logger: Logger;
}

export class Router {
  readonly #options: RouterOptions;
  /** The gateway can repeat an interaction. A later repeat is caught by its commit's id. */
  readonly #underWay = new Set<string>();

  constructor(options: RouterOptions) {
    this.#options = options;
  }

  async receive(raw: unknown): Promise<void> {
    const interaction = parseInteraction(raw, this.#options.download);
    if (this.#underWay.has(interaction.id)) return;
    this.#underWay.add(interaction.id);
    try {
      await this.#answer(interaction);
    } finally {
      this.#underWay.delete(interaction.id);
    }
  }

  async #answer(interaction: Interaction): Promise<void> {
    const { sender, worker } = this.#options;
    const { request } = interaction;
    const answer = sender.answer(interaction);
    if (request.kind === 'suggest') {
      await this.#unlessLost(answer.suggest(await this.#suggest(interaction, request)));
      return;
    }
    const { reply, jobs } = await this.#carryOut(interaction);
    const delivery = await this.#unlessLost(answer.send(reply));
    const owed = jobs.filter((job) => !(delivery && isCopyOfReply(job)));
    for (const job of jobs.filter((each) => !owed.includes(each))) worker.skip(job);
    // Notices first, since what a table shows next often follows from them.
    const inOrder = owed.toSorted((a, b) => Number(isNotice(b)) - Number(isNotice(a)));
    worker.run(...inOrder.map((job) => linkedTo(job, delivery?.sent)));
  }

  async #carryOut(interaction: Interaction): Promise<{ reply: Reply; jobs: LeasedJob[] }> {
    const words = wordsIn(interaction.language);
    try {
      const handle = handlerFor(interaction.request);
      if (!handle) throw refusedWithPlay(words, 'refused-unknown-control');

      const commit = { scope: scopeOf(interaction), id: interaction.id };
      const outcome = await transact(this.#options.store, commit, async (transaction) => {
        const { context, outbox } = this.#open(interaction, transaction);
        const reply = await handle(context);
        if (reply.to === 'channel' && transaction.hasChanges) outbox.insure(reply.message);
        return reply;
      });
      if (outcome.repeated) throw refusedWithPlay(words, 'refused-repeated');
      return { reply: outcome.value, jobs: outcome.taken };
    } catch (error) {
      return { reply: { to: 'user', message: this.#explain(error, words) }, jobs: [] };
    }
  }

  async #suggest(interaction: Interaction, { names, given, option }: Request & { kind: 'suggest' }): Promise<Choice[]> {
    const { context } = this.#open(interaction, new Transaction(this.#options.store, scopeOf(interaction)));
    try {
      return (await commandNamed(names)?.suggest?.(context, given, option)) ?? [];
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  #open(interaction: Interaction, transaction: Transaction): { context: Context; outbox: Outbox } {
    const { user, isManager, isThread, serverId, serverLanguage, missingPermissions, channelId, parentId } =
      interaction;
    const { client, store, seeds, clock } = this.#options;
    const now = clock.now();
    const directory = new ServerDirectory(client, serverId);
    const outbox = new Outbox(interaction, transaction, now);
    const context: Context = {
      ...{
        user,
        isManager,
        isThread,
        serverId,
        serverLanguage,
        missingPermissions,
        directory,
        now,
        seeds,
        transaction,
      },
      words: wordsIn(interaction.language),
      channelIds: [channelId, ...[parentId, directory.parentOf(parentId)].filter((id) => id !== undefined)],
      accounts: new Accounts(store, interaction.id),
      table: (id = channelId) => Table.load(transaction, id, now, user.userId),
      post: (...args) => outbox.post(...args),
      rewrite: (...args) => outbox.rewrite(...args),
    };
    return { context, outbox };
  }

  #explain(error: unknown, words: Words): Message {
    this.#report(error);
    if (error instanceof Refused) return error.note;
    if (error instanceof StoreUnavailable) return refusedWithPlay(words, `fault-store-${error.outcome}`).note;
    return { lines: [words.markup(error instanceof DamagedRecord ? 'fault-damaged' : 'fault-unexpected')] };
  }

  /** An answer that is lost is given up. The move stands, and the table's jobs still show it. */
  async #unlessLost<Sent>(sending: Promise<Sent>): Promise<{ sent: Sent } | undefined> {
    try {
      return { sent: await sending };
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  #report(error: unknown): void {
    if (error instanceof Refused) return;
    const level = error instanceof StoreUnavailable || isDiscordsDoing(error) ? 'warn' : 'error';
    this.#options.logger[level]({ err: error }, 'An interaction failed');
  }
}

function scopeOf({ serverId, user }: Interaction): string {
  return serverId ?? userScope(user.userId);
}
