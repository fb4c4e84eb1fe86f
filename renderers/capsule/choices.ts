import { seated } from '../../src/engine/game.ts';
import type { Action } from '../../src/games/capsule/actions.ts';
import { fateOfMove } from '../../src/games/capsule/forecast.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import { awaitsSummoning, pieceAt } from '../../src/games/capsule/pieces.ts';
import { attackCover } from '../../src/games/capsule/reach.ts';
import type { Square } from '../../src/games/capsule/squares.ts';
import { expectedDamage } from '../../src/games/capsule/stats.ts';
import type { KnownPiece, View } from '../../src/games/capsule/view.ts';

export const CHOICE_KINDS = ['move', 'fatal', 'range', 'target', 'ability'] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

/** What the chosen piece can do, square by square. */
export interface Choices {
  from: Square;
  squares: Record<ChoiceKind, Square[]>;
  /** What an attack would do to each enemy in range whose DEF is known. */
  damage: { at: Square; amount: number }[];
}

/** Undefined unless the match is being played, and the viewer knows the piece on that square. */
export function choicesOf(view: View, from: Square): Choices | undefined {
  const piece = pieceAt(view, from);
  if (view.phase !== 'play' || piece === undefined || piece.kind === 'capsule') return undefined;
  const isWaiting = piece.seat !== view.active || awaitsSummoning(piece);
  const squares: Choices['squares'] = { move: [], fatal: [], range: [], target: [], ability: [] };
  for (const action of actionsIn(isWaiting ? whenItsTimeComes(view, piece) : view, piece)) {
    if (!('from' in action) || action.from !== from) continue;
    if (action.type === 'move')
      squares[fateOfMove(view, piece, action.to).destroyed ? 'fatal' : 'move'].push(action.to);
    else squares[action.type === 'attack' ? 'target' : 'ability'].push(action.target);
  }
  if (piece.kind === 'monster' && !(piece.attacked && view.attacks === 'once')) {
    squares.range = attackCover(view, piece).filter((square) => !squares.target.includes(square));
  }
  return { from, squares, damage: squares.target.flatMap((at) => damageOn(view, piece, at)) };
}

function damageOn(view: View, attacker: KnownPiece, at: Square): Choices['damage'] {
  const amount = attacker.kind === 'monster' && pieceAt(view, at) ? expectedDamage(view, attacker, at) : null;
  return amount === null ? [] : [{ at, amount }];
}

/** The rules' own list, so that the picture and the controls agree. Every guess gives the same one. */
function actionsIn(view: View, { seat }: KnownPiece): Action[] {
  return capsule.legalActions(capsule.guess(view, { below: () => 0 }), seated(seat));
}

/** The position as if the piece were summoned, it were its side's turn, and AP were no object. */
function whenItsTimeComes(view: View, chosen: KnownPiece): View {
  const woken: KnownPiece = chosen.kind === 'monster' ? { ...chosen, capsule: 'open' } : chosen;
  return {
    ...view,
    active: chosen.seat,
    ap: { ...view.ap, [chosen.seat]: Number.POSITIVE_INFINITY },
    pieces: view.pieces.map((piece) => (piece === chosen ? woken : piece)),
  };
}
