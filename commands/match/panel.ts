/** A player's private panel: it shows the game's own controls, and carries out what they decide. */
import { type GameTypes, GM_SEAT, occupantOf, seatOf } from '../../src/engine/game.ts';
import { entriesOfMatch } from '../../src/table/log.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { PANEL, playButton, RESIGN, rulesButton, SEAT, UNDO } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { onPress, type Press } from '../kit/control.ts';
import { Given } from '../kit/given.ts';
import { type Button, type Message, Refused, type Reply, type Row } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import type { Move, PanelButton, Path } from './game-module.ts';
import { bullets, inMessages, narrate, withoutBreaks, withoutSmallPrint } from './narration.ts';
import { heading, isComputersMove, rematchButtons } from './position.ts';
import {
  atSeat,
  deskOf,
  nextSeat,
  type PlayerSitting,
  type Prompt,
  promptOf,
  requirePlayer,
  requirePrompt,
} from './sitting.ts';

const MOST_ENTRIES_TOLD = 40;
/** In characters. */
const SHORT_NEWS = 600;
const LONG_NEWS = 3000;
const LONGEST_PANEL = 4000;

export interface PanelRequest {
  path?: Path;
  /** Which page to show of the menu that has this path. */
  page?: number;
  /** Goes on top: what was missed, or what has just happened. */
  news?: Markup[];
}

export const pressPanel = onPress(PANEL, (context, [matchId, seat, prompt, ...path], press) =>
  answerPress(context, [matchId, seat, prompt], path, press),
);

async function answerPress(context: Context, prompt: Prompt, path: Path, { allPicked, given }: Press): Promise<Reply> {
  const sitting = await requirePrompt(context, prompt);
  const page = allPicked.map(pageAskedBy).find((asked) => asked !== undefined);
  if (page !== undefined) return { to: 'panel', message: panelOf(sitting, { path, page }) };
  return follow(sitting, [...path, ...allPicked], given);
}

export const pressSeat = onPress(SEAT, async (context, [matchId], { picked = '' }) => ({
  to: 'panel',
  message: panelOf(atSeat(await requirePlayer(context, matchId), picked), {}),
}));

/** Does what a path decides, if anything, and answers with the panel that comes next. */
export async function follow(sitting: PlayerSitting, path: Path, given = new Given({})): Promise<Reply> {
  const { match, module, seat } = sitting;
  const decision = module.decide(deskOf(sitting), path, given);
  if (decision && 'action' in decision)
    return { to: 'panel', message: await act(atSeat(sitting, decision.seat ?? seat), decision) };
  if (decision && 'form' in decision) {
    return { to: 'form', form: { ...decision.form, id: PANEL.id(...promptOf(sitting), ...decision.submitsTo) } };
  }
  if (decision) match.keepDraft(seat, decision.draft);
  return { to: 'panel', message: panelOf(sitting, { path: decision?.next ?? path }) };
}

/** Makes a move, and gives the panel that comes next: another seat's, if the user is now wanted there instead. */
export async function act(sitting: PlayerSitting, move: Move<GameTypes>): Promise<Message> {
  const { seat, seats, context } = sitting;
  const news = await makeMove(sitting, move);
  const wanted = move.next.length > 0 ? seat : (nextSeat(sitting, context.user.userId, seats) ?? seat);
  return panelOf(atSeat(sitting, wanted), { path: move.next, news });
}

/** Gives what came of it, as this player may know it. */
export async function makeMove(sitting: PlayerSitting, move: Omit<Move<GameTypes>, 'next'>): Promise<Markup[]> {
  const { table, match, module, seat, words, context } = sitting;
  const firstNewEntry = table.logLength;
  const { draft } = match.place(seat);
  const refusal = await match.act(occupantOf(seat), move.action);
  if (refusal) throw new Refused(module.explain(deskOf(sitting), refusal), playButton(words));
  if (move.keepsDraft) match.keepDraft(seat, draft);
  for (const further of move.also ?? []) {
    if (!match.result) await match.act(occupantOf(atSeat(sitting, further.seat).seat), further.action);
  }
  const answer = match.result ? undefined : move.follow?.(deskOf(sitting));
  if (answer !== undefined) await match.act(occupantOf(seat), answer);
  await module.referee?.afterChange(context, table, match);
  return newsSince(sitting, firstNewEntry);
}

