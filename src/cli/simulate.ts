import { GAMES, gameNamed } from '../../commands/games.ts';
import type { GameModule } from '../../commands/match/game-module.ts';
import { type GameTypes, type Seat, seated } from '../engine/game.ts';
import { LEVELS, search, stepsAt } from '../engine/search.ts';
import { type Chooser, playOut, randomChooser } from '../engine/self-play.ts';
import { Stream } from '../engine/stream.ts';
import { InputError } from '../input-error.ts';
import { repeatableSeeds, type Seeds, unpredictableSeeds } from '../seeds.ts';
import type { MatchOptions } from '../table/schemas.ts';
import { report } from './output.ts';
import { figuresOf, inSentences, type Trial } from './simulation-figures.ts';

interface SimulateOptions {
  games: number;
  seats: string;
  steps?: number;
  option?: string[];
  seed?: string;
  json?: boolean;
}

interface Run {
  module: GameModule;
  choosers: Chooser<GameTypes>[];
  asked: MatchOptions;
  seeds: Seeds;
}

/** `longtable simulate`. */
export function simulate(gameId: string, options: SimulateOptions): void {
  const module = gameNamed(gameId);
  if (!module) {
    throw new InputError(`"${gameId}" is not a game. The games are ${GAMES.map(({ game }) => game.id).join(', ')}.`);
  }
  const run: Run = {
    module,
    choosers: choosersOf(module, options),
    asked: Object.fromEntries((options.option ?? []).map((typed) => optionOf(module, typed))),
    seeds: options.seed === undefined ? unpredictableSeeds : repeatableSeeds(options.seed),
  };
  const figures = figuresOf(Array.from({ length: options.games }, (_, number) => playTrial(run, number)));
  report(options, figures, inSentences(figures));
}

/** The two players change seats after every game. */
function playTrial({ module, choosers, asked, seeds }: Run, number: number): Trial {
  const { game, trials } = module;
  const stream = (purpose: string): Stream => new Stream(seeds(`${number}/${purpose}`));
  const seats = number % 2 === 0 ? game.seats : game.seats.toReversed();
  const contestants = choosers.map((choose, player) => [seats[player], { choose, random: stream(`player-${player}`) }]);
  const setup = module.makeSetup({ ...trials?.optionsFor?.(number), ...asked }, stream('setup'));
  const { final, ...played } = playOut(game, setup, Object.fromEntries(contestants), stream('match'));
  const fieldedAt = (seat: Seat): string[] => trials?.fielded(game.view(final, seated(seat)), seat) ?? [];
  return { ...played, sides: seats.map((seat) => ({ seat, fielded: fieldedAt(seat) })) };
}

function choosersOf({ game }: GameModule, { seats, steps: hard }: SimulateOptions): Chooser<GameTypes>[] {
  const choosers = seats.split(',').map((name): Chooser<GameTypes> | undefined => {
    const level = LEVELS.find((each) => each === name.trim());
    if (!level) return name.trim() === 'random' ? randomChooser : undefined;
    return (question, random) => search(game, { ...question, steps: stepsAt(level, game, hard) }, random);
  });
  if (choosers.length === 2 && choosers.every((chooser) => chooser !== undefined)) return choosers;
  throw new InputError(`--seats takes two of random, ${LEVELS.join(', ')}, such as hard,random; not "${seats}".`);
}

function optionOf({ game, options }: GameModule, typed: string): [string, MatchOptions[string]] {
  const [name = '', value = ''] = typed.split(/=(.*)/);
  const option = options.find((each) => each.name === name);
  const refuse = (wanted: string): never => {
    throw new InputError(`--option ${name} takes ${wanted}; not "${value}".`);
  };
  switch (option?.type) {
    case 'integer': {
      const isInRange = /^\d+$/.test(value) && Number(value) >= option.min && Number(value) <= option.max;
      return [name, isInRange ? Number(value) : refuse(`a number from ${option.min} to ${option.max}`)];
    }
    case 'flag':
      return [name, ['true', 'false'].includes(value) ? value === 'true' : refuse('true or false')];
    case 'text': {
      const values = option.choices?.map((choice) => choice.value);
      return [name, !values || values.includes(value) ? value : refuse(`one of ${values.join(', ')}`)];
    }
    default:
      throw new InputError(
        `"${name}" is not an option of ${game.id}. It has ${options.map((each) => each.name).join(', ')}.`,
      );
  }
}
