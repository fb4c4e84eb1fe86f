import { setTimeout as sleep } from 'node:timers/promises';
import { UNDO } from '../commands/controls.ts';
import { promptOf, type Sitting, sittingAt } from '../commands/match/sitting.ts';
import { seatOf } from '../src/engine/game.ts';
import { pick, type Random } from '../src/engine/random.ts';
import { type Store, StoreUnavailable } from '../src/store/store.ts';
import { Transaction } from '../src/store/transaction.ts';
import { Table } from '../src/table/table.ts';
import { randomMove, seatOfUser } from './moves.ts';
import type { Players } from './players.ts';
import type { Venue } from './venues.ts';

/** Random play can go on for ever. In entries of the log. */
const LONGEST_MATCH = 200;
/** One step in so many. */
const ODDS = { remark: 20, undo: 10 };
const PAUSE_FOR_COMPUTER_MS = 200;

/** One channel, where match follows match. Its players look at the store to choose, and act only through Discord. */
export class PlayedTable {
  #remarks = 0;
  #begunAt = 0;

  constructor(
    readonly venue: Venue,
    readonly players: Players,
    private readonly store: Store,
    private readonly random: Random,
  ) {}

  get name(): string {
    return this.players.channel.name;
  }

  load(): Promise<Table> {
    return Table.load(new Transaction(this.store, this.players.server.id), this.players.channel.id, Date.now());
  }

  /** A move, or now and then a roll or a post. Those go on while the store is down. */
  async step(): Promise<void> {
    try {
      await (this.random.below(ODDS.remark) === 0 ? this.#remark() : this.advance());
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      await this.#remark();
    }
  }

  /** One try at moving the match on, or at beginning the next. */
  async advance(): Promise<void> {
    const { venue, players } = this;
    const table = await this.load();
    const sitting = table.matchId === undefined ? undefined : await sittingAt(table, table.matchId);
    if (!sitting || sitting.match.result) {
      this.#begunAt = table.logLength;
      return venue.begin(players, table);
    }
    const { match } = sitting;
    if (match.awaited.some((seat) => match.place(seat).computer)) return sleep(PAUSE_FOR_COMPUTER_MS);
    const isOver = table.logLength - this.#begunAt > LONGEST_MATCH || match.awaited.length === 0;
    if (isOver || !(await this.#move(sitting))) await venue.end(players, sitting);
  }

  async #move(sitting: Sitting): Promise<boolean> {
    const { players, random } = this;
    const { match } = sitting;
    const userId = pick(random, match.usersAt(match.awaited));
    const seated = await seatOfUser(sitting, userId);
    const move = seated && randomMove(seated, random);
    if (!move) return false;

    const { lastStep } = match;
    const undoes = lastStep?.free && seatOf(lastStep.actor) === seated.seat && random.below(ODDS.undo) === 0;
    const { action, ...press } = move;
    if (undoes) await players.insist(players.withId(userId), { id: UNDO.id(...promptOf(seated)) }, {});
    else await players.insist(players.withId(userId), press, action === undefined ? undefined : { action });
    return true;
  }

  /** Each has a text of its own, by which it is found in the channel. */
  async #remark(): Promise<void> {
    const { players, venue } = this;
    const text = `remark${++this.#remarks}x`;
    const aim = { key: `${players.channel.id} ${text}`, text };
    if (venue.hasStory && this.random.below(2) === 0) await players.run(players.ann, 'say', { text }, aim);
    else await players.run(players.bob, 'roll', { dice: `2d6 ${text}` }, aim);
  }
}
