import {
  type Actor,
  type Game,
  type GameTypes,
  GM_SEAT,
  occupantOf,
  type Refusal,
  type Result,
  type Seat,
  seatOf,
  type Viewer,
} from '../engine/game.ts';
import type { Language } from '../engine/names.ts';
import type { Random } from '../engine/random.ts';
import type { Level } from '../engine/search.ts';
import { Stream } from '../engine/stream.ts';
import { checkStored, DamagedRecord, keyOf } from '../store/records.ts';
import { History } from './history.ts';
import type { Happening } from './log.ts';
import { MATCH, type MatchRecord, type Place, type Step, type UndoRequest } from './match-record.ts';
import type { Entries, MatchOptions, Player } from './schemas.ts';
import type { Table } from './table.ts';

const RESIGNED = 'resigned';
export const TIMED_OUT = 'timed-out';
/** The ways to lose that every game has. */
export const CONCESSIONS = [RESIGNED, TIMED_OUT] as const;
export type Concession = (typeof CONCESSIONS)[number];
/** The subject under which a table lists who its match is waiting on. */
export const MATCH_WAIT = 'match';
/** Among a table's unsettled subjects when its match has moved on. */
export const MATCH_CHANGE = 'match-change';

/** A request may load its match several times, and a large state is slow to check. */
const checked = new WeakSet<MatchRecord>();

type Terms = Pick<MatchRecord, 'id' | 'options' | 'notes' | 'entries' | 'language' | 'campaignId'>;

