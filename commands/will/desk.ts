/** What every part of Force of Will's controls has at hand. */

import type { Picture } from '../../renderers/picture.ts';
import { willBoard } from '../../renderers/will/board.ts';
import type { Action, ActionOf } from '../../src/games/will/actions.ts';
import { opponentOf, SIDES, type Side, type Target } from '../../src/games/will/parts.ts';
import type { WillTypes } from '../../src/games/will/types.ts';
import type { Decision, Desk, PanelButton, Path, Stage } from '../match/game-module.ts';

export type WillStage = Stage<WillTypes>;
export type WillDesk = Desk<WillTypes>;
export type Decided = Decision<WillTypes> | undefined;

export function listed<Type extends Action['type']>({ legal }: WillDesk, type: Type): ActionOf<Type>[] {
  return legal.filter((action): action is ActionOf<Type> => action.type === type);
}

export function can(desk: WillDesk, type: Action['type']): boolean {
  return listed(desk, type).length > 0;
}

/** The player's own side, and then the other. */
export function sidesOf({ seat }: WillDesk): [mine: Side, theirs: Side] {
  return [seat as Side, opponentOf(seat as Side)];
}

/** A path's word for a player or a card. Anything else is a card that no match has. */
export function targetIn(word: string | undefined): Target {
  return SIDES.find((side) => side === word) ?? idIn(word);
}

export function idIn(word: string | undefined): number {
  return /^\d{1,9}$/.test(word ?? '') ? Number(word) : Number.MAX_SAFE_INTEGER;
}

export function picture({ view, words, names, result }: WillStage, usable?: number[]): Picture {
  return willBoard(view, { words, names, result, usable });
}

export function button({ words }: WillStage, text: string, path: Path, style?: PanelButton['style']): PanelButton {
  return { label: words.text(`will-button-${text}`), path, style };
}
