/** What a run of simulated matches comes to. */
import type { GameTypes, Seat } from '../engine/game.ts';
import type { PlayedMatch } from '../engine/self-play.ts';

export interface Trial extends Omit<PlayedMatch<GameTypes>, 'final'> {
  /** In the order of `--seats`. */
  sides: { seat: Seat; fielded: string[] }[];
}

interface Tally {
  games: number;
  wins: number;
}

interface Figures {
  games: number;
  wins: number[];
  draws: number;
  starterWins: number;
  medianActions: number;
  medianHandovers: number;
  /** For each faction, deck or monster, the sides that played with it. */
  fielded: Record<string, Tally>;
}

export function figuresOf(trials: readonly Trial[]): Figures {
  const winsOf = (seatIn: (trial: Trial) => Seat | undefined): number =>
    trials.filter((trial) => trial.result.winners.includes(seatIn(trial) ?? '')).length;
  return {
    games: trials.length,
    wins: [0, 1].map((player) => winsOf(({ sides }) => sides[player]?.seat)),
    draws: trials.filter(({ result }) => result.winners.length === 0).length,
    starterWins: winsOf(({ starter }) => starter),
    medianActions: median(trials.map(({ actions }) => actions)),
    medianHandovers: median(trials.map(({ handovers }) => handovers)),
    fielded: talliesOf(trials),
  };
}

export function inSentences(figures: Figures): string {
  return [
    `${figures.games} games: ${figures.wins.join(' wins to ')}, and ${figures.draws} drawn.`,
    `The starter won ${figures.starterWins}.`,
    `The median game took ${figures.medianActions} actions and ${figures.medianHandovers} handovers.`,
    ...Object.entries(figures.fielded).map(
      ([name, { games, wins }]) => `  ${name}: ${wins} of ${games} (${Math.round((100 * wins) / games)}%)`,
    ),
  ].join('\n');
}

function talliesOf(trials: readonly Trial[]): Record<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { sides, result } of trials) {
    for (const { seat, fielded } of sides) {
      for (const name of new Set(fielded)) {
        const { games, wins } = tallies.get(name) ?? { games: 0, wins: 0 };
        tallies.set(name, { games: games + 1, wins: wins + Number(result.winners.includes(seat)) });
      }
    }
  }
  return Object.fromEntries([...tallies].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
