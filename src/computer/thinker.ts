/** What a worker thread runs. It has a seat's view and a seed of its own, and no way to the store. */
import type { SearchableGame } from '../engine/game.ts';
import { type Level, type Question, search, stepsAt } from '../engine/search.ts';
import { Stream } from '../engine/stream.ts';

export interface Assignment extends Omit<Question, 'steps'> {
  gameId: string;
  level: Level;
  seed: string;
}

export async function choose({ gameId, level, seed, ...question }: Assignment): Promise<unknown> {
  const game = await rulesOf(gameId);
  return search(game, { ...question, steps: stepsAt(level, game) }, new Stream(seed));
}

/** The list of games would bring Discord's texts and the canvas into every thread, so rules are found by their folder. */
async function rulesOf(gameId: string): Promise<SearchableGame> {
  const exported: Record<string, SearchableGame> = await import(`../games/${gameId}/game.js`);
  const game = Object.values(exported).find(({ id }) => id === gameId);
  if (!game) throw new Error(`src/games/${gameId}/game.ts does not export its game`);
  return game;
}
