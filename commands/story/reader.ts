/** Turns a stretch of a log into passages for one person. Recaps and exports know the story only through this. */
import { z } from 'zod';
import { askWithId } from '../../src/campaign/asks.ts';
import { type Campaign, campaignWithId, isGm } from '../../src/campaign/campaign.ts';
import { type Post, postsNumbered } from '../../src/campaign/posts.ts';
import { rollsNumbered } from '../../src/campaign/rolls.ts';
import type { LogEntry, StoryEntry } from '../../src/table/log.ts';
import type { Player } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import { joined, literal, Markup, messageLink } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { sittingAt } from '../match/sitting.ts';
import { readerOf } from '../rolls/announce.ts';
import { termsText } from '../rolls/ask-card.ts';
import { rollLines } from '../rolls/describe.ts';
import { matchPassages, matchTitle } from './match-passages.ts';
import type { Passage, Step, Stretch } from './passage.ts';
import { isBackstage } from './stretches.ts';

/** How many entries are fetched at once. */
const BATCH = 25;
/** How far on to look for an undo. One that comes later is still told, but what it undid is not struck through. */
const LOOK_AHEAD = 50;

const toldSchema = z.discriminatedUnion('topic', [
  z.object({ topic: z.enum(['post', 'roll', 'ask']), data: z.int() }),
  z.object({ topic: z.literal('notice'), data: z.string() }),
  z.object({ topic: z.literal('ruling'), data: z.object({ source: z.string() }) }),
  z.object({ topic: z.literal('side-match'), data: z.object({ channelId: z.string(), matchId: z.int() }) }),
]);

export class StoryReader {
  readonly #context: Context;
  readonly #campaign: Campaign | undefined;
  readonly #names = new Map<string, string>();

  constructor(context: Context, campaign: Campaign | undefined) {
    this.#context = context;
    this.#campaign = campaign;
    this.#meet([context.user, ...(campaign?.gms ?? []), ...(campaign?.players ?? [])]);
  }

  /** Knows the campaign's people, and whoever has taken part in what was read so far. */
  nameOf(userId: string): string {
    return this.#names.get(userId) ?? this.#context.words.text('story-someone');
  }

  /** A step for every entry. It fetches only as far as it is asked to go. */
  async *read(stretch: Stretch): AsyncGenerator<Step> {
    const table = await this.#context.table(stretch.channelId);
    for (let first = stretch.first; first < stretch.end; first += BATCH) {
      const entries = await table.entries(first, Math.min(first + BATCH, stretch.end));
      const undone = entries.some(({ kind }) => kind === 'match') ? await undoneFrom(first, table, stretch) : [];
      yield* await Promise.all(
        entries.map(async (entry) => ({
          entry: entry.number,
          at: entry.at,
          passages: await this.#passagesOf(entry, table, stretch, undone),
        })),
      );
    }
  }

  async #passagesOf(entry: LogEntry, table: Table, stretch: Stretch, undone: number[]): Promise<Passage[]> {
    const { only } = stretch;
    if (entry.kind === 'story') return only ? [] : this.#story(entry, table, stretch);
    if (only && (entry.matchId !== only.matchId || entry.at > only.until)) return [];
    const sitting = await sittingAt(table, entry.matchId);
    this.#meet(sitting.match.seats.map((seat) => sitting.match.place(seat).player));
    return matchPassages(this.#context, sitting, entry, undone.includes(entry.number));
  }

  async #story(entry: StoryEntry, table: Table, stretch: Stretch): Promise<Passage[]> {
    const told = toldSchema.safeParse(entry).data;
    switch (told?.topic) {
      case 'post':
        return this.#post(table, told.data);
      case 'roll':
        return this.#roll(table, told.data);
      case 'ask':
        return this.#ask(table, told.data);
      case 'notice':
        return [{ kind: 'aside', text: new Markup(told.data) }];
      case 'ruling':
        return [{ kind: 'aside', text: new Markup(told.data.source), postedAs: `ruling/${entry.number}` }];
      case 'side-match':
        return this.#sideMatch(told.data, stretch.isCutShort ? await lastTimeIn(table, stretch) : Infinity);
      default:
        return [];
    }
  }

  async #post(table: Table, id: number): Promise<Passage[]> {
    const { words, serverId } = this.#context;
    const [post] = await postsNumbered(table, [id]);
    if (!post || post.fate === 'deleted' || post.fate === 'undone' || !(await this.#mayHear(post))) return [];
    const { speaker, characterId, isNarration = false, text, author, toUserId = '' } = post;
    const [messageId] = post.messageIds;
    if (author) this.#meet([author]);
    const whisper = post.kind === 'whisper' ? words.text('story-whisper', { name: this.nameOf(toUserId) }) : undefined;
    const url = serverId && messageId ? messageLink(serverId, table.channelId, messageId).source : undefined;
    return [{ kind: 'speech', speaker, characterId, isNarration, whisper, text, url }];
  }

  async #mayHear({ kind, author, toUserId, campaignId }: Post): Promise<boolean> {
    const { userId } = this.#context.user;
    return kind !== 'whisper' || userId === author?.userId || userId === toUserId || this.#isGmOf(campaignId);
  }

  async #roll(table: Table, number: number): Promise<Passage[]> {
    const [roll] = await rollsNumbered(table, [number]);
    if (!roll) return [];
    const lines = rollLines(roll, await readerOf(this.#context, roll));
    return [{ kind: 'aside', text: joined(lines, '\n'), postedAs: `roll/${number}` }];
  }

  /** Its answers are rolls, with entries of their own. */
  async #ask(table: Table, id: number): Promise<Passage[]> {
    const { words } = this.#context;
    const ask = await askWithId(table, id);
    if (!ask) return [];
    const call = words.markup('story-ask', {
      names: words.list(ask.called.map(({ name }) => name)),
      test: termsText(ask, words, { isGm: await this.#isGmOf(ask.campaignId) }),
    });
    const told: Passage[] = ask.text
      ? [{ kind: 'speech', speaker: this.nameOf(ask.gmId), isNarration: true, text: literal(ask.text).source }]
      : [];
    return [...told, { kind: 'aside', text: call }];
  }

  async #sideMatch({ channelId, matchId }: { channelId: string; matchId: number }, until: number): Promise<Passage[]> {
    if (isBackstage(this.#context, this.#campaign, channelId)) return [];
    const sitting = await sittingAt(await this.#context.table(channelId), matchId);
    const stretch = { channelId, first: 0, end: sitting.match.lastEntry + 1, only: { matchId, until } };
    return [{ kind: 'side-match', title: matchTitle(sitting, this.#context.words), stretch }];
  }

  /** A thing's GMs are those of the campaign that it was made in, whoever has the channel now. */
  async #isGmOf(campaignId: number): Promise<boolean> {
    return isGm(await campaignWithId(this.#context.transaction, campaignId), this.#context.user.userId);
  }

  #meet(people: readonly Player[]): void {
    for (const { userId, name } of people) if (!this.#names.has(userId)) this.#names.set(userId, name);
  }
}

export async function lastTimeIn(table: Table, { end }: Stretch): Promise<number> {
  return (await table.entries(end - 1, end))[0]?.at ?? 0;
}

async function undoneFrom(first: number, table: Table, { end }: Stretch): Promise<number[]> {
  const entries = await table.entries(first, Math.min(first + BATCH + LOOK_AHEAD, end));
  return entries.flatMap((entry) =>
    entry.kind === 'match' && entry.happening.type === 'undo' ? entry.happening.undone : [],
  );
}
