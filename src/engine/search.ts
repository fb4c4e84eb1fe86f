/**
 * The computer's one search, for every game. It guesses worlds that fit its view, tries each move in the same worlds,
 * and spends more and more of its steps on the few that look best. A line of play is judged when the turn is over.
 */
import { type GameTypes, type SearchableGame, type Seat, seated } from './game.ts';
import { pick, type Random, shuffled } from './random.ts';
import { Stream } from './stream.ts';

export const LEVELS = ['easy', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** One move in this many goes on to the next round. */
const CUT = 3;
/** About what it takes to make a move and let the turn run out. */
const STEPS_A_GLANCE = 2;
/** However few steps are left, an opponent gets this many answers, or every attack would look unopposed. */
const FEWEST_ANSWERS = 4;
/** Actions in one line of play. */
const DEEPEST = 40;

/** All that the computer is given. */
export interface Question<T extends GameTypes = GameTypes> {
  seat: Seat;
  view: T['view'];
  legal: T['action'][];
  steps: number;
}

export function stepsAt(level: Level, game: SearchableGame, hard = game.thinking.steps): number {
  return level === 'hard' ? hard : Math.ceil(hard / 10);
}

export function search<T extends GameTypes>(
  game: SearchableGame<T>,
  { seat, view, legal, steps }: Question<T>,
  random: Random,
): T['action'] {
  if (legal.length === 1) return legal[0];
  const best = sift(shuffled(random, legal), steps, (actions, share) => {
    const worlds = Math.max(1, Math.round(share / game.thinking.stepsPerGuess));
    const totals = actions.map(() => 0);
    for (let world = 0; world < worlds; world++) {
      const state = game.guess(view, random);
      // Every move meets the same luck, so that they differ by their merit.
      const luck = String(random.below(2 ** 32));
      actions.forEach((action, index) => {
        const line = new Line(game, seat, game.thinking.turnOf(state), new Stream(luck));
        totals[index] = (totals[index] as number) + line.after(state, seat, action, share / worlds, 0);
      });
    }
    return totals;
  });
  return best.action;
}

/** Judges actions in rounds that each have an equal part of the steps, and keeps the best of each round. */
function sift<Action>(
  actions: Action[],
  steps: number,
  judge: (actions: Action[], share: number) => number[],
): { action: Action; value: number } {
  const needed = Math.ceil(Math.log(actions.length) / Math.log(CUT));
  const rounds = Math.max(1, Math.min(needed, Math.floor(steps / (actions.length * STEPS_A_GLANCE))));
  let left = actions;
  for (let round = 1; ; round++) {
    const values = judge(left, steps / rounds / left.length);
    const ranked = left.map((action, index) => ({ action, value: values[index] as number }));
    ranked.sort((one, other) => other.value - one.value);
    if (round === rounds || left.length <= 2) return ranked[0] as (typeof ranked)[number];
    left = ranked.slice(0, Math.max(2, Math.ceil(left.length / CUT))).map(({ action }) => action);
  }
}

/** Looks ahead in one guessed world. Its values are the searching seat's. */
class Line<T extends GameTypes> {
  constructor(
    readonly game: SearchableGame<T>,
    readonly seat: Seat,
    readonly turn: number,
    readonly random: Random,
  ) {}

  after(state: T['state'], mover: Seat, action: T['action'], steps: number, depth: number): number {
    const applied = this.game.apply(state, seated(mover), action, this.random);
    if (!applied.ok) throw new Error(`${this.game.id} refused an action that it had listed: ${applied.reason}`);
    return this.#value(applied.state, steps - 1, depth + 1);
  }

  #value(state: T['state'], steps: number, depth: number): number {
    const { game, seat, random } = this;
    const isOver = depth >= DEEPEST || game.thinking.turnOf(state) > this.turn;
    const next = isOver ? undefined : game.waitingOn(state).find((each) => game.seats.includes(each.seat));
    if (!next) return game.score(state, seat);

    const { seat: mover, harmless } = next;
    const isFirstAnswer = mover !== seat && depth === 1;
    const affordable = Math.max(Math.floor(steps / STEPS_A_GLANCE), isFirstAnswer ? FEWEST_ANSWERS : 1);
    if (affordable === 1 && harmless !== undefined) return this.after(state, mover, harmless, steps, depth);
    const legal = game.legalActions(state, seated(mover));
    if (affordable === 1) return this.after(state, mover, pick(random, legal), steps, depth);

    const tried =
      legal.length <= affordable
        ? legal
        : [...(harmless === undefined ? [] : [harmless]), ...shuffled(random, legal)].slice(0, affordable);
    const sign = mover === seat ? 1 : -1;
    const judge = (actions: T['action'][], share: number): number[] =>
      actions.map((action) => sign * this.after(state, mover, action, share, depth));
    return sign * sift(tried, steps, judge).value;
  }
}
