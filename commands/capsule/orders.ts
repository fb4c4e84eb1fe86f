/** What a player can tell a piece to do, read from the legal actions. */
import { columnOf, LARGEST_SIDE, type Square } from '../../src/games/capsule/squares.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import type { KnownPiece } from '../../src/games/capsule/view.ts';
import type { Desk, Stage } from '../match/game-module.ts';

export type CapsuleStage = Stage<CapsuleTypes>;
export type CapsuleDesk = Desk<CapsuleTypes>;

/** The orders that need a square to go to or to aim at. */
export const AIMED_VERBS = ['move', 'attack', 'ability'] as const;
export type AimedVerb = (typeof AIMED_VERBS)[number];
export const VERBS = ['summon', ...AIMED_VERBS] as const;
export type Verb = (typeof VERBS)[number];

export function isVerb(text: string | undefined): text is Verb {
  return VERBS.some((verb) => verb === text);
}

/** Where the piece on a square can aim this order now. A summons is aimed at its own square. */
export function targetsOf({ legal }: CapsuleDesk, verb: Verb, from: Square): Square[] {
  return legal.flatMap((action) => {
    if (action.type !== verb) return [];
    if (action.type === 'summon') return action.at === from ? [from] : [];
    return action.from === from ? [action.type === 'move' ? action.to : action.target] : [];
  });
}

export function verbsOf(desk: CapsuleDesk, from: Square): Verb[] {
  return VERBS.filter((verb) => targetsOf(desk, verb, from).length > 0);
}

export function knownPieces({ view }: CapsuleStage): KnownPiece[] {
  return view.pieces.filter((piece) => piece.kind !== 'capsule');
}

/** From left to right, as in the picture, with the Symbol last. */
export function ownPieces(desk: CapsuleDesk): KnownPiece[] {
  const rank = ({ kind, at }: KnownPiece): number => (kind === 'symbol' ? LARGEST_SIDE : columnOf(at));
  return knownPieces(desk)
    .filter(({ seat }) => seat === desk.seat)
    .sort((a, b) => rank(a) - rank(b));
}
