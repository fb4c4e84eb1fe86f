/** From an accepted challenge to a match. */
import type { GameTypes } from '../../src/engine/game.ts';
import { Match } from '../../src/table/match.ts';
import { COMPUTER, type Entries } from '../../src/table/schemas.ts';
import type { Challenge, Table } from '../../src/table/table.ts';
import type { Context } from '../kit/context.ts';
import { levelIn } from './computer-option.ts';
import { requireGame } from './sitting.ts';
import type { Cast, Entrant } from './starting.ts';

export async function begin(context: Context, table: Table, challenge: Challenge, other: Entries[1]): Promise<void> {
  const module = requireGame(context, challenge.game);
  const { game, bringing } = module;
  const { id, options, language, challenger } = challenge;
  const brings = bringing && options[bringing.option]?.toString();
  const entries = challenge.entries ?? [{ player: challenger, brings }, other];
  const cast: Cast<GameTypes> = (await module.prepare?.(context, options, [
    entrant(entries[0]),
    entrant(entries[1]),
  ])) ?? {
    makeSetup: (random) => module.makeSetup(options, random),
  };

  const players = cast.seating ?? Object.fromEntries(entries.map(({ player }, order) => [game.seats[order], player]));
  const level = levelIn(options);
  const computers = game.seats.filter((seat) => players[seat]?.userId === COMPUTER.userId);
  await Match.start(table, {
    ...{ id, options, language, game, entries, players },
    notes: cast.notes,
    computers: level && Object.fromEntries(computers.map((seat) => [seat, level])),
    seed: context.seeds(`match/${table.idOf(id)}`),
    makeSetup: cast.makeSetup,
  });
}

function entrant({ player, brings }: Entries[number]): Entrant {
  return { player, brings, isComputer: player.userId === COMPUTER.userId };
}
