/** The dice of a channel's latest game, for `/rolls`. */
import { eventsFor, SPECTATOR } from '../../src/engine/game.ts';
import { entriesOfMatch } from '../../src/table/log.ts';
import { type Markup, struck } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { latestSitting, stageOf } from './sitting.ts';

const MOST_ENTRIES_READ = 200;

/** They are listed as the channel saw them. With `userId`, only that user's. */
export async function matchRolls(context: Context, userId?: string): Promise<{ number: number; line: Markup }[]> {
  const sitting = await latestSitting(context);
  if (!sitting?.module.rolls) return [];
  const { table, match, module } = sitting;
  const end = match.lastEntry + 1;
  const entries = entriesOfMatch(await table.entries(Math.max(0, end - MOST_ENTRIES_READ), end), match.id);
  const undone = entries.flatMap(({ happening }) => (happening.type === 'undo' ? happening.undone : []));
  const stage = stageOf(sitting, context.words);
  return entries
    .flatMap(({ number, happening }) => {
      const rolls = 'events' in happening ? (module.rolls?.(stage, eventsFor(SPECTATOR, happening.events)) ?? []) : [];
      return rolls.map(({ seat, line }) => ({ seat, line: undone.includes(number) ? struck(line) : line }));
    })
    .filter(({ seat }) => userId === undefined || match.seatsOf(userId).includes(seat))
    .map(({ line }, index) => ({ number: index + 1, line }));
}
