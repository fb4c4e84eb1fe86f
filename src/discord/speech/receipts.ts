/** Deletes the private answer to a post once the post has landed, or puts the text there if it was refused. */
import { type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { returnedMessage } from '../../../commands/speech/returned.ts';
import { errandsAt, hostOf, SETTLE_RECEIPT } from '../../campaign/errands.ts';
import { postNumbered } from '../../campaign/posts.ts';
import { findReturned } from '../../campaign/returned-posts.ts';
import { MINUTE } from '../../clock.ts';
import type { LeasedJob } from '../../store/store.ts';
import type { JobHandler } from '../../table/jobs.ts';
import { languageOf, wordsIn } from '../../text/words.ts';
import type { Contexts } from '../contexts.ts';
import { isDiscordsDoing } from '../errors.ts';
import { payloadOf } from '../payload.ts';

const KEPT_MS = MINUTE;

const keySchema = z.object({
  id: z.string(),
  token: z.string(),
  application_id: z.string(),
  locale: z.string().optional(),
});

/** Tokens are kept in memory alone. Without one, all that is lost is that a line of small print stays. */
export class Receipts implements JobHandler {
  readonly name = SETTLE_RECEIPT.name;
  readonly #rest: REST;
  readonly #contexts: Contexts;
  /** By the interaction's id, the oldest first. */
  readonly #keys = new Map<string, z.infer<typeof keySchema> & { until: number }>();

  constructor(rest: REST, contexts: Contexts) {
    this.#rest = rest;
    this.#contexts = contexts;
  }

  remember(interaction: unknown): void {
    const now = Date.now();
    for (const [id, { until }] of this.#keys) {
      if (until > now) break;
      this.#keys.delete(id);
    }
    const key = keySchema.safeParse(interaction).data;
    if (key) this.#keys.set(key.id, { ...key, until: now + KEPT_MS });
  }

  async run({ scope, payload, version }: LeasedJob): Promise<void> {
    // A job's version is the id of the commit that scheduled it, which is its interaction's.
    const key = this.#keys.get(version);
    if (!key) return;
    const source = SETTLE_RECEIPT.schema.parse(JSON.parse(payload));
    const table = await this.#contexts.forReading(this.#contexts.originIn(scope, source.channelId)).table();
    const post = await postNumbered(table, source.postId);
    if (!post?.author) return;
    const returned = await findReturned(table.transaction, post.author.userId, source);
    const queue = await errandsAt(table.transaction, hostOf(table, post));
    if (!returned && queue.some(({ channelId, postId }) => channelId === source.channelId && postId === post.id))
      return;

    const route = Routes.webhookMessage(key.application_id, key.token);
    const message = returned && returnedMessage(returned, wordsIn(languageOf(key.locale)));
    try {
      if (message) await this.#rest.patch(route, { ...(await payloadOf(message)), auth: false });
      else await this.#rest.delete(route, { auth: false });
    } catch (error) {
      // The answer never arrived, or has been dismissed.
      if (!isDiscordsDoing(error)) throw error;
    }
  }
}
