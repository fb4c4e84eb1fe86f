/** What happens in a match. Each event holds all that a sentence about it needs. All but `deployed` are public. */
import type { Deployment } from './actions.ts';
import type { Effect } from './content.ts';
import type { Side, Square } from './squares.ts';
import type { CapsuleResult } from './view.ts';

/** A piece as everyone knows it, on the square where it stood when the event began. */
export type PieceRef =
  | { kind: 'symbol'; seat: Side; at: Square }
  | { kind: 'capsule'; seat: Side; at: Square }
  | { kind: 'monster'; seat: Side; at: Square; monster: string };

/** The obstacles that can be attacked. */
export type Fixture = 'doll' | 'button' | 'electric-machine';

export type DamageCause = 'attack' | 'blast' | 'drain' | 'doll' | 'magma' | 'voltage' | 'desert-monster';
export type DestructionCause = DamageCause | 'whirlpool' | 'precipice';
export type Displacement = 'push' | 'pull' | 'slide' | 'teleport';

export type Event =
  | { type: 'ready'; seat: Side }
  /** For that seat alone. */
  | ({ type: 'deployed'; seat: Side } & Deployment)
  | { type: 'coin-tossed'; starter: Side }
  /** `ap` includes this turn's gain. */
  | { type: 'turn-started'; turn: number; seat: Side; ap: number }
  /** It comes before what the terrain does at the end of the turn. */
  | { type: 'turn-ended'; turn: number; seat: Side }
  | { type: 'summoned'; piece: PieceRef; cost: number }
  | { type: 'moved'; piece: PieceRef; to: Square; cost: number }
  /** What comes of an attack or an ability follows it, in events of its own. */
  | { type: 'attacked'; piece: PieceRef; target: PieceRef; cost: number }
  | { type: 'attacked-fixture'; piece: PieceRef; fixture: Fixture; at: Square; cost: number }
  | { type: 'used-ability'; piece: PieceRef; effect: Effect; target: PieceRef; cost: number }
  /** A closed capsule's monster becomes known (C4). */
  | { type: 'shown'; piece: PieceRef }
  /** `amount` may be 0, or more than the piece had. `hp` is what is left; at 0, `destroyed` follows. */
  | { type: 'damaged'; piece: PieceRef; amount: number; hp: number; cause: DamageCause }
  | { type: 'healed'; piece: PieceRef; amount: number; hp: number; cause: 'heal' | 'drain' | 'electric-machine' }
  | { type: 'boosted'; piece: PieceRef; amount: number }
  | { type: 'shielded'; piece: PieceRef; amount: number }
  /** `slide` is ice, and `teleport` a magic circle. */
  | { type: 'displaced'; piece: PieceRef; to: Square; cause: Displacement }
  | { type: 'destroyed'; piece: PieceRef; cause: DestructionCause }
  | { type: 'button-switched'; on: boolean }
  /** The attack did not get past the doll's DEF. */
  | { type: 'doll-unharmed' }
  | { type: 'finished'; result: CapsuleResult };
