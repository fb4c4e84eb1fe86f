/** Making, finding and naming pieces. */
import type { Monster } from './content.ts';
import type { PieceRef } from './events.ts';
import { compareSquares, type Side, type Square } from './squares.ts';
import type { Board, KnownPiece, MonsterPiece, Piece, SymbolPiece } from './view.ts';

/** The Symbol's figures (C5). */
export const SYMBOL = { hp: 3000, def: 0, move: { pattern: ':: 1', cost: 10 } } as const;

export function newSymbol(seat: Side, at: Square): SymbolPiece {
  return { kind: 'symbol', seat, at, hp: SYMBOL.hp, moved: false, shield: 0 };
}

export function newCapsule(seat: Side, at: Square, { id, hp }: Monster): MonsterPiece {
  return {
    kind: 'monster',
    seat,
    at,
    hp,
    moved: false,
    shield: 0,
    monster: id,
    capsule: 'closed',
    attacked: false,
    usedAbility: false,
    boost: 0,
  };
}

export function pieceAt<Kind extends Piece>(board: { pieces: readonly Kind[] }, square: Square): Kind | undefined {
  return board.pieces.find(({ at }) => at === square);
}

export function bySquare(one: Piece, other: Piece): number {
  return compareSquares(one.at, other.at);
}

/** The roster's entry for a piece, an event's piece or a fallen monster. */
export function monsterOf({ monsters }: Pick<Board, 'monsters'>, { monster }: { monster: string }): Monster {
  const found = monsters.find(({ id }) => id === monster);
  if (found === undefined) throw new RangeError(`The roster has no monster "${monster}"`);
  return found;
}

/** A piece's printed figures, whether it is a monster or the Symbol. */
export function figuresOf(board: Board, piece: KnownPiece): Pick<Monster, 'hp' | 'def' | 'move'> {
  return piece.kind === 'symbol' ? SYMBOL : monsterOf(board, piece);
}

export function isClosed(piece: KnownPiece): boolean {
  return piece.kind === 'monster' && piece.capsule === 'closed';
}

export function awaitsSummoning(piece: KnownPiece): boolean {
  return piece.kind === 'monster' && piece.capsule !== 'open';
}

/** The piece as everyone knows it (C4). */
export function publicly(piece: KnownPiece): PieceRef {
  const { seat, at } = piece;
  if (piece.kind === 'symbol') return { kind: 'symbol', seat, at };
  return isClosed(piece) ? { kind: 'capsule', seat, at } : { kind: 'monster', seat, at, monster: piece.monster };
}
