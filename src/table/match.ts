import {
  type Actor,
  type Game,
  type GameTypes,
  type Refusal,
  type Result,
  type Seat,
  seated,
  type Viewer,
} from '../engine/game.ts';
import type { Language } from '../engine/names.ts';
import type { Random } from '../engine/random.ts';
import { Stream } from '../engine/stream.ts';
import { checkStored, DamagedRecord, keyOf } from '../store/records.ts';
import { History } from './history.ts';
import type { Happening } from './log.ts';
import { MATCH, type MatchRecord, type Place, type Step, type UndoRequest } from './match-record.ts';
import { indexMember } from './members.ts';
import type { MatchOptions, Player } from './schemas.ts';
import type { Challenge, Table } from './table.ts';

export const RESIGNED = 'resigned';

export interface Opening<T extends GameTypes> {
  game: Game<T>;
  challenge: Challenge;
  opponent: Player;
  seed: string;
  makeSetup(random: Random): T['setup'];
}

/** A game being played at a table. Its state never leaves this class: the rest of the bot gets views. */
export class Match<T extends GameTypes = GameTypes> {
  readonly #table: Table;
  readonly #game: Game<T>;
  readonly #record: MatchRecord;
  readonly #history: History;

  private constructor(table: Table, game: Game<T>, record: MatchRecord) {
    this.#table = table;
    this.#game = game;
    this.#record = record;
    this.#history = new History(table, record.steps);
  }

  static async load(table: Table, id: number, gameNamed: (id: string) => Game | undefined): Promise<Match> {
    const key = keyOf(MATCH, table.idOf(id));
    const record = await table.transaction.get(MATCH, table.idOf(id));
    const game = record && gameNamed(record.game);
    if (!record || !game) throw new DamagedRecord(key, record ? `"${record.game}" is not a game` : 'it is missing');
    record.state = checkStored(game.schemas.state, key, record.state);
    return new Match(table, game, record);
  }

  static async start<T extends GameTypes>(table: Table, opening: Opening<T>): Promise<Match<T>> {
    const { game, challenge, opponent, seed } = opening;
    // A stream of its own, so that the log replays from the set-up that it holds.
    const setup = opening.makeSetup(new Stream(`${seed}/setup`));
    const stream = new Stream(seed);
    const { state, events } = game.setup(setup, stream);
    const places = game.seats.map((seat, order): [Seat, Place] => [
      seat,
      { player: order === 0 ? challenge.challenger : opponent, prompt: 0, unseenFrom: table.logLength },
    ]);
    const match = new Match(table, game, {
      id: challenge.id,
      game: game.id,
      options: challenge.options,
      language: challenge.language,
      places: Object.fromEntries(places),
      state,
      stream: { seed, position: stream.position },
      lastEntry: table.logLength,
      steps: [],
    });
    table.host(challenge.id);
    await match.#log({ type: 'start', setup, events }, []);
    return match;
  }

  get id(): number {
    return this.#record.id;
  }

  get gameId(): string {
    return this.#game.id;
  }

  get options(): MatchOptions {
    return this.#record.options;
  }

  get language(): Language {
    return this.#record.language;
  }

  get result(): Result | undefined {
    return this.#record.result;
  }

