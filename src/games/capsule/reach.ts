/** Where pieces can go and what they can hit (C10, C11), whatever the AP and the turn. These take a view too. */
import { figuresOf, monsterOf, pieceAt } from './pieces.ts';
import { type Objection, refusal } from './refusals.ts';
import { between, fitsPattern, isOnBoard, type Pattern, type Square, squareAt, sweep } from './squares.ts';
import { type Ground, isObstacle, sizeOf, terrainAt } from './terrain.ts';
import type { Board, KnownPiece, MonsterPiece } from './view.ts';

/** Whether neither an obstacle nor a piece is on the square. */
export function isFree(board: Board, square: Square): boolean {
  return !isObstacle(terrainAt(board.map, square)) && pieceAt(board, square) === undefined;
}

/** Whether the square is a precipice that this piece cannot fly over (C30). */
export function fallsAt(board: Board, piece: KnownPiece, square: Square): boolean {
  if (terrainAt(board.map, square) !== 'precipice') return false;
  return piece.kind === 'symbol' || monsterOf(board, piece).attribute !== 'wind';
}

/** The squares that a piece can move to, deadly ones included. A capsule is taken as summoned. */
export function destinations(board: Board, piece: KnownPiece): Square[] {
  const stops = (square: Square): boolean => !isFree(board, square) || fallsAt(board, piece, square);
  const reached = sweep(sizeOf(board.map), piece.at, figuresOf(board, piece).move.pattern, stops);
  return reached.filter((square) => isFree(board, square));
}

/** The squares that an attack or an ability reaches: each line's free squares, and whatever ends it. */
export function inRange(board: Board, from: Square, pattern: Pattern): Square[] {
  return sweep(sizeOf(board.map), from, pattern, (square) => !isFree(board, square));
}

/** The squares that a monster threatens: free ones, enemies, and obstacles that it can attack. */
export function attackCover(board: Board, piece: MonsterPiece): Square[] {
  const reached = inRange(board, piece.at, monsterOf(board, piece).attack.pattern);
  return reached.filter((square) => isFree(board, square) || !whyNoTarget(board, piece, square));
}

/** Enemies, the doll and the button can be attacked, and so can the electric machine by a Thunder monster. */
export function whyNoTarget(board: Board, attacker: MonsterPiece, square: Square): Objection {
  const defender = pieceAt(board, square);
  if (defender) return defender.seat === attacker.seat ? refusal('own-side', { square }) : undefined;
  const terrain = terrainAt(board.map, square);
  if (terrain === 'electric-machine') {
    return monsterOf(board, attacker).type === 'thunder' ? undefined : refusal('thunder-only', { square });
  }
  return terrain === 'doll' || terrain === 'button' ? undefined : refusal('no-target', { square, terrain });
}

export function whyOffBoard(ground: Ground, square: string): Objection {
  const size = sizeOf(ground);
  if (isOnBoard(size, square)) return undefined;
  return refusal('off-board', { square, last: squareAt(size, size.width - 1, size.height - 1) ?? '' });
}

export function whyNotFree(board: Board, square: Square): Objection {
  const terrain = terrainAt(board.map, square);
  if (isObstacle(terrain)) return refusal('blocked-by-terrain', { square, terrain });
  const piece = pieceAt(board, square);
  if (piece === undefined) return undefined;
  const kind = piece.kind === 'monster' && piece.capsule === 'closed' ? 'capsule' : piece.kind;
  return refusal('blocked-by-piece', { square, piece: kind });
}

/** Why a pattern does not lead from one square to another, with `whyStopped` asked of each square between them. */
export function whyOutOfReach(
  board: Board,
  { from, to, pattern }: { from: Square; to: string; pattern: Pattern },
  whyStopped = (square: Square): Objection => whyNotFree(board, square),
): Objection {
  const offBoard = whyOffBoard(board.map, to);
  if (offBoard) return offBoard;
  if (!fitsPattern(pattern, from, to)) return refusal('out-of-pattern', { from, to, pattern });
  return between(sizeOf(board.map), from, to).map(whyStopped).find(Boolean);
}
