/** Using an ability (C9): who may, and on whom. An ability is aimed as an attack is (C11). */
import { type Ability, isFriendly } from './content.ts';
import { whyUnaffordable } from './costs.ts';
import { announce, type Draft, leaveMark } from './draft.ts';
import { EFFECT_RULES } from './effects.ts';
import { awaitsSummoning, monsterOf, pieceAt, publicly } from './pieces.ts';
import { inRange, whyOutOfReach } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Square } from './squares.ts';
import type { State } from './state.ts';
import { whyStillInCapsule } from './summoning.ts';
import { terrainAt } from './terrain.ts';
import type { KnownPiece, MonsterPiece } from './view.ts';

/** The squares on which a monster can use its ability now. */
export function abilityTargets(state: State, user: MonsterPiece): Square[] {
  const { ability } = monsterOf(state, user);
  if (ability === undefined || whyCannotUse(state, user, ability)) return [];
  const reached = ability.range === 'self' ? [] : inRange(state, user.at, ability.range);
  return [user.at, ...reached].filter((square) => {
    const target = pieceAt(state, square);
    return target !== undefined && !whyWrongTarget(state, user, ability, target);
  });
}

export function useAbility(draft: Draft, user: MonsterPiece, square: Square): Objection {
  const { state } = draft;
  const { ability } = monsterOf(state, user);
  if (ability === undefined) return refusal('no-ability', { square: user.at, monster: user.monster });
  const objection = whyCannotUse(state, user, ability) ?? whyOutOfRange(state, user, ability, square);
  if (objection) return objection;
  const target = pieceAt(state, square);
  if (target === undefined) return refusal('no-target', { square, terrain: terrainAt(state.map, square) });
  const wrongTarget = whyWrongTarget(state, user, ability, target);
  if (wrongTarget) return wrongTarget;

  const { effect, amount, cost } = ability;
  state.ap[user.seat] -= cost;
  user.usedAbility = true;
  announce(draft, { type: 'used-ability', piece: publicly(user), effect, target: publicly(target), cost });
  leaveMark(draft, { type: 'ability', seat: user.seat, from: user.at, to: square, effect });
  EFFECT_RULES[effect].happen(draft, { user, target, amount });
  return undefined;
}

function whyCannotUse(state: State, user: MonsterPiece, { cost }: Ability): Objection {
  if (user.usedAbility) return refusal('already-used-ability', { square: user.at });
  return whyStillInCapsule(state, user) ?? whyUnaffordable(state, user.seat, cost);
}

function whyOutOfRange(state: State, user: MonsterPiece, { range }: Ability, square: Square): Objection {
  if (square === user.at) return undefined;
  if (range === 'self') return refusal('self-only', { square: user.at });
  return whyOutOfReach(state, { from: user.at, to: square, pattern: range });
}

function whyWrongTarget(state: State, user: MonsterPiece, { effect, amount }: Ability, target: KnownPiece): Objection {
  const square = target.at;
  if (isFriendly(effect)) {
    if (target.seat !== user.seat) return refusal('friends-only', { square, effect });
    if (awaitsSummoning(target)) return refusal('target-not-summoned', { square });
  } else if (target.seat === user.seat) {
    return refusal('own-side', { square });
  }
  return EFFECT_RULES[effect].whyWasted?.(state, { user, target, amount });
}
