/** Plays whole matches between players that are not people. */
import { type Game, type GameTypes, type Result, type Seat, seated } from './game.ts';
import { pick, type Random } from './random.ts';
import type { Question } from './search.ts';

/** Far more than any match of ours takes. */
const MOST_ACTIONS = 100_000;

/** It is given its seat's view and a stream of its own, and nothing else. */
export type Chooser<T extends GameTypes> = (question: Omit<Question<T>, 'steps'>, random: Random) => T['action'];

export const randomChooser: Chooser<GameTypes> = ({ legal }, random) => pick(random, legal);

export interface Contestant<T extends GameTypes> {
  choose: Chooser<T>;
  random: Random;
}

export interface PlayedMatch<T extends GameTypes> {
  result: Result;
  final: T['state'];
  /** The first seat to be awaited alone after everyone has set up. */
  starter: Seat | undefined;
  actions: number;
  /** How often someone had to wait for another to come back. */
  handovers: number;
}

export function playOut<T extends GameTypes>(
  game: Game<T>,
  setup: T['setup'],
  contestants: Record<Seat, Contestant<T>>,
  random: Random,
): PlayedMatch<T> {
  let { state } = game.setup(setup, random);
  let previous: Seat | undefined;
  let starter: Seat | undefined;
  let handovers = 0;
  const unready = new Set(game.waitingOn(state).map(({ seat }) => seat));
  if (unready.size === 1) unready.clear();

  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    const result = game.result(state);
    if (result) return { result, final: state, starter, actions, handovers };

    const awaited = game.waitingOn(state).map(({ seat }) => seat);
    const seat = awaited.find((each) => each === previous) ?? awaited[0] ?? '';
    const contestant = contestants[seat];
    if (!contestant) throw new Error(`A match of ${game.id} has no result, and waits on nobody`);
    if (unready.size === 0) starter ??= seat;
    unready.delete(seat);
    if (previous !== undefined && seat !== previous) handovers++;
    previous = seat;

    const actor = seated(seat);
    const question = { seat, view: game.view(state, actor), legal: game.legalActions(state, actor) };
    const action = contestant.choose(question, contestant.random);
    const applied = game.apply(state, actor, action, random);
    if (!applied.ok) throw new Error(`${game.id} refused an action that it had listed: ${applied.reason}`);
    state = applied.state;
  }
  throw new Error(`A match of ${game.id} did not end within ${MOST_ACTIONS} actions`);
}
