/** Why an action is refused. No reason and no detail depends on anything that is hidden from the actor. */
import { type Refusal, type RefuseWith, refuse } from '../../engine/game.ts';
import type { Effect } from './content.ts';
import type { Pattern, Side, Square } from './squares.ts';
import type { Terrain } from './terrain.ts';
import type { Piece } from './view.ts';

type None = Record<string, never>;

/** Each reason, with its details. `monster` is always an id. */
export interface RefusalDetails {
  /** The actor has no seat in this match. */
  'not-a-player': None;
  'match-over': None;
  /** Play has not begun. */
  'still-setting-up': None;
  'already-deployed': None;
  'not-your-turn': { active: Side };
  /** `square` is the actor's own text, and `last` the top right corner. */
  'off-board': { square: string; last: Square };

  'team-size': { count: number; size: number };
  /** `monster` is the actor's own text. */
  'unknown-monster': { monster: string };
  'duplicate-monster': { monster: string };
  'too-many-levels': { levels: number; most: number };
  /** The area runs from `first` to `last`. */
  'outside-summoning-area': { square: Square; first: Square; last: Square };
  /** Two pieces of the deployment are on one square. */
  'square-shared': { square: Square };

  'no-piece': { square: Square };
  'not-yours': { square: Square };
  /** The Symbol is not summoned, does not attack and has no ability. */
  'symbol-only-moves': { square: Square };
  /** `cost` is what summoning it takes. */
  'not-summoned': { square: Square; cost: number };
  'already-summoned': { square: Square };
  'already-moved': { square: Square };
  'already-attacked': { square: Square };
  'already-used-ability': { square: Square };
  'no-ability': { square: Square; monster: string };
  'cannot-pay': { cost: number; ap: number };

  'out-of-pattern': { from: Square; to: Square; pattern: Pattern };
  /** Something is on the way or, for a move, on the destination. The terrain is an obstacle or a precipice. */
  'blocked-by-terrain': { square: Square; terrain: Terrain };
  'blocked-by-piece': { square: Square; piece: Piece['kind'] };

  /** The square holds no piece, nor (for an attack) anything else that can be attacked. */
  'no-target': { square: Square; terrain: Terrain };
  /** An attack or a hostile ability was aimed at the actor's own piece. */
  'own-side': { square: Square };
  /** Only a Thunder monster can attack the electric machine. */
  'thunder-only': { square: Square };
  /** The ability reaches only the monster itself, which is on `square`. */
  'self-only': { square: Square };
  /** A friendly ability was aimed at an enemy. */
  'friends-only': { square: Square; effect: Effect };
  /** A friendly ability was aimed at a monster that is still in its capsule. */
  'target-not-summoned': { square: Square };
  /** A heal was aimed at a piece that has all its HP. */
  unhurt: { square: Square };
  /** A boost was aimed at the Symbol. */
  'nothing-to-boost': { square: Square };
  /** The piece on `square` has no free square to be pushed or pulled to. */
  'no-room': { square: Square; effect: Effect };
}

export type RefusalReason = keyof RefusalDetails;

/** What a check answers: a refusal, or nothing if all is well. */
export type Objection = Refusal<RefusalReason> | undefined;

export const refusal: RefuseWith<RefusalDetails> = refuse;
