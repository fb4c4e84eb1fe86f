/** Who is who at a duel. */

import { GM_SEAT } from '../../src/engine/game.ts';
import { isSide, type Side } from '../../src/games/petal/board.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Decision, Desk, Stage } from '../match/game-module.ts';
import { SIDE_MARKS } from '../match/side-marks.ts';

export type DuelStage = Stage<PetalTypes>;
export type DuelDesk = Desk<PetalTypes>;
export type DuelDecision = Decision<PetalTypes>;

/** The shapes and colours of the picture. They also tell a duellist from their double. */
const MARKS = { challenger: SIDE_MARKS.south, defender: SIDE_MARKS.north };

export function labelOf({ view, words }: DuelStage, side: Side): string {
  return `${MARKS[side]} ${words.name(view.fighters[side].names)}`;
}

export function who({ view, words }: DuelStage, side: Side): Markup {
  return md`${MARKS[side]} **${words.name(view.fighters[side].names)}**`;
}

export function isStoryteller({ seats }: DuelDesk): boolean {
  return seats.includes(GM_SEAT);
}

/** The duellist that this user plays, from whichever seat they are looking. */
export function ownSide({ seat, seats }: DuelDesk): Side | undefined {
  return [seat, ...seats].find(isSide);
}
