/** The way of an interaction: parse it, run its handler in a transaction, answer, then run the jobs that it left. */
import type { Logger } from 'pino';
import { COMMANDS, PRESS_HANDLERS } from '../../commands/catalogue.ts';
import type { Command } from '../../commands/kit/command.ts';
import type { Context } from '../../commands/kit/context.ts';
import { type Choice, type Message, Refused, type Reply } from '../../commands/kit/message.ts';
import { refusedWithPlay } from '../../commands/match/sitting.ts';
import type { Clock } from '../clock.ts';
import type { Seeds } from '../seeds.ts';
import { DamagedRecord } from '../store/records.ts';
import { type LeasedJob, type Store, StoreUnavailable } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import { isJobOf } from '../table/jobs.ts';
import { Table } from '../table/table.ts';
import type { Worker } from '../table/worker.ts';
import { type Words, wordsIn } from '../text/words.ts';
import { isDiscordsDoing } from './errors.ts';
import { type Interaction, parseInteraction, type Request } from './interaction.ts';
import { noticeJob, POST_NOTICE } from './outbox.ts';
import type { Sender } from './sender.ts';

export interface RouterOptions {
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
    const interaction = parseInteraction(raw);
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
      await this.#delivered(answer.suggest(await this.#suggest(interaction, request)));
      return;
    }
    const { reply, jobs } = await this.#carryOut(interaction, request);
    const isDelivered = await this.#delivered(answer.send(reply));
    for (const job of jobs) {
      if (isDelivered && isJobOf(POST_NOTICE, job)) worker.skip(job);
      else worker.run(job);
    }
  }

  async #carryOut(interaction: Interaction, request: Request): Promise<{ reply: Reply; jobs: LeasedJob[] }> {
    const { store, clock } = this.#options;
    const { id, serverId: scope } = interaction;
    const words = wordsIn(interaction.language);
    try {
      if (!scope) throw new Refused(words.markup('refused-not-in-server'));
      const handle = handlerFor(request);
      if (!handle) throw refusedWithPlay(words, 'refused-unknown-control');

      const outcome = await transact(store, { scope, id }, async (transaction) => {
        const reply = await handle(this.#contextOf(interaction, transaction));
        if (reply.to === 'channel' && transaction.hasChanges) {
          transaction.schedule(noticeJob(interaction, reply.message, clock.now()), { take: true });
        }
        return reply;
      });
      if (outcome.repeated) throw refusedWithPlay(words, 'refused-repeated');
      return { reply: outcome.value, jobs: outcome.taken };
    } catch (error) {
      return { reply: { to: 'user', message: this.#explain(error, words) }, jobs: [] };
    }
  }

  async #suggest(interaction: Interaction, { names, given, option }: Request & { kind: 'suggest' }): Promise<Choice[]> {
    if (!interaction.serverId) return [];
    const context = this.#contextOf(interaction, new Transaction(this.#options.store, interaction.serverId));
    try {
      return (await commandNamed(names)?.suggest?.(context, given, option)) ?? [];
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  #contextOf(interaction: Interaction, transaction: Transaction): Context {
    const { user, language, serverLanguage, missingPermissions, channelId } = interaction;
    const { seeds, clock } = this.#options;
    let table: Promise<Table> | undefined;
    return {
      user,
      words: wordsIn(language),
      serverLanguage,
      missingPermissions,
      seeds,
      table: () => (table ??= Table.load(transaction, channelId, clock.now())),
    };
  }

  #explain(error: unknown, words: Words): Message {
    this.#report(error);
    if (error instanceof Refused) return error.note;
    if (error instanceof StoreUnavailable) return refusedWithPlay(words, `fault-store-${error.outcome}`).note;
    return { lines: [words.markup(error instanceof DamagedRecord ? 'fault-damaged' : 'fault-unexpected')] };
  }

  /** An answer that is lost is given up. The move stands, and the table's jobs still show it. */
  async #delivered(sending: Promise<void>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    }
  }

  #report(error: unknown): void {
    if (error instanceof Refused) return;
    const level = error instanceof StoreUnavailable || isDiscordsDoing(error) ? 'warn' : 'error';
    this.#options.logger[level]({ err: error }, 'An interaction failed');
  }
}

function handlerFor(request: Request): ((context: Context) => Promise<Reply>) | undefined {
  if (request.kind === 'press') {
    return PRESS_HANDLERS.map((handler) => handler.match(request.controlId, request.picked)).find(Boolean);
  }
  const command = commandNamed(request.names);
  return command && ((context) => command.run(context, request.given));
}

function commandNamed([name, subcommand]: string[]): Command | undefined {
  const found = COMMANDS.find((command) => command.name === name);
  return found && 'subcommands' in found ? found.subcommands.find((command) => command.name === subcommand) : found;
}
