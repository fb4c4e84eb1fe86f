/** A player's private panel: it shows the game's own controls, and carries out what they decide. */
import { seated } from '../../src/engine/game.ts';
import { moverOf } from '../../src/table/undo.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { PANEL, playButton, RESIGN, rulesButton, UNDO } from '../controls.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Message, Refused, type Reply, type Row } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import type { PanelButton, Path } from './game-module.ts';
import { bullets, inMessages, narrate } from './narration.ts';
import { heading, rematchButton } from './position.ts';
import { deskOf, type PlayerSitting, promptOf, requirePrompt } from './sitting.ts';

const MOST_ENTRIES_TOLD = 40;

export interface PanelRequest {
  path?: Path;
  /** Which page to show of the menu that has this path. */
  page?: number;
  /** Goes on top: what was missed, or what has just happened. */
  news?: Markup[];
}

export const pressPanel = onPress(PANEL, async (context, [matchId, seat, prompt, ...path], picked) => {
  const sitting = await requirePrompt(context, [matchId, seat, prompt]);
  const page = pageAskedBy(picked);
  if (page !== undefined) return { to: 'panel', message: panelOf(sitting, { path, page }) };
  return follow(sitting, picked === undefined ? path : [...path, picked]);
});

/** Does what a path decides, if anything, and answers with the panel that comes next. */
export async function follow(sitting: PlayerSitting, path: Path): Promise<Reply> {
  const { table, match, module, seat, words } = sitting;
  const desk = deskOf(sitting);
  const decision = module.decide(desk, path);
  const firstNewEntry = table.logLength;
  if (decision && 'draft' in decision) match.keepDraft(seat, decision.draft);
  if (decision && 'action' in decision) {
    const refusal = await match.act(seated(seat), decision.action);
    if (refusal) throw new Refused(module.explain(desk, refusal), playButton(words));
  }
  const news = await newsSince(sitting, firstNewEntry);
  return { to: 'panel', message: panelOf(sitting, { path: decision?.next ?? path, news }) };
}

/** What this player may know of the log from an entry on: the latest of it, if there is a lot. */
export async function newsSince(sitting: PlayerSitting, firstEntry: number): Promise<Markup[]> {
  const { table, seat, words } = sitting;
  const start = Math.max(firstEntry, table.logLength - MOST_ENTRIES_TOLD);
  const lines = narrate(sitting, { viewer: seated(seat), words, entries: await table.entries(start) });
  const latest = (inMessages(lines.toReversed())[0] ?? []).toReversed();
  const isCut = start > firstEntry || latest.length < lines.length;
  return [...(isCut ? [md`- …`] : []), ...bullets(latest)];
}

export function panelOf(sitting: PlayerSitting, { path = [], page = 0, news = [] }: PanelRequest): Message {
  const { module, words } = sitting;
  const desk = deskOf(sitting);
  const top = news.length > 0 ? [...news, md``] : [];
  if (desk.result) {
    const lines = [...top, ...heading(sitting, desk)];
    return { lines, picture: module.picture(desk), rows: [[rematchButton(sitting, words)]] };
  }

  const panel = module.panel(desk, path);
  const idOf = (target: Path): string => PANEL.id(...promptOf(sitting), ...target);
  const button = ({ path: target, ...look }: PanelButton): Button => ({ ...look, id: idOf(target) });
  const rows = panel.rows.map((row): Row => {
    if (Array.isArray(row)) return row.map(button);
    const options = pageOf(row.options, idOf(row.path) === idOf(path) ? page : 0, words);
    return { id: idOf(row.path), placeholder: row.placeholder, options };
  });
  return {
    lines: [...top, ...panel.lines],
    picture: panel.picture,
    rows: [...rows, [...panel.footer.map(button), ...sharedButtons(sitting, path)]],
  };
}

function sharedButtons(sitting: PlayerSitting, path: Path): Button[] {
  const { match, seat, words } = sitting;
  const undo: Button = { id: UNDO.id(...promptOf(sitting)), label: words.text('button-undo') };
  const resign: Button = { id: RESIGN.id(...promptOf(sitting), 'ask'), label: words.text('button-resign') };
  const movedLast = match.lastStep !== undefined && moverOf(match.lastStep) === seat;
  return [...(movedLast ? [undo] : []), rulesButton(match.gameId, words), ...(path.length === 0 ? [resign] : [])];
}
