/** Why an action is refused. No reason and no detail depends on anything that is hidden from the actor. */
import { type Refusal, type RefuseWith, refuse } from '../../engine/game.ts';
import type { ChosenTarget } from './effects.ts';
import type { Side } from './places.ts';
import type { Condition } from './view.ts';

type None = Record<string, never>;
type OfCard = { card: string };
type OfKiumbi = { slot: number; card: string };

/** Each reason, with its details. `card` is an id of the pool, except in `unknown-card`. */
export interface RefusalDetails {
  'not-a-player': None;
  'match-over': None;
  /** Only opening cards can be picked for now. */
  'still-opening': None;
  'already-picked': None;
  'not-your-turn': { awaited: Side };
  /** The defender tried something other than a block (K15). */
  'only-blocks': None;
  /** The attacker tried to block. */
  'not-defending': None;
  'must-return': { count: number; limit: number };
  'nothing-to-return': { limit: number };

  /** `card` is the actor's own text. */
  'unknown-card': OfCard;
  'not-in-deck': OfCard;
  'not-in-hand': OfCard;
  /** It is not among the actor's unplayed portal cards. */
  'no-such-portal-card': OfCard;
  'not-a-kiumbi': OfCard;
  'not-a-spell': OfCard;
  'cannot-pay': { cost: number; mana: number };
  'no-such-slot': { slot: number };
  /** `card` stands there. */
  occupied: OfKiumbi;
  'portals-closed': None;
  'no-control': { control: number };

  /** The target is missing, or is not what the spell `needs`. */
  'wrong-target': { card: string; needs: ChosenTarget };
  'takes-no-target': OfCard;
  warded: OfKiumbi;
  'already-known': { slot: number };
  /** The actor has no empty pendant with this condition. */
  'no-such-pendant': { condition: Condition };

  'no-kiumbi': { slot: number };
  asleep: OfKiumbi;
  imprisoned: OfKiumbi;
  'named-twice': OfKiumbi;
  'not-attacking': { slot: number };
}

export type RefusalReason = keyof RefusalDetails;

/** What a check answers: a refusal, or nothing if all is well. */
export type Objection = Refusal<RefusalReason> | undefined;

export const refusal: RefuseWith<RefusalDetails> = refuse;
