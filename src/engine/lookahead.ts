/** Plays a turn on in one guessed world, each side doing its best. Every value is the searching seat's. */
import { type Awaited, type GameTypes, type SearchableGame, type Seat, seated } from './game.ts';
import { type Random, shuffled } from './random.ts';
import { type Judged, STEPS_A_GLANCE, sift } from './sift.ts';

/** However few steps are left, an opponent gets this many answers, or every attack would look unopposed. */
const FEWEST_ANSWERS = 4;
/** Actions in one line of play. */
const DEEPEST = 40;
/** In a turn that is played out, each decision has this part of the steps of the one before. */
const FADE = 0.75;

/** A decision that is about to be made. */
interface Fork<T extends GameTypes> {
  state: T['state'];
  mover: Seat;
  /** The keys of its actions. */
  offered: ReadonlySet<string>;
  depth: number;
}

export function keysOf(actions: readonly unknown[]): Set<string> {
  return new Set(actions.map((action) => JSON.stringify(action)));
}

export class Lookahead<T extends GameTypes> {
  constructor(
    readonly game: SearchableGame<T>,
    readonly seat: Seat,
    readonly turn: number,
    readonly random: Random,
  ) {}

  after(from: Fork<T>, action: T['action'], steps: number): number {
    const state = this.#applied(from.state, from.mover, action);
    const awaited = from.depth < DEEPEST ? this.#awaitedIn(state) : undefined;
    return awaited ? this.#best(state, awaited, steps - 1, from).value : this.game.score(state, this.seat);
  }

  /** Plays on to the end of this turn and of the next, a decision at a time. */
  afterReply(from: Fork<T>, action: T['action'], steps: number): number {
    const reply = new Lookahead(this.game, this.seat, this.turn + 1, this.random);
    const ended = this.#playedOut(this.#applied(from.state, from.mover, action), steps / 2);
    return this.game.score(reply.#playedOut(ended, steps / 2), this.seat);
  }

  #playedOut(from: T['state'], steps: number): T['state'] {
    let state = from;
    for (let actions = 0; actions < DEEPEST; actions++) {
      const awaited = this.#awaitedIn(state);
      if (!awaited) break;
      const { action } = this.#best(state, awaited, steps * (1 - FADE) * FADE ** actions);
      state = this.#applied(state, awaited.seat, action);
    }
    return state;
  }

  #best(state: T['state'], awaited: Awaited<T['action']>, steps: number, last?: Fork<T>): Judged<T['action']> {
    const { seat: mover, harmless } = awaited;
    const isFirstAnswer = last?.depth === 0 && mover !== this.seat;
    const affordable = Math.max(Math.floor(steps / STEPS_A_GLANCE), isFirstAnswer ? FEWEST_ANSWERS : 1);
    const safe = harmless === undefined ? [] : [harmless];
    const legal = affordable > safe.length ? this.game.legalActions(state, seated(mover)) : [];
    const keys = legal.map((action) => JSON.stringify(action));
    // What the last action has made possible, such as an attack after a move, is the likeliest to be worth trying.
    const opened = legal.filter((_, index) => !last?.offered.has(keys[index] as string));
    const others = legal.filter((_, index) => last?.offered.has(keys[index] as string));
    const tried =
      legal.length > 0 && legal.length <= affordable
        ? legal
        : [...safe, ...shuffled(this.random, opened), ...shuffled(this.random, others)].slice(0, affordable);

    const fork = { state, mover, offered: new Set(keys), depth: (last?.depth ?? 0) + 1 };
    const sign = mover === this.seat ? 1 : -1;
    const { action, value } = sift(tried, steps, (actions, share) =>
      actions.map((each) => sign * this.after(fork, each, share)),
    );
    return { action, value: sign * value };
  }

  /** Nobody, once the turn is over. */
  #awaitedIn(state: T['state']): Awaited<T['action']> | undefined {
    const { game } = this;
    if (game.thinking.turnOf(state) > this.turn) return undefined;
    return game.waitingOn(state).find(({ seat }) => game.seats.includes(seat));
  }

  #applied(state: T['state'], mover: Seat, action: T['action']): T['state'] {
    const applied = this.game.apply(state, seated(mover), action, this.random);
    if (!applied.ok) throw new Error(`${this.game.id} refused an action that it had listed: ${applied.reason}`);
    return applied.state;
  }
}