/** What this player may know of the match from an entry on: the latest of it, if there is a lot. */
export async function newsSince(sitting: PlayerSitting, firstEntry: number): Promise<Markup[]> {
  const { table, match, viewer, words } = sitting;
  const end = match.lastEntry + 1;
  const start = Math.max(firstEntry, end - MOST_ENTRIES_TOLD);
  const entries = entriesOfMatch(await table.entries(start, end), match.id);
  const whole = withoutBreaks(narrate(sitting, { viewer, words, entries }));
  // A player's small print is in the channel too, but a referee's holds secrets that are told nowhere else.
  const referees = viewer.kind === 'gm';
  const lines = referees || inMessages(whole, SHORT_NEWS).length === 1 ? whole : withoutSmallPrint(whole);
  const latest = (inMessages(lines.toReversed(), referees ? LONG_NEWS : undefined)[0] ?? []).toReversed();
  const isCut = start > firstEntry || latest.length < lines.length;
  return [...(isCut ? [md`- …`] : []), ...bullets(latest)];
}

export function panelOf(sitting: PlayerSitting, { path = [], page = 0, news = [] }: PanelRequest): Message {
  const { match, module, words } = sitting;
  const desk = deskOf(sitting);
  if (desk.result) {
    const lines = beneath(news, heading(sitting, desk));
    return { lines, picture: module.picture(desk), rows: [rematchButtons(sitting, words)] };
  }

  const panel = module.panel(desk, path);
  const idOf = (target: Path, seat = sitting.seat): string => PANEL.id(...promptOf(atSeat(sitting, seat)), ...target);
  const button = (each: PanelButton): Button => ('id' in each ? each : { ...each, id: idOf(each.path, each.seat) });
  const rows = panel.rows.map((row): Row => {
    if (Array.isArray(row)) return row.map(button);
    const options = pageOf(row.options, idOf(row.path) === idOf(path) ? page : 0, words);
    return { id: idOf(row.path), placeholder: row.placeholder, options, most: row.most };
  });
  const seatMenu = {
    id: SEAT.id(match.id),
    placeholder: words.text('menu-other-seat'),
    options: panel.otherSeats ?? [],
  };
  return {
    lines: beneath(news, panel.lines),
    picture: panel.picture,
    rows: [...rows, seatMenu, [...panel.footer.map(button), ...(panel.isQuestion ? [] : sharedButtons(sitting, path))]],
  };
}

/** Where there is no room for both, the oldest news gives way: the panel's own lines are what the player acts on. */
function beneath(news: Markup[], lines: Markup[]): Markup[] {
  if (news.length === 0) return lines;
  const lengthOf = (some: Markup[]): number => some.reduce((sum, { source }) => sum + source.length + 1, 0);
  const room = LONGEST_PANEL - lengthOf(lines);
  const kept = news.filter((_, index) => lengthOf(news.slice(index)) <= room);
  return [...(kept.length < news.length ? [md`- …`] : []), ...kept, md``, ...lines];
}

function sharedButtons(sitting: PlayerSitting, path: Path): Button[] {
  const { match, module, seat, words } = sitting;
  const undo: Button = { id: UNDO.id(...promptOf(sitting)), label: words.text('button-undo') };
  const resign: Button = { id: RESIGN.id(...promptOf(sitting), 'ask'), label: words.text('button-resign') };
  const mayUndo = match.lastStep !== undefined && (seat === GM_SEAT || seatOf(match.lastStep.actor) === seat);
  const mayResign = path.length === 0 && !module.referee && match.sides.includes(seat);
  // The computer answers at once, and this saves looking for its message.
  const mayGoOn = path.length === 0 && isComputersMove(sitting);
  return [
    ...(mayGoOn ? [playButton(words)] : []),
    ...(mayUndo ? [undo] : []),
    rulesButton(match.gameId, words),
    ...(mayResign ? [resign] : []),
  ];
}
