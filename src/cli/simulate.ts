import { GAMES, gameNamed } from '../../commands/games.ts';
import type { GameTypes } from '../engine/game.ts';
import { type Chooser, playOut, randomChooser } from '../engine/self-play.ts';
import { Stream } from '../engine/stream.ts';
import { InputError } from '../input-error.ts';
import { repeatableSeeds, unpredictableSeeds } from '../seeds.ts';
import { report } from './output.ts';

const CHOOSERS = new Map<string, Chooser<GameTypes>>([['random', randomChooser]]);

interface SimulateOptions {
  games: number;
  seats: string;
  seed?: string;
  json?: boolean;
}

/** `longtable simulate`. The two players change seats after every game. */
export function simulate(gameId: string, options: SimulateOptions): void {
  const module = gameNamed(gameId);
  if (!module) throw new InputError(`"${gameId}" is not a game. The games are ${GAMES.map(({ game }) => game.id)}.`);
  const { game } = module;
  const choosers = choosersOf(options.seats);
  const seeds = options.seed === undefined ? unpredictableSeeds : repeatableSeeds(options.seed);

  const matches = Array.from({ length: options.games }, (_, number) => {
    const stream = (purpose: string): Stream => new Stream(seeds(`${number}/${purpose}`));
    const seats = number % 2 === 0 ? game.seats : game.seats.toReversed();
    const contestants = choosers.map((choose, player) => [
      seats[player],
      { choose, random: stream(`player-${player}`) },
    ]);
    const played = playOut(
      game,
      module.makeSetup({}, stream('setup')),
      Object.fromEntries(contestants),
      stream('match'),
    );
    return { ...played, seats };
  });

  const winsOf = (seatIn: (match: (typeof matches)[number]) => string | undefined): number =>
    matches.filter((match) => match.result.winners.includes(seatIn(match) ?? '')).length;
  const figures = {
    games: matches.length,
    wins: choosers.map((_, player) => winsOf(({ seats }) => seats[player])),
    draws: matches.filter(({ result }) => result.winners.length === 0).length,
    starterWins: winsOf(({ starter }) => starter),
    medianActions: median(matches.map(({ actions }) => actions)),
    medianHandovers: median(matches.map(({ handovers }) => handovers)),
  };
  report(
    options,
    figures,
    [
      `${figures.games} games: ${figures.wins.join(' wins to ')}, and ${figures.draws} drawn.`,
      `The starter won ${figures.starterWins}.`,
      `The median game took ${figures.medianActions} actions and ${figures.medianHandovers} handovers.`,
    ].join('\n'),
  );
}

function choosersOf(seats: string): Chooser<GameTypes>[] {
  const choosers = seats.split(',').map((name) => CHOOSERS.get(name.trim()));
  if (choosers.length === 2 && choosers.every((chooser) => chooser !== undefined)) return choosers;
  throw new InputError(
    `--seats takes two of ${[...CHOOSERS.keys()].join(', ')}, such as random,random; not "${seats}".`,
  );
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
