/** Why an action is refused. No reason and no detail depends on anything that is hidden from the actor. */
import { type Refusal, type RefuseWith, refuse } from '../../engine/game.ts';
import type { Decision, Side } from './parts.ts';

type None = Record<string, never>;
/** The id of a card that the actor's view shows. */
type About = { card: number };

export interface RefusalDetails {
  'not-a-player': None;
  'match-over': None;
  'not-awaited': { awaited: Side };
  /** A decision, or the declaring of an attack or a block, comes first. */
  'decide-first': { kind: Decision['kind'] | 'attack' | 'block' };
  'nothing-to-decide': None;
  /** There is no such option, or it has been picked. */
  'no-such-option': None;
  'wrong-count': { min: number; max: number };
  'nothing-to-withdraw': None;
  /** W15. */
  'not-main-timing': None;
  /** `pass` at main timing, where only `end` gives up priority. */
  'end-instead': None;

  /** The actor sees no such card, or it is not where the action needs it. */
  'no-such-card': None;
  'not-yours': About;
  /** It is not in hand, nor in the graveyard with Remnant, or it is a stone. */
  'not-playable': About;
  'no-such-ability': About;
  'condition-unmet': About;
  /** Once a turn, once a game, or the limit on any one ability in a turn. */
  'used-up': About;
  'no-targets': About;
  /** `cost` is written as on a card, such as "WW1", and `available` is how much will could be had. */
  'cannot-pay-will': { cost: string; available: number };
  'cannot-pay': { part: 'life' | 'cards' | 'counters' | 'self' };
  rested: About;
  /** W22, W30. */
  'just-arrived': About;
  'chase-full': { most: number };

  'already-called': None;
  /** This turn: it bars a second Judgment, and calling (W23, W26). */
  'already-judged': None;
  'no-stones': None;
  /** The Ruler has none, or is a J-Ruler now. */
  'no-judgment': None;
  /** W28. */
  'judgment-lost': None;

  /** W35. */
  'no-more-battles': None;
  'not-a-unit': About;
  'cannot-attack': About;
  /** It is not the opponent, nor a unit of theirs that can be attacked. */
  'bad-target': None;
  /** W31. */
  'target-recovered': About;
  'no-attack-to-block': None;
  'cannot-block': About;
  'target-cannot-block': About;
  'needs-flying': About;
  unblockable: About;

  /** Every card that the actor can see is refereed. */
  'nothing-manual': None;
  /** Someone is in the middle of a decision. */
  'manual-must-wait': { awaited: Side };
  /** The step would change nothing, or the rules forbid it (W29, W51). */
  'no-effect': None;
  'not-in-deck': None;
}

export type RefusalReason = keyof RefusalDetails;

/** What a check answers: a refusal, or nothing if all is well. */
export type Objection = Refusal<RefusalReason> | undefined;

export const refusal: RefuseWith<RefusalDetails> = refuse;