export interface Opening<T extends GameTypes> extends Terms {
  game: Game<T>;
  /** One user may have several seats. A referee has `GM_SEAT`. */
  players: Record<Seat, Player>;
  /** The seats that the computer plays. */
  computers?: Record<Seat, Level>;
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
    if (!checked.has(record)) record.state = checkStored(game.schemas.state, key, record.state);
    checked.add(record);
    return new Match(table, game, record);
  }

  static async start<T extends GameTypes>(table: Table, opening: Opening<T>): Promise<Match<T>> {
    const { game, players, computers = {}, seed, makeSetup, ...terms } = opening;
    // A stream of its own, so that the log replays from the set-up that it holds.
    const setup = makeSetup(new Stream(`${seed}/setup`));
    const stream = new Stream(seed);
    const { state, events } = game.setup(setup, stream);
    const match = new Match(table, game, {
      ...terms,
      game: game.id,
      places: {},
      state,
      stream: { seed, position: stream.position },
      firstEntry: table.logLength,
      lastEntry: table.logLength,
      steps: [],
    });
    for (const [seat, player] of Object.entries(players)) match.#seat(seat, player, computers[seat]);
    table.host(terms.id);
    await match.#log({ type: 'start', setup, events }, []);
    return match;
  }

  get id(): number {
    return this.#record.id;
  }

  get gameId(): string {
    return this.#game.id;
  }

  /** With its game's notes. */
  get options(): MatchOptions {
    return { ...this.#record.options, ...this.#record.notes };
  }

  /** All that a rematch repeats. */
  get terms(): { options: MatchOptions; language: Language; entries: Entries | undefined } {
    const { options, language, entries } = this.#record;
    return { options, language, entries };
  }

  get language(): Language {
    return this.#record.language;
  }

  get campaignId(): number | undefined {
    return this.#record.campaignId;
  }

  get result(): Result | undefined {
    return this.#record.result;
  }

  get seats(): Seat[] {
    return Object.keys(this.#record.places);
  }

  /** The seats that can win or lose, without a guest's or a looker-on's. */
  get sides(): Seat[] {
    return this.#game.seats.length > 0 ? [...this.#game.seats] : this.seats;
  }

  get awaited(): Seat[] {
    return this.result ? [] : this.#game.waitingOn(this.#record.state).map(({ seat }) => seat);
  }

  get lastEntry(): number {
    return this.#record.lastEntry;
  }

  /** The actions that can still be undone, the latest last. */
  get steps(): readonly Readonly<Step>[] {
    return this.#record.steps;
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

  seatsOf(userId: string): Seat[] {
    return this.seats.filter((seat) => this.place(seat).player.userId === userId);
  }

  /** Nobody is at a seat that the computer plays. */
  usersAt(seats: readonly Seat[]): string[] {
    const places = seats.map((seat) => this.place(seat)).filter(({ computer }) => !computer);
    return [...new Set(places.map(({ player }) => player.userId))];
  }

  view(viewer: Viewer): T['view'] {
    return this.#game.view(this.#record.state, viewer);
  }

  legalActions(seat: Seat): T['action'][] {
    return this.result ? [] : this.#game.legalActions(this.#record.state, occupantOf(seat));
  }

  /** What can be done for an awaited seat that does not answer, if anything can. */
  harmlessFor(seat: Seat): T['action'] | undefined {
    return this.#game.waitingOn(this.#record.state).find((awaited) => awaited.seat === seat)?.harmless;
  }

  /** Notes a player's current name. It is saved along with their next change. */
  greet(player: Player): void {
    for (const seat of this.seatsOf(player.userId)) this.#place(seat).player = player;
  }

  /** Gives a seat to a player, whether it was someone else's or is about to join the game. */
  async giveSeat(seat: Seat, player: Player, computer?: Level): Promise<void> {
    this.#seat(seat, player, computer);
    this.#table.unsettled.add(MATCH_CHANGE);
    await this.#table.setWaiting(MATCH_WAIT, this.usersAt(this.awaited));
  }

  /** For a seat that the game no longer has. */
  vacate(seat: Seat): void {
    delete this.#record.places[seat];
    this.#save();
  }

  /** Notes which wait will end by itself, if any. False if that was known already. */
  setTimer(key: string | undefined): boolean {
    if (key === this.#record.timer) return false;
    this.#record.timer = key;
    this.#save();
    return true;
  }

  /** True once, after the result. */
  conclude(): boolean {
    if (!this.result || this.#record.isConcluded) return false;
    this.#record.isConcluded = true;
    this.#save();
    return true;
  }

  /** For after something that reached outside the match, and so could not be taken back with its state. */
  forbidUndo(): void {
    this.#history.clear();
    this.#save();
  }

  async act(actor: Actor, action: T['action']): Promise<Refusal | undefined> {
    const record = this.#unfinished();
    const stream = new Stream(record.stream.seed, record.stream.position);
    const applied = this.#game.apply(record.state, actor, this.#game.schemas.action.parse(action), stream);
    if (!applied.ok) return applied;

    const awaitedBefore = this.awaited;
    const entry = this.#table.logLength;
    const free = applied.freeToUndo && stream.position === record.stream.position;
    this.#history.push({ entry, actor, free }, record.state, applied.state);
    record.state = applied.state;
    record.stream.position = stream.position;
    const seat = seatOf(actor);
    if (seat && this.seats.includes(seat)) this.keepDraft(seat, undefined);
    for (const own of this.seatsOf(this.#table.userId ?? '')) this.#place(own).unseenFrom = entry + 1;
    const { events, newRound } = applied;
    const onBehalfOf = actor.kind === 'seat' ? this.#standingInFor(actor.seat) : undefined;
    await this.#log({ type: 'action', actor, action, events, onBehalfOf }, newRound ? [] : awaitedBefore, newRound);
    return undefined;
  }

  keepDraft(seat: Seat, draft: unknown): void {
    const place = this.#place(seat);
    place.draft = draft;
    place.prompt++;
    this.#save();
  }

  async resign(seat: Seat, reason: Concession = RESIGNED): Promise<void> {
    const awaitedBefore = this.awaited;
    this.#unfinished().result = { winners: this.sides.filter((other) => other !== seat), reason };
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

  /** Takes back the last steps. Who may do so is for `undo.ts` to say. */
  async undo(askedBy: Seat, agreedBy?: Seat, count = 1): Promise<void> {
    const awaitedBefore = agreedBy ? this.#awaitedBut(askedBy) : this.awaited;
    const { entries, stateBefore } = await this.#history.pop(count, this.#record.state);
    this.#unfinished().state = checkStored(this.#game.schemas.state, `before entry ${entries[0]}`, stateBefore);
    for (const seat of this.seats) this.#place(seat).prompt++;
    await this.#log({ type: 'undo', undone: entries, askedBy, agreedBy }, awaitedBefore);
  }

  async #log(happening: Happening, awaitedBefore: Seat[], newRound?: boolean): Promise<void> {
    const record = this.#record;
    record.undoRequest = undefined;
    record.result ??= this.#game.result(record.state);
    if (record.result) this.#history.clear();

    const { awaited } = this;
    const calls = awaited.filter((seat) => !awaitedBefore.includes(seat));
    const dismissed = awaitedBefore.filter((seat) => !awaited.includes(seat));
    // Their controls were made for another question than the one that is put to them now.
    const askedAnew = newRound ? this.seats : [...calls, ...dismissed];
    for (const seat of happening.type === 'start' ? [] : askedAnew) this.#place(seat).prompt++;

    const entry = { kind: 'match', matchId: record.id, happening, calls, newRound, result: record.result } as const;
    record.lastEntry = await this.#table.append(entry);
    this.#save();
    await this.#table.setWaiting(MATCH_WAIT, this.usersAt(awaited), this.usersAt(calls));
    // Its end matters to the rest of the table, even if nobody was awaited.
    if (record.result) this.#table.unsettled.add(MATCH_WAIT);
    this.#table.unsettled.add(MATCH_CHANGE);
  }

  #seat(seat: Seat, player: Player, computer?: Level): void {
    const { places, firstEntry } = this.#record;
    places[seat] = { player, computer, prompt: (places[seat]?.prompt ?? -1) + 1, unseenFrom: firstEntry };
    this.#save();
  }

  /** The name of a seat's player, if someone else is playing it. Any GM may play a GM's seats without remark. */
  #standingInFor(seat: Seat): string | undefined {
    const { userId, name } = this.place(seat).player;
    const atHome = [this.#table.userId ?? userId, this.#record.places[GM_SEAT]?.player.userId];
    return atHome.includes(userId) ? undefined : name;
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
