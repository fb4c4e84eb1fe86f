/** Choosing a team (C2), and where to put it (C3). */
import { pick, type Random, shuffled } from '../../engine/random.ts';
import type { Deployment } from './actions.ts';
import { levelsOf, type Monster, type Setup, TEAM_LEVELS, TEAM_SIZE } from './content.ts';
import type { Side, Square } from './squares.ts';
import { type Ground, sizeOf, summoningArea } from './terrain.ts';

const SUGGESTION_TRIES = 40;
/** A suggestion may leave this many levels unused. */
const SPARE_LEVELS = 1;
/** How many of the middle columns a suggested placement uses. */
const SUGGESTED_COLUMNS = 6;

/** The monsters that can join those with the `chosen` ids, and still leave a way to complete the team. */
export function addableMonsters(roster: readonly Monster[], chosen: readonly string[]): Monster[] {
  if (chosen.length >= TEAM_SIZE) return [];
  const team = roster.filter(({ id }) => chosen.includes(id));
  const others = roster.filter(({ id }) => !chosen.includes(id));
  return others.filter((monster) => {
    const rest = others.filter((other) => other !== monster);
    return levelsOf([...team, monster, ...lowest(rest, TEAM_SIZE - team.length - 1)]) <= TEAM_LEVELS;
  });
}

/** `count` different monsters at random, whose levels come close to `levels` without going over. */
export function drawMonsters(pool: readonly Monster[], count: number, levels: number, random: Random): Monster[] {
  let best = shuffled(random, lowest(pool, count));
  for (let tries = 0; tries < SUGGESTION_TRIES; tries++) {
    const left = [...pool];
    const drawn = best.flatMap(() => left.splice(random.below(left.length), 1));
    if (levelsOf(drawn) > levels || levelsOf(drawn) < levelsOf(best)) continue;
    best = drawn;
    if (levelsOf(best) >= levels - SPARE_LEVELS) break;
  }
  return best;
}

/** A random team on the front row, and the Symbol behind it. The squares are drawn without a look at the team. */
export function suggestDeployment({ map, monsters }: Setup, side: Side, random: Random): Deployment {
  const { front, back } = middleOfArea(map, side, SUGGESTED_COLUMNS);
  const squares = shuffled(random, front);
  const symbol = pick(random, back.slice(1, -1));
  const team = drawMonsters(monsters, TEAM_SIZE, TEAM_LEVELS, random).map(({ id }) => id);
  return { symbol, capsules: place(team, squares) };
}

/**
 * The same squares for every team: the middle of the front row from left to right, with the Symbol behind.
 * The team's order is kept, so shuffle one whose order could be guessed.
 */
export function defaultDeployment(map: Ground, side: Side, team: readonly string[]): Deployment {
  const { front, back } = middleOfArea(map, side, TEAM_SIZE);
  return { symbol: back[TEAM_SIZE / 2] as Square, capsules: place(team, front) };
}

function lowest(monsters: readonly Monster[], count: number): Monster[] {
  return monsters.toSorted((one, other) => one.level - other.level).slice(0, count);
}

function middleOfArea(map: Ground, side: Side, columns: number): { front: Square[]; back: Square[] } {
  const { width } = sizeOf(map);
  const area = summoningArea(map, side);
  const start = Math.max(0, Math.floor((width - columns) / 2));
  const lower = area.slice(0, width).slice(start, start + columns);
  const upper = area.slice(width).slice(start, start + columns);
  return side === 'south' ? { front: upper, back: lower } : { front: lower, back: upper };
}

function place(team: readonly string[], squares: readonly Square[]): Deployment['capsules'] {
  return team.slice(0, squares.length).map((monster, index) => ({ monster, at: squares[index] as Square }));
}
