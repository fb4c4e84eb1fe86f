/** Keeps a channel's public messages up to date with its table's log: one message a turn, edited as it goes on. */
import { z } from 'zod';
import type { Message } from '../../commands/kit/message.ts';
import { bullets, inMessages, type Line, narrate, withUndone } from '../../commands/match/narration.ts';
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
import { Markup } from '../text/markup.ts';
import { wordsIn } from '../text/words.ts';
import type { Sender } from './sender.ts';

const ENTRIES_AT_ONCE = 200;

const lineSchema: z.ZodType<Line> = z.object({ entry: z.int(), source: z.string(), undone: z.boolean() });
const pageSchema = z.object({
  matchId: z.int(),
  messageId: z.string(),
  heading: z.array(z.string()),
  lines: z.array(lineSchema),
});
type Page = z.infer<typeof pageSchema>;

const screenSchema = z.object({
  shown: z.int(),
  /** The messages that tell of actions which can still be undone. The last is that of the turn in progress. */
  pages: z.array(pageSchema),
});

/** How far the log has been shown. It is apart from the table, so that showing never conflicts with a move. */
const SCREEN: RecordKind<z.infer<typeof screenSchema>> = { name: 'screen', format: 1, schema: screenSchema };

export function showTables(store: Store, clock: Clock, sender: Sender): JobHandler {
  return handleJobs(SHOW_TABLE, async (scope, { channelId }) => {
    const reading = new Transaction(store, scope);
    reading.foresee(SCREEN, [channelId]);
    const table = await Table.load(reading, channelId, clock.now());
    let { shown, pages } = (await reading.get(SCREEN, channelId)) ?? { shown: 0, pages: [] };

    while (shown < table.logLength) {
      const unshown = await table.entries(shown, Math.min(table.logLength, shown + ENTRIES_AT_ONCE));
      const first = unshown.find((entry) => entry.kind === 'match');
      const entries = first ? entriesOfMatch(unshown, first.matchId) : [];
      const sitting = first && (await sittingAt(table, first.matchId));
      // The match has moved on since the table was read, and that move has scheduled this job again.
      if (sitting && sitting.match.lastEntry >= table.logLength) return;

      const next = {
        shown: ((entries.at(-1) ?? unshown.at(-1))?.number ?? shown) + 1,
        pages: sitting ? await show(sender, sitting, entries, pages) : pages,
      };
      await transact(store, { scope }, async (writing) => writing.put(SCREEN, channelId, next));
      ({ shown, pages } = next);
    }
  });
}

async function show(sender: Sender, sitting: Sitting, entries: MatchEntry[], before: Page[]): Promise<Page[]> {
  const { match } = sitting;
  const pages = before.filter(({ matchId }) => matchId === match.id);
  const open = pages.at(-1);
  const edited = open && (await goOn(sender, sitting, entries, open));

  const past: Page[] = [];
  for (const page of edited ? pages.slice(0, -1) : pages) past.push(await strikeUndone(sender, sitting, entries, page));
  const all = [...past, ...(edited ? [edited] : await postAnew(sender, sitting, entries))];
  const oldestUndoable = match.steps[0]?.entry ?? Infinity;
  return all.filter((page) => page === all.at(-1) || page.lines.some(({ entry }) => entry >= oldestUndoable));
}

/** Edits the message of the turn in progress, unless the turn has passed or that message is full or gone. */
async function goOn(sender: Sender, sitting: Sitting, entries: MatchEntry[], open: Page): Promise<Page | undefined> {
  if (entries.some(({ calls, result, newRound }) => calls.length > 0 || result || newRound)) return undefined;
  const lines = linesOf(sitting, entries, open.lines);
  if (inMessages(lines).length > 1) return undefined;
  const position = publicPosition(sitting, lines, []);
  const isEdited = await sender.edit(sitting.table.channelId, open.messageId, position);
  return isEdited ? pageOf(sitting, open.messageId, position, lines) : undefined;
}

/** The position goes on the last message, if the lines need several. */
async function postAnew(sender: Sender, sitting: Sitting, entries: MatchEntry[]): Promise<Page[]> {
  const parts = inMessages(linesOf(sitting, entries));
  const pages: Page[] = [];
  for (const [part, lines] of parts.entries()) {
    const isLast = part === parts.length - 1;
    const message = isLast ? publicPosition(sitting, lines, usersToPing(sitting, entries)) : { lines: bullets(lines) };
    const messageId = await sender.post(sitting.table.channelId, message, `entry-${entries.at(-1)?.number}/${part}`);
    pages.push(pageOf(sitting, messageId, message, lines));
  }
  return pages;
}

async function strikeUndone(sender: Sender, { table }: Sitting, entries: MatchEntry[], page: Page): Promise<Page> {
  const lines = withUndone(page.lines, entries);
  if (lines.every((line, index) => line === page.lines[index])) return page;
  const heading = page.heading.map((source) => new Markup(source));
  await sender.reword(table.channelId, page.messageId, [...heading, ...bullets(lines)]);
  return { ...page, lines };
}

function linesOf(sitting: Sitting, entries: MatchEntry[], after?: Line[]): Line[] {
  return narrate(sitting, { viewer: SPECTATOR, words: wordsIn(sitting.match.language), entries, after });
}

function pageOf({ match }: Sitting, messageId: string, message: Message, lines: Line[]): Page {
  const heading = message.lines.slice(0, message.lines.length - bullets(lines).length).map(({ source }) => source);
  return { matchId: match.id, messageId, heading, lines };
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
