/** Whether the parts of a pool agree with each other, as they must once a pack has been added to it. */
import { fold } from '../../engine/names.ts';
import { type DeckProblem, deckProblems } from './deck.ts';
import { newHero } from './hero.ts';
import type { Pool } from './pool.ts';

export interface PoolProblem {
  path: [keyof Pool, number, ...string[]];
  message: string;
}

/** Of two that clash, the later is blamed. Cards share their ids and names, since a deck lists them together. */
export function poolProblems(pool: Pool): PoolProblem[] {
  const groups = [['kiumbi', 'spells', 'portals'], ['skills'], ['factions'], ['artifacts']] as const;
  return [...groups.flatMap((lists) => clashes(pool, lists)), ...strayFactions(pool), ...illegalStarters(pool)];
}

function clashes(pool: Pool, lists: readonly (keyof Pool)[]): PoolProblem[] {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  return lists.flatMap((list) =>
    pool[list].flatMap(({ id, names }, index): PoolProblem[] => {
      if (ids.has(id)) return [{ path: [list, index, 'id'], message: `The id "${id}" is used twice` }];
      ids.add(id);
      const taken = Object.values(names).find((name) => owners.has(fold(name)));
      const message = taken && `"${taken}" is already the name of "${owners.get(fold(taken))}"`;
      for (const name of Object.values(names)) owners.set(fold(name), id);
      return message ? [{ path: [list, index, 'names'], message }] : [];
    }),
  );
}

function strayFactions({ spells, factions }: Pool): PoolProblem[] {
  const ids = factions.map(({ id }) => id);
  return spells.flatMap(({ faction }, index): PoolProblem[] =>
    faction === undefined || ids.includes(faction)
      ? []
      : [{ path: ['spells', index, 'faction'], message: `"${faction}" is not one of the factions: ${ids.join(', ')}` }],
  );
}

function illegalStarters(pool: Pool): PoolProblem[] {
  return pool.factions.flatMap((faction, index) =>
    deckProblems(pool, faction.deck, newHero(faction)).map(
      (problem): PoolProblem => ({
        path: ['factions', index, 'deck', ...('card' in problem ? [problem.card] : [])],
        message: inWords(problem),
      }),
    ),
  );
}

function inWords(problem: DeckProblem): string {
  switch (problem.problem) {
    case 'too-few-cards':
      return `A deck holds at least ${problem.least} kiumbi and spells, not ${problem.count}`;
    case 'too-many-cards':
      return `A deck holds at most ${problem.most} kiumbi and spells, not ${problem.count}`;
    case 'too-many-portals':
      return `A deck has at most ${problem.most} portal cards, not ${problem.count}`;
    case 'too-many-copies':
      return `A deck holds at most ${problem.most} of "${problem.card}", not ${problem.count}`;
    case 'other-faction':
      return `"${problem.card}" is a spell of the faction "${problem.faction}"`;
    case 'unknown-card':
    case 'not-owned':
      return `There is no card "${problem.card}"`;
  }
}
