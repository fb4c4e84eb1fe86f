/** The way of an interaction: parse it, run its handler in a transaction, answer, then run the jobs that it left. */
import type { Logger } from 'pino';
import { type Choice, type Message, Refused, type Reply } from '../../commands/kit/message.ts';
import { refusedWithPlay } from '../../commands/match/sitting.ts';
import { withText, writtenIn } from '../../commands/speech/editor.ts';
import { DamagedRecord } from '../store/records.ts';
import { type LeasedJob, type Store, StoreUnavailable } from '../store/store.ts';
import { notePosted } from '../table/posted.ts';
import type { Worker } from '../table/worker.ts';
import { type Words, wordsIn } from '../text/words.ts';
import { type Contexts, scopeOf } from './contexts.ts';
import { isDiscordsDoing } from './errors.ts';
import { commandNamed, handlerFor } from './handlers.ts';
import { type Interaction, parseInteraction, type Request } from './interaction.ts';
import { isCopyOfReply, linkedTo } from './outbox.ts';
import type { Sender } from './sender.ts';
import type { Download } from './uploads.ts';

export interface RouterOptions {
  contexts: Contexts;
  download: Download;
  store: Store;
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
    const { sender, worker, contexts, store } = this.#options;
    const { request } = interaction;
    const answer = sender.answer(interaction);
    if (request.kind === 'suggest') {
      await this.#unlessLost(answer.suggest(await this.#suggest(interaction, request)));
      return;
    }
    const { reply, jobs } = await this.#carryOut(interaction);
    const delivery = await this.#unlessLost(answer.send(reply));
    const spared = jobs.filter((job) => delivery && isCopyOfReply(job));
    for (const job of spared) worker.skip(job);
    contexts.runJobs(jobs.filter((job) => !spared.includes(job)).map((job) => linkedTo(job, delivery?.sent)));

    const key = reply.to === 'channel' ? reply.message.key : undefined;
    if (key && delivery?.sent)
      await this.#unlessLost(notePosted(store, scopeOf(interaction), interaction.channelId, key, delivery.sent));
  }

  async #carryOut(interaction: Interaction): Promise<{ reply: Reply; jobs: LeasedJob[] }> {
    const words = wordsIn(interaction.language);
    try {
      const handle = handlerFor(interaction.request);
      if (!handle) throw refusedWithPlay(words, 'refused-unknown-control');

      const outcome = await this.#options.contexts.commit(interaction, async (context, outbox) => {
        const reply = await handle(context);
        if (reply.to === 'channel' && context.transaction.hasChanges) outbox.insure(reply.message);
        return reply;
      });
      if (outcome.repeated) throw refusedWithPlay(words, 'refused-repeated');
      return { reply: outcome.value, jobs: outcome.taken };
    } catch (error) {
      const note = this.#explain(error, words);
      const message = error instanceof Refused ? note : withWhatWasWritten(note, interaction.request);
      return { reply: { to: 'user', message }, jobs: [] };
    }
  }

  async #suggest(interaction: Interaction, { names, given, option }: Request & { kind: 'suggest' }): Promise<Choice[]> {
    const context = this.#options.contexts.forReading(interaction);
    try {
      return (await commandNamed(names)?.suggest?.(context, given, option)) ?? [];
    } catch (error) {
      this.#report(error);
      return [];
    }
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

/** A fault of ours must not cost anyone a post. */
function withWhatWasWritten(note: Message, request: Request): Message {
  if (request.kind === 'message-command') return note;
  const { given } = request.kind === 'press' ? request.press : request;
  return typeof given.values.text === 'string' ? withText(note, writtenIn(given)) : note;
}
