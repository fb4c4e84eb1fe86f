/** How a match ended, said and drawn alike in every game. */
import type { Result, Seat } from '../../src/engine/game.ts';
import type { Words } from '../../src/text/words.ts';
import { type Box, centreOf, type Pen } from './canvas.ts';
import { drawIcon } from './icons.ts';
import { PALETTE } from './palette.ts';
import { fillBox } from './shapes.ts';
import { drawText } from './text.ts';

interface Ended {
  result: Result | undefined;
  words: Words;
  names: Record<Seat, string>;
}

export interface Verdict {
  isWon: boolean;
  outcome: string;
  reason: string;
}

/** With a game's id, the reason is its Fluent message `GAME-board-reason-REASON`. */
export function verdictOf({ result, words, names }: Ended, gameId?: string): Verdict | undefined {
  if (!result) return undefined;
  const [name] = result.winners.flatMap((seat) => names[seat] ?? []);
  return {
    isWon: name !== undefined,
    outcome: name === undefined ? words.text('picture-drawn') : words.text('picture-won', { name }),
    reason: gameId ? words.text(`${gameId}-board-reason-${result.reason}`) : '',
  };
}

export function drawVerdict(pen: Pen, { isWon, outcome, reason }: Verdict, banner: Box): void {
  const { x, width } = banner;
  const { y } = centreOf(banner);
  const colour = PALETTE.ink;
  fillBox(pen, banner, isWon ? PALETTE.gold : PALETTE.muted, 12);
  drawIcon(pen, isWon ? 'trophy-cup' : 'scales', { x: x + 28, y }, 34, colour);
  const taken = drawText(pen, reason, { x: x + width - 14, y }, { weight: 500, align: 'right', colour, maxWidth: 320 });
  drawText(pen, outcome, { x: x + 52, y }, { size: 30, colour, maxWidth: width - taken - 82 });
}
