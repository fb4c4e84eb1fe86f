/** What a seat or a spectator sees of a match. */
import type { CapsuleMap, Effect, Monster, Setup } from './content.ts';
import type { Side, Square } from './squares.ts';

interface Placed {
  seat: Side;
  at: Square;
}

export interface SymbolPiece extends Placed {
  kind: 'symbol';
  hp: number;
  /** This turn. */
  moved: boolean;
  /** Extra DEF until its side's next turn, or 0. */
  shield: number;
}

export interface MonsterPiece extends Placed {
  kind: 'monster';
  /** Its id in the roster. */
  monster: string;
  /** `closed`: known to its owner alone. `shown`: known to all, but not yet summoned (C4). `open`: summoned. */
  capsule: 'closed' | 'shown' | 'open';
  hp: number;
  /** These three are about this turn. */
  moved: boolean;
  attacked: boolean;
  usedAbility: boolean;
  /** Extra ATK until the end of this turn, or 0. */
  boost: number;
  /** Extra DEF until its side's next turn, or 0. */
  shield: number;
}

/** A closed capsule that the viewer cannot see into. */
export interface UnknownCapsule extends Placed {
  kind: 'capsule';
}

export type KnownPiece = SymbolPiece | MonsterPiece;
export type Piece = KnownPiece | UnknownCapsule;

/** Something for the picture to mark. `seat` owns the piece that acted, was moved, was hurt or died. */
export type Mark =
  | { type: 'move' | 'push' | 'pull' | 'slide' | 'teleport' | 'attack'; seat: Side; from: Square; to: Square }
  | { type: 'ability'; seat: Side; from: Square; to: Square; effect: Effect }
  | { type: 'summon' | 'death'; seat: Side; at: Square }
  | { type: 'damage'; seat: Side; at: Square; amount: number };

/** Oldest first. What the terrain does at the end of a turn belongs to that turn. */
export interface Trail {
  previous: readonly Mark[];
  current: readonly Mark[];
}

export interface Fallen {
  seat: Side;
  monster: string;
}

/**
 * `symbol`, `monsters`: what the loser lost (C1). `both-lost` is a draw.
 * At the turn limit (C6): `more-monsters`, `more-damage`, or `tied`, a draw.
 */
export const RESULT_REASONS = ['symbol', 'monsters', 'both-lost', 'more-monsters', 'more-damage', 'tied'] as const;

export interface CapsuleResult {
  /** Empty for a draw. */
  winners: Side[];
  reason: (typeof RESULT_REASONS)[number];
}

/** As much of a view, or of a state, as it takes to tell what stands where and what it can reach. */
export interface Board {
  map: CapsuleMap;
  /** The roster. */
  monsters: readonly Monster[];
  /** In the order of `allSquares`. */
  pieces: readonly Piece[];
}

export interface View extends Board {
  attacks: Setup['attacks'];
  turnLimit: number;
  /** The viewer's seat; null for a spectator or the GM. */
  seat: Side | null;
  /** During `setup`, `pieces` holds only the viewer's own. Once `over`, every capsule's content is known. */
  phase: 'setup' | 'play' | 'over';
  /** Who has deployed. */
  ready: Record<Side, boolean>;
  /** From 1; 0 during set-up. */
  turn: number;
  /** Whose turn it is, or was when the match ended; null during set-up. */
  active: Side | null;
  ap: Record<Side, number>;
  /** The HP that each side has taken from the other (C6). */
  damageDealt: Record<Side, number>;
  /** Whether high voltage is live (C26). */
  buttonOn: boolean;
  /** In the order in which they fell. */
  fallen: readonly Fallen[];
  trail: Trail;
  result: CapsuleResult | null;
}
