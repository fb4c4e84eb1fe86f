/** The way of an interaction: parse it, run its handler in a transaction, answer, then run the jobs that it left. */
import type { Logger } from 'pino';
import { type Choice, type Message, Refused, type Reply } from '../../commands/kit/message.ts';
import { proseIn, withProse } from '../../commands/kit/prose.ts';
import { refusedWithPlay } from '../../commands/match/sitting.ts';
import { profileHere } from '../../commands/waiting/remember.ts';
import { type InteractionOutcome, type Meter, secondsSince } from '../meter.ts';
import { DamagedRecord } from '../store/records.ts';
import { type LeasedJob, type Store, StoreUnavailable } from '../store/store.ts';
import { notePosted } from '../table/posted.ts';
import type { Worker } from '../table/worker.ts';
import { type Words, wordsIn } from '../text/words.ts';
import { type Admission, TooFast } from './admission.ts';
import { ChosenLanguages } from './chosen-languages.ts';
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
  meter: Meter;
  admission: Admission;
}

interface Carried {
  reply: Reply;
  jobs: LeasedJob[];
  outcome: InteractionOutcome;
}

export class Router {
  readonly #options: RouterOptions;
  /** The gateway can repeat an interaction. A later repeat is caught by its commit's id. */
  readonly #underWay = new Set<string>();
  readonly #languages = new ChosenLanguages();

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
    const { sender, worker, contexts, store, meter } = this.#options;
    const start = performance.now();
    const { request } = interaction;
    const answer = sender.answer(interaction);
    if (request.kind === 'suggest') {
      const delivery = await this.#unlessLost(interaction, answer.suggest(await this.#suggest(interaction, request)));
      return meter.interaction(request.kind, delivery ? 'done' : 'answer-lost', secondsSince(start));
    }
    const { reply, jobs, outcome } = await this.#carryOut(interaction);
    const delivery = await this.#unlessLost(interaction, answer.send(reply));
    meter.interaction(request.kind, delivery ? outcome : 'answer-lost', secondsSince(start));
    const spared = jobs.filter((job) => delivery && isCopyOfReply(job));
    for (const job of spared) worker.skip(job);
    contexts.runJobs(jobs.filter((job) => !spared.includes(job)).map((job) => linkedTo(job, delivery?.sent)));

    const key = reply.to === 'channel' ? reply.message.key : undefined;
    if (key && delivery?.sent)
      await this.#unlessLost(
        interaction,
        notePosted(store, scopeOf(interaction), interaction.channelId, key, delivery.sent),
      );
  }

  async #carryOut(interaction: Interaction): Promise<Carried> {
    const words = (): Words => wordsIn(this.#languages.of(interaction));
    try {
      const outcome = await this.#inTurn(interaction, () =>
        this.#options.contexts.commit(interaction, async (context, outbox) => {
          this.#languages.note(interaction, context.words.language);
          const handle = handlerFor(interaction.request);
          if (!handle) throw refusedWithPlay(context.words, 'refused-unknown-control');
          const reply = await handle(context);
          if (reply.to === 'channel' && context.transaction.hasChanges) outbox.insure(reply.message);
          return reply;
        }),
      );
      if (outcome.repeated) throw refusedWithPlay(words(), 'refused-repeated');
      return { reply: outcome.value, jobs: outcome.taken, outcome: 'done' };
    } catch (error) {
      this.#report(interaction, error);
      const [outcome, note] = explain(error, words());
      const message = withProse(note, proseOf(interaction.request));
      return { reply: { to: 'user', message }, jobs: [], outcome };
    }
  }

  async #suggest(interaction: Interaction, { names, given, option }: Request & { kind: 'suggest' }): Promise<Choice[]> {
    const context = this.#options.contexts.forReading(interaction);
    try {
      return await this.#inTurn(interaction, async () => {
        context.words = wordsIn((await profileHere(context)).language ?? interaction.language);
        return (await commandNamed(names)?.suggest?.(context, given, option)) ?? [];
      });
    } catch (error) {
      this.#report(interaction, error);
      return [];
    }
  }

  #inTurn<Value>({ user, serverId }: Interaction, work: () => Promise<Value>): Promise<Value> {
    return this.#options.admission.admit(user.userId, serverId, work);
  }

  /** An answer that is lost is given up. The move stands, and the table's jobs still show it. */
  async #unlessLost<Sent>(interaction: Interaction, sending: Promise<Sent>): Promise<{ sent: Sent } | undefined> {
    try {
      return { sent: await sending };
    } catch (error) {
      this.#report(interaction, error);
      return undefined;
    }
  }

  #report({ serverId, channelId, request }: Interaction, error: unknown): void {
    if (error instanceof Refused || error instanceof TooFast) return;
    const level = error instanceof StoreUnavailable || isDiscordsDoing(error) ? 'warn' : 'error';
    const about = { server: serverId, channel: serverId && channelId, request: nameOf(request) };
    this.#options.logger[level]({ err: error, ...about }, 'An interaction failed');
  }
}

function explain(error: unknown, words: Words): [InteractionOutcome, Message] {
  const saying = (text: string): Message => ({ lines: [words.markup(text)] });
  if (error instanceof Refused) return ['refused', error.note];
  if (error instanceof TooFast) return ['limited', saying(`limit-${error.who}`)];
  if (error instanceof DamagedRecord) return ['damaged', saying('fault-damaged')];
  if (error instanceof StoreUnavailable)
    return ['store-down', refusedWithPlay(words, `fault-store-${error.outcome}`).note];
  return ['failed', saying('fault-unexpected')];
}

/** Without its arguments, which may be a secret choice. */
function nameOf(request: Request): string {
  if (request.kind === 'press') return request.controlId.replace(/:.*/s, '');
  return request.kind === 'message-command' ? request.name : `/${request.names.join(' ')}`;
}

/** Neither a refusal nor a fault of ours may cost anyone what they wrote. */
function proseOf(request: Request): string {
  if (request.kind === 'message-command') return '';
  return proseIn(request.kind === 'press' ? request.press.given : request.given);
}
