import { z } from 'zod';
import { languageSchema } from '../engine/names.ts';
import { DamagedRecord, keyOf, type RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { restart, wake } from '../waiting/countdown.ts';
import { type JobKind, jobOf } from './jobs.ts';
import { LOG_ENTRY, type LogEntry, type MatchEntry, type StoryEntry, type Unstamped } from './log.ts';
import { changeMember, type Member, timedWaits, waitAt } from './members.ts';
import { entriesSchema, matchOptionsSchema, playerSchema } from './schemas.ts';

const MAX_CHALLENGES = 20;

const challengeSchema = z.object({
  /** The match keeps this id. */
  id: z.int(),
  game: z.string(),
  options: matchOptionsSchema,
  language: languageSchema,
  challenger: playerSchema,
  /** Without one, anyone may accept. */
  opponentId: z.string().optional(),
  /** For a rematch: who had which side, and with what. */
  entries: entriesSchema.optional(),
});
export type Challenge = z.infer<typeof challengeSchema>;

const tableSchema = z.object({
  logLength: z.int(),
  /** The last number given to each kind of thing that is numbered in this channel. */
  counts: z.record(z.string(), z.int()),
  /** The users that each subject is waiting on. */
  waits: z.record(z.string(), z.array(z.string())),
  /** Those whose wait has run out since anyone last acted here. */
  lapsed: z.array(z.string()).optional(),
  /** Its parent and category, which Discord's gateway does not tell of an archived thread. */
  within: z.array(z.string()).optional(),
  challenges: z.array(challengeSchema),
  /** The match being played, or the last one. */
  matchId: z.int().optional(),
  /** The scene that is open or paused. */
  sceneId: z.int().optional(),
});
type TableRecord = z.infer<typeof tableSchema>;

export const TABLE: RecordKind<TableRecord> = { name: 'table', format: 1, schema: tableSchema };

/** Brings a channel's public messages up to the end of its log. Its lease keeps that to one process at a time. */
export const SHOW_TABLE: JobKind<{ channelId: string }> = { name: 'show', schema: z.object({ channelId: z.string() }) };

export const SHOW_CARD: JobKind<{ channelId: string; kind: string; id: number }> = {
  name: 'card',
  schema: z.object({ channelId: z.string(), kind: z.string(), id: z.int() }),
};

/** What is going on in one channel or thread, as seen by one transaction. */
export class Table {
  readonly #record: TableRecord;
  /** What the user has added to the log in this request. */
  readonly acts: (Unstamped<MatchEntry> | Unstamped<StoryEntry>)[] = [];

  private constructor(
    readonly transaction: Transaction,
    readonly channelId: string,
    readonly now: number,
    /** Whose request this is, unless it is a job's. */
    readonly userId: string | undefined,
    record: TableRecord,
    /** The subjects whose waits have yet to be given their terms, and checked for absences, before the commit. */
    readonly unsettled = new Set<string>(),
  ) {
    this.#record = record;
  }

  static async load(transaction: Transaction, channelId: string, now: number, userId?: string): Promise<Table> {
    const record = await transaction.getOr(TABLE, channelId, { logLength: 0, counts: {}, waits: {}, challenges: [] });
    return new Table(transaction, channelId, now, userId, record);
  }

  /** The same table, for what the bot does there by itself. */
  unattended(): Table {
    return new Table(this.transaction, this.channelId, this.now, undefined, this.#record, this.unsettled);
  }

  get within(): readonly string[] {
    return this.#record.within ?? [];
  }

  get lapsed(): readonly string[] {
    return this.#record.lapsed ?? [];
  }

  get logLength(): number {
    return this.#record.logLength;
  }

  get matchId(): number | undefined {
    return this.#record.matchId;
  }

  get sceneId(): number | undefined {
    return this.#record.sceneId;
  }

  get challenges(): readonly Challenge[] {
    return this.#record.challenges;
  }

  get waits(): Readonly<Record<string, readonly string[]>> {
    return this.#record.waits;
  }

  countOf(kind: string): number {
    return this.#record.counts[kind] ?? 0;
  }

  /** From 1. */
  nextNumber(kind: string): number {
    const number = this.countOf(kind) + 1;
    this.#record.counts[kind] = number;
    this.#save();
    return number;
  }

  /**
   * Says who a subject waits on now, here and in each user's index. The wait of those in `afresh` starts again, and so
   * does the clock of a user who has acted and is still awaited.
   */
  async setWaiting(subject: string, userIds: readonly string[], afresh: readonly string[] = []): Promise<void> {
    const { channelId, now } = this;
    const before = this.waits[subject] ?? [];
    if (before.includes(this.userId ?? '')) {
      await this.#noteActing((member) => {
        const countdown = waitAt(member, channelId, subject)?.countdown;
        if (countdown) restart(countdown, now);
      });
    }
    for (const userId of new Set([...before, ...userIds])) {
      const isAwaited = userIds.includes(userId);
      if (isAwaited && before.includes(userId) && !afresh.includes(userId)) continue;
      await changeMember(this, userId, (member) => {
        const ended = waitAt(member, channelId, subject);
        member.waits = member.waits.filter((wait) => wait !== ended);
        member.tables[channelId] ??= null;
        if (isAwaited) member.waits.push({ channelId, subject, since: now });
      });
      this.unsettled.add(subject);
    }
    if (userIds.length > 0) this.#record.waits[subject] = [...new Set(userIds)];
    else delete this.#record.waits[subject];
    this.#save();
  }

  noteLapse(userId: string): void {
    this.#record.lapsed = [...new Set([...this.lapsed, userId])];
    this.#save();
  }

  /** Starts the clocks that had gone dormant here. */
  async wake(): Promise<void> {
    const { channelId, now } = this;
    for (const userId of this.#record.lapsed?.splice(0) ?? []) {
      await changeMember(this, userId, (member) => {
        for (const wait of timedWaits(member)) if (wait.channelId === channelId) wake(wait.countdown, now);
      });
      this.#save();
    }
  }

  placeWithin(channelIds: string[]): void {
    if (channelIds.join() === this.within.join()) return;
    this.#record.within = channelIds;
    this.#save();
  }

  showCard(kind: string, id: number): void {
    const { transaction, channelId, now } = this;
    transaction.schedule(jobOf(SHOW_CARD, `${channelId}/${kind}/${id}`, now, { channelId, kind, id }), { take: true });
  }

  /** A player has one challenge in a channel: a new one replaces it. */
  openChallenge(terms: Omit<Challenge, 'id'>): Challenge {
    const challenge = { ...terms, id: this.nextNumber('match') };
    const others = this.challenges.filter(({ challenger }) => challenger.userId !== terms.challenger.userId);
    this.#record.challenges = [...others, challenge].slice(-MAX_CHALLENGES);
    this.#save();
    return challenge;
  }

  closeChallenge(id: number): void {
    this.#record.challenges = this.challenges.filter((challenge) => challenge.id !== id);
    this.#save();
  }

  /** The channel now belongs to this match, so every challenge in it lapses. */
  host(matchId: number): void {
    this.#record.matchId = matchId;
    this.#record.challenges = [];
    this.#save();
  }

  stage(sceneId: number | undefined): void {
    this.#record.sceneId = sceneId;
    this.#save();
  }

  /** Adds to the log, and for a match also the duty to show what was added. Returns the entry's number. */
  async append(entry: Unstamped<MatchEntry> | Unstamped<StoryEntry>): Promise<number> {
    const { transaction, channelId, now, userId } = this;
    const number = this.#record.logLength++;
    transaction.put(LOG_ENTRY, this.idOf(number), { number, at: now, by: userId, ...entry });
    if (userId) this.acts.push(entry);
    if (entry.kind === 'match') transaction.schedule(jobOf(SHOW_TABLE, channelId, now, { channelId }), { take: true });
    this.#save();
    await this.#noteActing((member) => {
      member.tables[channelId] = { entry: number, at: now };
    });
    return number;
  }

  /** The entries from `first` up to but not including `end`. */
  async entries(first: number, end = this.logLength): Promise<LogEntry[]> {
    const ids = Array.from({ length: Math.max(0, end - first) }, (_, offset) => this.idOf(first + offset));
    return (await this.transaction.getMany(LOG_ENTRY, ids)).map((entry, offset) => {
      if (!entry) throw new DamagedRecord(keyOf(LOG_ENTRY, this.idOf(first + offset)), 'it is missing');
      return entry;
    });
  }

  /** The id of a record that belongs to this table. */
  idOf(number: number): string {
    return `${this.channelId}/${number}`;
  }

  /** Whoever acts is no longer missing, and wakes a table that had gone quiet. */
  async #noteActing(change: (member: Member) => void): Promise<void> {
    const { userId, channelId } = this;
    if (!userId) return;
    await changeMember(this, userId, (member) => {
      delete member.missed[channelId];
      change(member);
    });
    await this.wake();
  }

  #save(): void {
    this.transaction.put(TABLE, this.channelId, this.#record);
  }
}
