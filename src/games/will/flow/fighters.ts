/** Who may attack what, and who may block (W30 to W32, W38, W41). */
import type { Action } from '../actions.ts';
import type { Permanent, Target } from '../parts.ts';
import { textAt, unit } from '../pieces.ts';
import { isSick } from '../playing/own-costs.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf, type Sight } from '../reading/scope.ts';
import { type Objection, refusal } from '../refusals.ts';
import type { State } from '../state.ts';
import type { Quality } from '../vocabulary/terms.ts';
import { defenderOf } from './asking.ts';

export function has(sight: Sight, card: Permanent, quality: Quality): boolean {
  return figuresOf(sight, card).keywords.includes(quality);
}

/** The unit, if it is still in the battle. */
export function fighter(state: State, id: Target | null | undefined): Permanent | undefined {
  return typeof id === 'number' && !state.battle?.out.includes(id) ? unit(state, id) : undefined;
}

function unreadiness({ state }: Sight, card: Permanent): Objection {
  if (!textAt(state, card).isUnit) return refusal('not-a-unit', { card: card.id });
  return card.rested ? refusal('rested', { card: card.id }) : undefined;
}

export function attackerObjection(sight: Sight, card: Permanent): Objection {
  return (
    unreadiness(sight, card) ??
    (isSick(sight, card) ? refusal('just-arrived', { card: card.id }) : undefined) ??
    (has(sight, card, 'cannot-attack') ? refusal('cannot-attack', { card: card.id }) : undefined)
  );
}

export function targetObjection(sight: Sight, attacker: Permanent, target: Target): Objection {
  const defender = defenderOf(sight.state);
  if (target === defender) return undefined;
  const card = unit(sight.state, target);
  if (card?.seat !== defender || has(sight, card, 'cannot-be-attacked')) return refusal('bad-target', {});
  return card.rested || has(sight, attacker, 'precision') ? undefined : refusal('target-recovered', { card: card.id });
}

export function blockerObjection(sight: Sight, card: Permanent): Objection {
  const { battle } = sight.state;
  const attacker = fighter(sight.state, battle?.attacker);
  if (!attacker) return refusal('no-attack-to-block', {});
  if (card.id === battle?.target) return refusal('target-cannot-block', { card: card.id });
  const objection = unreadiness(sight, card);
  if (objection) return objection;
  if (has(sight, card, 'cannot-block')) return refusal('cannot-block', { card: card.id });
  if (has(sight, attacker, 'cannot-be-blocked')) return refusal('unblockable', { card: attacker.id });
  return has(sight, attacker, 'flying') && !has(sight, card, 'flying')
    ? refusal('needs-flying', { card: card.id })
    : undefined;
}

export function attacksIn(state: State): Action[] {
  const sight = sightOf(state);
  const units = state.field.filter((card) => textAt(state, card).isUnit);
  const targets: Target[] = [
    defenderOf(state),
    ...units.filter(({ seat }) => seat !== state.active).map(({ id }) => id),
  ];
  const attacks: Action[] = [];
  for (const card of units) {
    if (card.seat !== state.active || attackerObjection(sight, card)) continue;
    for (const target of targets) {
      if (!targetObjection(sight, card, target)) attacks.push({ type: 'attack', attacker: card.id, target });
    }
  }
  return attacks;
}

export function blocksIn(state: State): Action[] {
  const sight = sightOf(state);
  return state.field
    .filter((card) => card.seat !== state.active && textAt(state, card).isUnit && !blockerObjection(sight, card))
    .map(({ id }) => ({ type: 'block', blocker: id }));
}
