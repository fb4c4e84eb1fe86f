import type { Result } from '../../src/engine/game.ts';
import { monsterOf, newCapsule, newSymbol } from '../../src/games/capsule/pieces.ts';
import type { Side, Square } from '../../src/games/capsule/squares.ts';
import type { Piece, View } from '../../src/games/capsule/view.ts';
import type { Words } from '../../src/text/words.ts';
import { drawableName } from '../kit/names.ts';
import { SIDES as COLOURS, type SideColours } from '../kit/palette.ts';
import { type Choices, choicesOf } from './choices.ts';

/** A set-up in progress, which the rules have not seen yet. */
export interface Draft {
  symbol?: Square | undefined;
  capsules: readonly { monster: string; at: Square }[];
}

export interface BoardOptions {
  words: Words;
  names: Record<Side, string>;
  /** For a match that ended outside the rules, as by resignation. */
  result?: Result | undefined;
  /** The square of the piece chosen in a private panel. */
  focus?: Square | undefined;
  /** The viewing seat's own. */
  draft?: Draft | undefined;
}

/** All that the picture and its alt text are made from. */
export interface Scene {
  /** With the draft's pieces on the board, if there is a draft. */
  view: View;
  words: Words;
  /** As they can be drawn. */
  names: Record<Side, string>;
  choices: Choices | undefined;
  result: Result | undefined;
}

export const SIDE_COLOURS: Record<Side, SideColours> = { south: COLOURS.blue, north: COLOURS.amber };

export function sceneOf(view: View, { words, names, focus, draft, result }: BoardOptions): Scene {
  const nameOf = (side: Side): string => drawableName(names[side], words.text(`capsule-seat-${side}`));
  return {
    view: draft && view.phase === 'setup' && view.seat ? { ...view, pieces: drafted(view, view.seat, draft) } : view,
    words,
    names: { south: nameOf('south'), north: nameOf('north') },
    choices: focus === undefined ? undefined : choicesOf(view, focus),
    result: view.result ?? result,
  };
}

function drafted(view: View, seat: Side, { symbol, capsules }: Draft): Piece[] {
  const pieces = capsules.map((each) => newCapsule(seat, each.at, monsterOf(view, each)));
  return symbol ? [newSymbol(seat, symbol), ...pieces] : pieces;
}

export function monsterName({ view, words }: Scene, monster: string): string {
  return drawableName(words.name(monsterOf(view, { monster }).names), monster);
}

export function mapName({ view, words }: Scene): string {
  return drawableName(words.name(view.map.names), view.map.id);
}
