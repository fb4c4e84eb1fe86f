/** What a duel's picture and its alt text are made from. It is the same for every viewer, and holds no secret. */
import type { Result } from '../../src/engine/game.ts';
import { type Board, bySide, foeOf, isSide, type Side } from '../../src/games/petal/board.ts';
import { chanceOf } from '../../src/games/petal/forecast.ts';
import { nextToAct } from '../../src/games/petal/ribbon.ts';
import type { Words } from '../../src/text/words.ts';
import { drawableName, spokenName } from '../kit/names.ts';
import { SIDES } from '../kit/palette.ts';

export interface Scene {
  board: Board;
  words: Words;
  /** As the picture writes them, and as alt text does. */
  names: Record<Side, string>;
  spoken: Record<Side, string>;
  /** Nobody while the bystanders act, or once it is over. */
  toAct: Side | undefined;
  isOver: boolean;
  winner: Side | undefined;
}

export const SHAPES = { challenger: 'blue', defender: 'amber' } as const;
export const COLOURS = bySide((side) => SIDES[SHAPES[side]]);

/** The garden at night. */
export const GARDEN = {
  night: '#170d20',
  dusk: '#21122d',
  panel: '#2b1a39',
  hollow: '#1c1027',
  line: '#6b4f82',
  muted: '#cbb8dc',
  silk: '#f3e2d8',
  fold: '#dcc1b8',
  rose: '#f0386b',
  blush: '#ff9db8',
  wine: '#6d1235',
} as const;

/** `result` may come from the table, as a resignation does. */
export function sceneOf(board: Board, words: Words, result: Result | undefined): Scene {
  const named = (tidy: typeof spokenName): Record<Side, string> =>
    bySide((side) => tidy(words.name(board.fighters[side].names), words.text(`petal-side-${side}`)));
  return {
    ...{ board, words, names: named(drawableName), spoken: named(spokenName) },
    toAct: result || board.window ? undefined : nextToAct(board),
    isOver: result !== undefined,
    winner: result?.winners.find(isSide),
  };
}

/** Only what is certain is 0 or 100. */
export function percent(chance: number, words: Words): string {
  const [isNone, isAll] = [chance < 1e-12, chance > 1 - 1e-12];
  const rounded = isNone ? 0 : isAll ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  return words.text('petal-percent', { percent: rounded });
}

/** Of a cut at this side's petal. */
export function exposure({ board, words }: Pick<Scene, 'board' | 'words'>, side: Side): string {
  return percent(chanceOf(board, foeOf(side), 'cut'), words);
}

export function statusOf({ board, words, toAct, isOver, winner }: Scene, names: Record<Side, string>): string {
  if (winner) return words.text('picture-won', { name: names[winner] });
  if (isOver) return words.text('petal-board-no-winner');
  if (toAct) return words.text('petal-board-to-act', { name: names[toAct] });
  return words.text('petal-board-window', { count: board.window?.segments ?? 0 });
}
