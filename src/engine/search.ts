/**
 * The computer's one search, for every game. It guesses worlds that fit its view, tries each move in the same worlds,
 * and spends more and more of its steps on the few that look best. A line of play is judged when the turn is over.
 */
import type { GameTypes, SearchableGame, Seat } from './game.ts';
import { keysOf, Lookahead } from './lookahead.ts';
import { type Random, shuffled } from './random.ts';
import { sift } from './sift.ts';
import { Stream } from './stream.ts';

export const LEVELS = ['easy', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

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
  const { stepsPerGuess, stepsToForesee = Infinity, turnOf } = game.thinking;
  const offered = keysOf(legal);
  const best = sift(shuffled(random, legal), steps, (actions, share) => {
    const foresees = share >= stepsToForesee;
    const worlds = Math.max(1, Math.round(share / (foresees ? stepsToForesee : stepsPerGuess)));
    const totals = actions.map(() => 0);
    for (let world = 0; world < worlds; world++) {
      const state = game.guess(view, random);
      // Every move meets the same luck, so that they differ by their merit.
      const luck = String(random.below(2 ** 32));
      actions.forEach((action, index) => {
        const ahead = new Lookahead(game, seat, turnOf(state), new Stream(luck));
        const from = { state, mover: seat, offered, depth: 0 };
        const value = foresees
          ? ahead.afterReply(from, action, share / worlds)
          : ahead.after(from, action, share / worlds);
        totals[index] = (totals[index] as number) + value;
      });
    }
    return totals;
  });
  return best.action;
}
