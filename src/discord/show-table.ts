/** Keeps a channel's public messages up to date with its table's log: one message a turn, edited as it goes on. */
import { z } from 'zod';
import { bullets, inMessages, type Line, narrate } from '../../commands/match/narration.ts';
import { publicPosition } from '../../commands/match/position.ts';
import { type Sitting, sittingAt } from '../../commands/match/sitting.ts';
import type { Clock } from '../clock.ts';
import { SPECTATOR } from '../engine/game.ts';
import type { RecordKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction, transact } from '../store/transaction.ts';
import { handleJobs, type JobHandler } from '../table/jobs.ts';
import { entriesOfMatch, type MatchEntry } from '../table/log.ts';
import { SHOW_TABLE, Table } from '../table/table.ts';
import { wordsIn } from '../text/words.ts';
import type { Sender } from './sender.ts';

const ENTRIES_AT_ONCE = 200;

const lineSchema: z.ZodType<Line> = z.object({ entry: z.int(), source: z.string(), undone: z.boolean() });
/** The message of the turn in progress. */
const pageSchema = z.object({ matchId: z.int(), messageId: z.string(), lines: z.array(lineSchema) });
type Page = z.infer<typeof pageSchema>;

/** How far the log has been shown. It is apart from the table, so that showing never conflicts with a move. */
const SCREEN: RecordKind<{ shown: number; page?: Page }> = {
  name: 'screen',
  format: 1,
  schema: z.object({ shown: z.int(), page: pageSchema.optional() }),
};

export function showTables(store: Store, clock: Clock, sender: Sender): JobHandler {
  return handleJobs(SHOW_TABLE, async (scope, { channelId }) => {
    const reading = new Transaction(store, scope);
    const [table, screen] = await Promise.all([
      Table.load(reading, channelId, clock.now()),
      reading.get(SCREEN, channelId),
    ]);
    let { shown, page }: { shown: number; page?: Page } = screen ?? { shown: 0 };

    while (shown < table.logLength) {
      const unshown = await table.entries(shown, Math.min(table.logLength, shown + ENTRIES_AT_ONCE));
      const first = unshown.find((entry) => entry.kind === 'match');
      const entries = first ? entriesOfMatch(unshown, first.matchId) : [];
      const sitting = first && (await sittingAt(table, first.matchId));
      // The match has moved on since the table was read, and that move has scheduled this job again.
      if (sitting && sitting.match.lastEntry >= table.logLength) return;

      const next = {
        shown: ((entries.at(-1) ?? unshown.at(-1))?.number ?? shown) + 1,
        page: sitting ? await show(sender, sitting, entries, page) : page,
      };
      await transact(store, { scope }, async (writing) => writing.put(SCREEN, channelId, next));
      ({ shown, page } = next);
    }
  });
}

async function show(sender: Sender, sitting: Sitting, entries: MatchEntry[], open: Page | undefined): Promise<Page> {
  const { match, table } = sitting;
  const narration = { viewer: SPECTATOR, words: wordsIn(match.language), entries };
  const isSameTurn =
    open?.matchId === match.id &&
    entries.every(({ calls, result, newRound }) => calls.length === 0 && !result && !newRound);
  if (isSameTurn) {
    const lines = narrate(sitting, { ...narration, after: open.lines });
    const fits = inMessages(lines).length === 1;
    if (fits && (await sender.edit(table.channelId, open.messageId, publicPosition(sitting, lines, [])))) {
      return { ...open, lines };
    }
  }

  const key = `entry-${entries.at(-1)?.number}`;
  const messages = inMessages(narrate(sitting, narration));
  const lines = messages.pop() ?? [];
  for (const [part, earlier] of messages.entries()) {
    await sender.post(table.channelId, { lines: bullets(earlier) }, `${key}/${part}`);
  }
  const position = publicPosition(sitting, lines, usersToPing(sitting, entries));
  return { matchId: match.id, messageId: await sender.post(table.channelId, position, key), lines };
}

/** Whoever is newly awaited, or everyone at the end. Only a new round pings the user whose own press brought it about. */
function usersToPing({ match, module }: Sitting, entries: MatchEntry[]): string[] {
  const { awaited, seats } = match;
  return entries.flatMap(({ result, calls, by, newRound, happening }) => {
    const concerned = result && !module.referee ? seats : calls.filter((seat) => awaited.includes(seat));
    const users = match.usersAt(concerned);
    return newRound || happening.type === 'start' ? users : users.filter((userId) => userId !== by);
  });
}