  get seats(): Seat[] {
    return Object.keys(this.#record.places);
  }

  get awaited(): Seat[] {
    return this.result ? [] : this.#game.waitingOn(this.#record.state).map(({ seat }) => seat);
  }

  get lastEntry(): number {
    return this.#record.lastEntry;
  }

  get lastStep(): Readonly<Step> | undefined {
    return this.#record.steps.at(-1);
  }

  get undoRequest(): UndoRequest | undefined {
    return this.#record.undoRequest;
  }

  place(seat: Seat): Readonly<Place> {
    return this.#place(seat);
  }

  seatOf(userId: string): Seat | undefined {
    return this.seats.find((seat) => this.place(seat).player.userId === userId);
  }

  view(viewer: Viewer): T['view'] {
    return this.#game.view(this.#record.state, viewer);
  }

  legalActions(seat: Seat): T['action'][] {
    return this.result ? [] : this.#game.legalActions(this.#record.state, seated(seat));
  }

  /** Notes a player's current name. It is saved along with their next change. */
  greet(player: Player): void {
    const seat = this.seatOf(player.userId);
    if (seat) this.#place(seat).player = player;
  }

  async act(actor: Actor, action: T['action']): Promise<Refusal | undefined> {
    const record = this.#unfinished();
    const stream = new Stream(record.stream.seed, record.stream.position);
    const applied = this.#game.apply(record.state, actor, this.#game.schemas.action.parse(action), stream);
    if (!applied.ok) return applied;

    const awaitedBefore = this.awaited;
    const entry = this.#table.logLength;
    const free = applied.freeToUndo && stream.position === record.stream.position;
    this.#history.push({ entry, actor, free }, record.state);
    record.state = applied.state;
    record.stream.position = stream.position;
    if (actor.kind === 'seat') {
      this.keepDraft(actor.seat, undefined);
      this.#place(actor.seat).unseenFrom = entry + 1;
    }
    await this.#log({ type: 'action', actor, action, events: applied.events }, awaitedBefore);
    return undefined;
  }

  keepDraft(seat: Seat, draft: unknown): void {
    const place = this.#place(seat);
    place.draft = draft;
    place.prompt++;
    this.#save();
  }

  async resign(seat: Seat): Promise<void> {
    const awaitedBefore = this.awaited;
    this.#unfinished().result = { winners: this.seats.filter((other) => other !== seat), reason: RESIGNED };
    await this.#log({ type: 'resign', seat }, awaitedBefore);
  }

  requestUndo(askedBy: Seat): void {
    this.#unfinished().undoRequest = { askedBy, declined: false };
    this.#save();
  }

  async declineUndo(askedBy: Seat, seat: Seat): Promise<void> {
    await this.#log({ type: 'undo-declined', seat }, this.#awaitedBut(askedBy));
    this.#record.undoRequest = { askedBy, declined: true };
  }

  /** Takes back the last step. Who may do so is for `undo.ts` to say. */
  async undo(askedBy: Seat, agreedBy?: Seat): Promise<void> {
    const awaitedBefore = agreedBy ? this.#awaitedBut(askedBy) : this.awaited;
    const { step, stateBefore } = await this.#history.pop();
    this.#unfinished().state = checkStored(this.#game.schemas.state, `before entry ${step.entry}`, stateBefore);
    for (const seat of this.seats) this.#place(seat).prompt++;
    await this.#log({ type: 'undo', undone: step.entry, askedBy, agreedBy }, awaitedBefore);
  }

  async #log(happening: Happening, awaitedBefore: Seat[]): Promise<void> {
    const record = this.#record;
    record.undoRequest = undefined;
    record.result ??= this.#game.result(record.state);
    if (record.result) this.#history.clear();

    const { awaited } = this;
    const calls = awaited.filter((seat) => !awaitedBefore.includes(seat));
    const dismissed = awaitedBefore.filter((seat) => !awaited.includes(seat));
    record.lastEntry = this.#table.append({ matchId: record.id, happening, calls, result: record.result });
    this.#save();

    const { transaction, channelId, now } = this.#table;
    for (const seat of happening.type === 'start' ? this.seats : [...calls, ...dismissed]) {
      const awaitedSince = awaited.includes(seat) ? now : undefined;
      await indexMember(transaction, this.place(seat).player.userId, { channelId, awaitedSince });
    }
  }

  /** Whoever asked a question has been waiting for its answer, and has to be called back to the game. */
  #awaitedBut(asker: Seat): Seat[] {
    return this.awaited.filter((seat) => seat !== asker);
  }

  #unfinished(): MatchRecord {
    if (this.result) throw new Error("A match's result is final");
    return this.#record;
  }

  #place(seat: Seat): Place {
    const place = this.#record.places[seat];
    if (!place) throw new Error(`This match has no seat "${seat}"`);
    return place;
  }

  #save(): void {
    this.#table.transaction.put(MATCH, this.#table.idOf(this.id), this.#record);
  }
}
