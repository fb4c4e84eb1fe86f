/** What the tracker and its alt text are made from. */
import type { Side } from '../../../src/games/systotem/combat/actions.ts';
import { isHelpless } from '../../../src/games/systotem/combat/fighter.ts';
import type { FighterView, View } from '../../../src/games/systotem/combat/view.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Box } from '../../kit/canvas.ts';

export interface Scene {
  view: View;
  words: Words;
  isGms: boolean;
  /** There are too many fighters to give each two lines. */
  isDense: boolean;
  /** A round is under way, so turns and reactions mean something. */
  isRunning: boolean;
}

export interface Row {
  fighter: FighterView;
  box: Box;
}

export const SIDE_LOOKS = { party: 'blue', foes: 'amber' } as const satisfies Record<Side, string>;

const MOST_ON_TWO_LINES = 12;

export function sceneOf(view: View, words: Words): Scene {
  return {
    view,
    words,
    isGms: view.results !== undefined,
    isDense: view.fighters.length > MOST_ON_TWO_LINES,
    isRunning: view.phase === 'declaring' || view.phase === 'acting',
  };
}

export function titleOf({ view, words }: Scene): { title: string; detail: string } {
  const round = view.round > 0 ? words.text('systotem-picture-round', { round: view.round }) : '';
  if (view.phase === 'over') return { title: words.text('systotem-picture-over'), detail: round };
  return {
    title: round || words.text('systotem-picture-fight'),
    detail: words.text(`systotem-picture-phase-${view.phase}`),
  };
}

export function isOut({ status }: FighterView): boolean {
  return isHelpless(status);
}

export function initiativeShown({ view }: Scene, { initiative }: FighterView): number | null {
  return view.phase === 'over' ? null : initiative;
}

/** A tie of the round before no longer matters. */
export function isTied({ view }: Scene, { withPrevious }: FighterView): boolean {
  return withPrevious && view.phase === 'acting';
}
