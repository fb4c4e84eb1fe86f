/** Works through a channel's errands in order. Progress is saved message by message, so a second run carries on. */
import type { Context } from '../../../commands/kit/context.ts';
import { rollNotice } from '../../../commands/rolls/announce.ts';
import { afterPosting, afterRedrawing, afterRemoving } from '../../../commands/speech/outcomes.ts';
import { type Part, partsOf } from '../../../commands/speech/parts.ts';
import { campaignWithId } from '../../campaign/campaign.ts';
import { portraitOf } from '../../campaign/characters.ts';
import { type Errand, type ErrandOf, errandsAt, type Original, saveErrands } from '../../campaign/errands.ts';
import { addMessage, type Post, postIdOfMessage, postNumbered } from '../../campaign/posts.ts';
import type { Returned } from '../../campaign/returned-posts.ts';
import { rollsNumbered } from '../../campaign/rolls.ts';
import type { Store } from '../../store/store.ts';
import { Transaction } from '../../store/transaction.ts';
import { messageShowing, notePosted } from '../../table/posted.ts';
import { messageLink } from '../../text/markup.ts';
import { wordsIn } from '../../text/words.ts';
import type { Contexts } from '../contexts.ts';
import type { Sender } from '../sender.ts';
import type { Download } from '../uploads.ts';
import { Declined, isRefusal, type Landed, type Outgoing, type PostMessages } from './messages.ts';
import type { Place } from './webhooks.ts';

export interface CourierOptions {
  contexts: Contexts;
  store: Store;
  sender: Sender;
  messages: PostMessages;
  download: Download;
}

/** What an errand leaves to be saved, in the commit that takes it off the queue. */
type Conclusion = (context: Context, post: Post) => Promise<void>;

export class Courier {
  readonly #options: CourierOptions;

  constructor(options: CourierOptions) {
    this.#options = options;
  }

  async run(serverId: string, hostId: string): Promise<void> {
    for (;;) {
      const [errand] = await errandsAt(new Transaction(this.#options.store, serverId), hostId);
      if (!errand) return;
      const place = { serverId, hostId, channelId: errand.channelId };
      const post = await postNumbered(await this.#reading(place).table(), errand.postId);
      const conclude = post && (await this.#carryOut(place, post, errand));
      await this.#commit(place, errand, conclude, (queue) => queue.slice(1));
    }
  }

  #carryOut(place: Place, post: Post, errand: Errand): Promise<Conclusion> {
    if (errand.type === 'post') return this.#post(place, post, errand);
    return errand.type === 'redraw' ? this.#redraw(place, post, errand) : this.#remove(place, post, errand);
  }

  async #post(place: Place, post: Post, errand: ErrandOf<'post'>): Promise<Conclusion> {
    await this.#commit(place, errand, undefined, (queue) => queue.with(0, { ...errand, isBegun: true }));
    const refusal = await refusalOf(() => this.#postParts(place, post, errand));
    await this.#showRolls(place, post);
    return (context, current) => afterPosting(context, current, errand, refusal);
  }

  async #postParts(place: Place, post: Post, errand: ErrandOf<'post'>): Promise<void> {
    const { id, speaker, characterId, messageIds } = post;
    const parts = post.fate === 'deleted' ? [] : partsIn(place, post);
    const portrait = characterId ? await portraitOf(this.#reading(place).transaction, characterId) : undefined;
    for (const [index, part] of [...parts.entries()].slice(messageIds.length)) {
      const files = index === parts.length - 1 ? await this.#filesOf(errand.original) : [];
      const earlier = errand.isBegun && index === messageIds.length ? await this.#unnoted(place, part) : undefined;
      const outgoing = { part, speaker, portrait, files, key: `post/${id}/${index}` };
      const { messageId, webhookId } = earlier ?? (await this.#send(place, outgoing));
      await this.#commit(place, errand, async (context, current) => {
        if (webhookId && current.carrier) current.carrier.webhookIds[messageId] = webhookId;
        addMessage(await context.table(), current, messageId);
      });
    }
  }

  /** A lost answer leaves it unknown whether the message landed, so the channel is looked at before another try. */
  async #send(place: Place, outgoing: Outgoing): Promise<Landed> {
    try {
      return await this.#options.messages.post(place, outgoing);
    } catch (error) {
      const landed = error instanceof Declined ? undefined : await this.#unnoted(place, outgoing.part);
      if (!landed) throw error;
      return landed;
    }
  }

  async #unnoted(place: Place, part: Part): Promise<Landed | undefined> {
    const [newest] = await this.#options.messages.recentLike(place, part);
    const isNoted = newest && (await postIdOfMessage(this.#reading(place).transaction, newest.messageId));
    return isNoted ? undefined : newest;
  }

  async #filesOf(original: Original | undefined): Promise<Outgoing['files']> {
    return Promise.all(
      (original?.files ?? []).map(async ({ name, url, alt }) => {
        const data = await this.#options.download(url);
        if (!data) throw new Declined('forbidden');
        return { name, alt, data };
      }),
    );
  }

  /** Even a refused post's rolls are shown, or a filtered word would be a way to hide them. */
  async #showRolls(place: Place, { rolls, campaignId }: Post): Promise<void> {
    if (rolls.length === 0) return;
    const { sender, store } = this.#options;
    const table = await this.#reading(place).table();
    const words = wordsIn((await campaignWithId(table.transaction, campaignId))?.language ?? 'en');
    try {
      for (const roll of await rollsNumbered(table, rolls)) {
        const { key = '', ...notice } = rollNotice(roll, words);
        if (await messageShowing(table, key)) continue;
        await notePosted(store, place.serverId, place.channelId, key, await sender.post(place.channelId, notice, key));
      }
    } catch (error) {
      // They are still listed by /rolls.
      if (!isRefusal(error)) throw error;
    }
  }

