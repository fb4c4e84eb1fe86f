import { z } from 'zod';
import { languageSchema } from '../engine/names.ts';
import { DamagedRecord, keyOf, type RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type JobKind, jobOf } from './jobs.ts';
import { LOG_ENTRY, type LogEntry } from './log.ts';
import { matchOptionsSchema, playerSchema } from './schemas.ts';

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
});
export type Challenge = z.infer<typeof challengeSchema>;

const tableSchema = z.object({
  logLength: z.int(),
  lastId: z.int(),
  challenges: z.array(challengeSchema),
  /** The match being played, or the last one. */
  matchId: z.int().optional(),
});
type TableRecord = z.infer<typeof tableSchema>;

const TABLE: RecordKind<TableRecord> = { name: 'table', format: 1, schema: tableSchema };

/** Brings a channel's public messages up to the end of its log. Its lease keeps that to one process at a time. */
export const SHOW_TABLE: JobKind<{ channelId: string }> = { name: 'show', schema: z.object({ channelId: z.string() }) };

/** What is going on in one channel or thread, as seen by one transaction. */
export class Table {
  readonly #record: TableRecord;

  private constructor(
    readonly transaction: Transaction,
    readonly channelId: string,
    readonly now: number,
    record: TableRecord,
  ) {
    this.#record = record;
  }

  static async load(transaction: Transaction, channelId: string, now: number): Promise<Table> {
    const record = (await transaction.get(TABLE, channelId)) ?? { logLength: 0, lastId: 0, challenges: [] };
    return new Table(transaction, channelId, now, record);
  }

  get logLength(): number {
    return this.#record.logLength;
  }

  get matchId(): number | undefined {
    return this.#record.matchId;
  }

  get challenges(): readonly Challenge[] {
    return this.#record.challenges;
  }

  /** A player has one challenge in a channel: a new one replaces it. */
  openChallenge(terms: Omit<Challenge, 'id'>): Challenge {
    const challenge = { ...terms, id: ++this.#record.lastId };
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

  /** Adds to the log, and with it the duty to show what was added. Returns the entry's number. */
  append(entry: Omit<LogEntry, 'number' | 'at'>): number {
    const { transaction, channelId, now } = this;
    const number = this.#record.logLength++;
    transaction.put(LOG_ENTRY, this.idOf(number), { number, at: now, ...entry });
    transaction.schedule(jobOf(SHOW_TABLE, channelId, now, { channelId }), { take: true });
    this.#save();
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

  #save(): void {
    this.transaction.put(TABLE, this.channelId, this.#record);
  }
}
