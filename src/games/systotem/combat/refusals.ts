/** Why an action is refused. No reason and no detail depends on anything that is hidden from the actor. */
import { type Refusal, type RefuseWith, refuse } from '../../../engine/game.ts';
import type { None, SheetRefusalDetails } from '../refusals.ts';

/** Each reason, with its details. `name` is always a fighter's. */
export interface RefusalDetails extends SheetRefusalDetails {
  'fight-over': None;
  /** The actor has no seat in this fight. The GM acts for a fighter from that fighter's seat. */
  'not-a-fighter': None;
  'gm-only': None;

  /** The actor itself is knocked out, or shaken (Y23). */
  'knocked-out': None;
  shaken: None;
  /** No round starts until the GM says so. */
  'waiting-for-gm': None;
  /** It has a declaration or a standing attack already, which `redeclare` replaces. */
  'already-declared': None;
  /** The last declaration is in, or the deed is under way. */
  'too-late-to-change': None;
  'not-your-turn': None;
  'already-acted': None;
  /** A held action waits until the attack has been resolved (Y13). */
  'attack-under-way': None;
  /** A held action can be neither held again nor spent on concentrating. */
  'already-held': None;
  /** The actor is being asked about a defence or a knock-out. */
  'answer-first': None;
  /** Nobody put that question to the actor. */
  'not-asked': None;
  'no-reaction-left': { needed: number; left: number };
  /** A counter-attack cannot be countered (Y16). */
  'cannot-counter': None;
  /** A planned skill is for `turns`: otherwise the declaration gives it. */
  'turns-only': None;

  /** `weapon` is the actor's own text. */
  'unknown-weapon': { weapon: string };
  /** The target, or the seat that the GM named, is not in the fight. */
  'no-such-fighter': None;
  'self-target': None;
  /** These two are lifted by `deliberate`, though not for a standing attack or a fallback. */
  'own-side': { name: string };
  'target-helpless': { name: string };
  /** `skill` is the sheet's nearest to what was typed (Y2). */
  'close-skill': { typed: string; skill: string };
  'text-too-long': { length: number; most: number };

  'too-many-fighters': { most: number };
  'already-fighting': { name: string };
  /** A speaker has no totems to fight with. */
  'no-totems': { name: string };
  'not-awaited': { name: string };
  'not-knocked-out': { name: string };
  /** Someone who is down needs life before they can wake. */
  'still-down': { name: string };
  /** No round can start, since nobody can act. */
  'nobody-left': None;
  /** It never was, or it is too old to have been kept. */
  'unknown-result': { result: number };
  /** A test has no target and no damage. */
  'not-an-attack': { result: number };
  'nothing-to-correct': { result: number };
}

export type RefusalReason = keyof RefusalDetails;

/** What a check answers: a refusal, or nothing if all is well. */
export type Objection = Refusal<RefusalReason> | undefined;

export const refusal: RefuseWith<RefusalDetails> = refuse;
