/** Messages that a commit owes: they are jobs, so they arrive even if the process or the answer is lost. */
import { z } from 'zod';
import { BUTTON_STYLES, type Notice } from '../../commands/kit/message.ts';
import type { LeasedJob, Store } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import { handleJobs, isJobOf, type JobHandler, type JobKind, jobOf } from '../table/jobs.ts';
import { notePosted } from '../table/posted.ts';
import { Markup, md, messageLink } from '../text/markup.ts';
import type { Interaction } from './interaction.ts';
import type { Sender } from './sender.ts';

const buttonSchema = z.object({
  id: z.string(),
  label: z.string(),
  style: z.enum(BUTTON_STYLES).optional(),
  disabled: z.boolean().optional(),
});

const owedSchema = z.object({
  nonce: z.string(),
  key: z.string().optional(),
  channelId: z.string(),
  /** The message to edit, if it is not a new one. */
  messageId: z.string().optional(),
  lines: z.array(z.string()),
  pings: z.array(z.string()).optional(),
  rows: z.array(z.array(buttonSchema)).optional(),
  link: z.object({ channelId: z.string(), messageId: z.string().optional() }).optional(),
});
type Owed = z.infer<typeof owedSchema>;

const NOTICE: JobKind<Owed> = { name: 'notice', schema: owedSchema };
const REPLY = 'reply';

/** What one run of one interaction's handler owes. */
export class Outbox {
  readonly #interaction: Pick<Interaction, 'id' | 'channelId'>;
  readonly #transaction: Transaction;
  readonly #now: number;
  #count = 0;

  constructor(interaction: Pick<Interaction, 'id' | 'channelId'>, transaction: Transaction, now: number) {
    this.#interaction = interaction;
    this.#transaction = transaction;
    this.#now = now;
  }

  post(channelId: string, notice: Notice, { linked = false } = {}): void {
    const link = linked ? { channelId: this.#interaction.channelId } : undefined;
    this.#owe(this.#count++, notice, { channelId, link });
  }

  rewrite(messageId: string, notice: Notice): void {
    this.#owe(this.#count++, notice, { channelId: this.#interaction.channelId, messageId });
  }

  /** A copy of the public reply, to be posted only if that never arrives. */
  insure(reply: Notice): void {
    this.#owe(REPLY, reply, { channelId: this.#interaction.channelId });
  }

  #owe(part: number | string, notice: Notice, place: Pick<Owed, 'channelId' | 'messageId' | 'link'>): void {
    const nonce = `${this.#interaction.id}/${part}`;
    const owed = {
      nonce,
      key: notice.key,
      ...place,
      lines: notice.lines.map(({ source }) => source),
      pings: notice.pings,
      rows: notice.rows,
    };
    this.#transaction.schedule(jobOf(NOTICE, nonce, this.#now, owed), { take: true });
  }
}

export function isNotice(job: LeasedJob): boolean {
  return isJobOf(NOTICE, job);
}

export function isCopyOfReply(job: LeasedJob): boolean {
  return isNotice(job) && job.id.endsWith(`/${REPLY}`);
}

/** Makes a link lead to the reply, whose id was not known at the commit. After a crash it leads to the channel. */
export function linkedTo(job: LeasedJob, messageId: string | undefined): LeasedJob {
  const owed = isNotice(job) ? owedSchema.parse(JSON.parse(job.payload)) : undefined;
  return owed?.link ? { ...job, payload: JSON.stringify({ ...owed, link: { ...owed.link, messageId } }) } : job;
}

export function deliverNotices(store: Store, sender: Sender): JobHandler {
  return handleJobs(NOTICE, async (serverId, { nonce, key, channelId, messageId, lines, link, ...rest }) => {
    const footer = link ? [md`-# ${messageLink(serverId, link.channelId, link.messageId)}`] : [];
    const message = { ...rest, lines: [...lines.map((source) => new Markup(source)), ...footer] };
    if (messageId) return void (await sender.edit(channelId, messageId, message));
    const postedId = await sender.post(channelId, message, nonce);
    if (key) await notePosted(store, serverId, channelId, key, postedId);
  });
}