  async #redraw(place: Place, post: Post, errand: ErrandOf<'redraw'>): Promise<Conclusion> {
    if (post.fate === 'deleted' || post.kind !== 'said') return async () => {};
    let shown = 0;
    const refusal = await refusalOf(async () => {
      for (const part of partsIn(place, post)) {
        const messageId = post.messageIds[shown];
        if (messageId) await this.#options.messages.edit(place, landedAs(post, messageId), part);
        shown++;
      }
    });
    // A later edit has an errand of its own, and may need the messages that this one would give up.
    return async (context, current) => {
      if (current.text === post.text) await afterRedrawing(context, current, errand, { shown, refusal });
    };
  }

  async #remove(place: Place, post: Post, { messageIds }: ErrandOf<'remove'>): Promise<Conclusion> {
    const left: string[] = [];
    for (const id of messageIds) if (!(await this.#options.messages.remove(place, landedAs(post, id)))) left.push(id);
    return (context, current) => afterRemoving(context, current, left);
  }

  #reading({ serverId, channelId }: Place): Context {
    const { contexts } = this.#options;
    return contexts.forReading(contexts.originIn(serverId, channelId));
  }

  /** The post is read again, since it may have changed while Discord was being asked. */
  #commit(place: Place, errand: Errand, work?: Conclusion, requeue?: (queue: Errand[]) => Errand[]): Promise<void> {
    const { contexts } = this.#options;
    return contexts.carryOut(contexts.originIn(place.serverId, place.channelId), async (context) => {
      const { transaction } = context;
      if (requeue) saveErrands(transaction, place.hostId, requeue(await errandsAt(transaction, place.hostId)));
      const post = work && (await postNumbered(await context.table(), errand.postId));
      if (post) await work(context, post);
    });
  }
}

function partsIn({ serverId, channelId }: Place, post: Post): Part[] {
  return partsOf(post, post.replyTo ? messageLink(serverId, channelId, post.replyTo) : undefined);
}

function landedAs({ carrier }: Post, messageId: string): Landed {
  return { messageId, webhookId: carrier?.webhookIds[messageId] };
}

async function refusalOf(work: () => Promise<void>): Promise<Returned['reason'] | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Declined) return error.reason;
    throw error;
  }
}
