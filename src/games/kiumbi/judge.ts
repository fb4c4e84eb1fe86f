/** Whether an action may be taken. It reads only what the actor can see, so a panel can ask it of a view. */
import type { Action, ActionOf } from './actions.ts';
import { type Ground, isWarded, targetsFor } from './aiming.ts';
import { choiceIn } from './effects.ts';
import { OPENING_CARDS } from './hero.ts';
import { otherSide, type Place, type Side, SLOTS } from './places.ts';
import { cardOf, findCard } from './pool.ts';
import { type Objection, refusal } from './refusals.ts';
import { fieldSize, isAsleep, isBlocking, unitAt } from './units.ts';
import type { Secrets, View } from './view.ts';

/** K26. */
export const LOADING_COST = 1;

/** The refusal that `apply` would give the viewer. */
export function objectionTo(view: View, action: Action): Objection {
  return view.seat && view.own ? judge(view, view.seat, view.own, action) : refusal('not-a-player', {});
}

/** Outside the opening, when both are. */
export function awaitedSide({ phase, attacker }: Ground): Side {
  return phase === 'blocks' ? otherSide(attacker) : attacker;
}

export function judge(ground: Ground, side: Side, own: Secrets, action: Action): Objection {
  const { phase } = ground;
  if (phase === 'over') return refusal('match-over', {});
  if ('card' in action && !findCard(ground.pool, action.card)) return refusal('unknown-card', { card: action.card });
  if (action.type === 'pick' || action.type === 'pick-suggested') {
    if (phase !== 'opening' || own.hand.length >= OPENING_CARDS) return refusal('already-picked', {});
    const isMissing = action.type === 'pick' && !own.deck.includes(action.card);
    return isMissing ? refusal('not-in-deck', { card: action.card }) : undefined;
  }
  if (phase === 'opening') return refusal('still-opening', {});
  if (side !== awaitedSide(ground)) return refusal('not-your-turn', { awaited: awaitedSide(ground) });

  const limit = ground.heroes[side].figures.hand;
  const count = own.hand.length - limit;
  if (action.type === 'return' || action.type === 'return-last') {
    if (count <= 0) return refusal('nothing-to-return', { limit });
    return action.type === 'return' ? checkHeld(own, action.card) : undefined;
  }
  if (count > 0) return refusal('must-return', { count, limit });

  if (action.type === 'block' || action.type === 'fight') {
    if (phase !== 'blocks') return refusal('not-defending', {});
    return action.type === 'block' ? checkBlock(ground, side, action) : undefined;
  }
  if (phase === 'blocks') return refusal('only-blocks', {});
  switch (action.type) {
    case 'portal':
      if (!own.portalCards.includes(action.card)) return refusal('no-such-portal-card', { card: action.card });
      return ground.portalsClosed ? refusal('portals-closed', {}) : checkFree(ground, action);
    case 'summon':
      return checkSummon(ground, side, own, action);
    case 'cast':
      return checkCast(ground, side, own, action);
    case 'load':
      if (!own.pendants.some(({ condition, card }) => condition === action.pendant && card === null)) {
        return refusal('no-such-pendant', { condition: action.pendant });
      }
      return checkHeld(own, action.card) ?? checkCost(ground, side, LOADING_COST);
    case 'attack':
      return checkAttack(ground, side, action.slots);
  }
}

function checkHeld({ hand }: Secrets, card: string): Objection {
  return hand.includes(card) ? undefined : refusal('not-in-hand', { card });
}

function checkCost({ heroes }: Ground, side: Side, cost: number): Objection {
  const { mana } = heroes[side];
  return cost > mana ? refusal('cannot-pay', { cost, mana }) : undefined;
}

function checkSlot(slot: number): Objection {
  return SLOTS.includes(slot) ? undefined : refusal('no-such-slot', { slot });
}

function checkFree(ground: Ground, { side, slot }: Place): Objection {
  const unit = unitAt(ground, side, slot);
  return unit ? refusal('occupied', { slot, card: unit.card }) : checkSlot(slot);
}

function checkSummon(ground: Ground, side: Side, own: Secrets, { card: id, slot }: ActionOf<'summon'>): Objection {
  const card = cardOf(ground.pool, id);
  if (card.type !== 'kiumbi') return refusal('not-a-kiumbi', { card: id });
  const { field, figures } = ground.heroes[side];
  return (
    checkHeld(own, id) ??
    checkCost(ground, side, card.cost) ??
    (fieldSize(field) >= figures.control
      ? refusal('no-control', { control: figures.control })
      : checkFree(ground, { side, slot }))
  );
}

function checkCast(ground: Ground, caster: Side, own: Secrets, { card: id, target }: ActionOf<'cast'>): Objection {
  const card = cardOf(ground.pool, id);
  if (card.type !== 'spell') return refusal('not-a-spell', { card: id });
  const objection = checkHeld(own, id) ?? checkCost(ground, caster, card.cost);
  if (objection) return objection;

  const needs = choiceIn(card.effects);
  if (!needs) return target && refusal('takes-no-target', { card: id });
  const wrong = refusal('wrong-target', { card: id, needs });
  if (!target) return wrong;
  const { side, slot } = target;
  if (targetsFor(ground, caster, needs).some((each) => each.side === side && each.slot === slot)) return undefined;
  if (slot === undefined || needs === 'either-hero') return wrong;
  if (needs === 'portal') return checkSlot(slot) ?? refusal('already-known', { slot });
  const unit = unitAt(ground, side, slot);
  if (!unit) return checkSlot(slot) ?? refusal('no-kiumbi', { slot });
  return side !== caster && needs !== 'friend' && isWarded(unit) ? refusal('warded', { slot, card: unit.card }) : wrong;
}

function checkReady(ground: Ground, side: Side, slot: number, isNamed: boolean): Objection {
  const unit = unitAt(ground, side, slot);
  if (!unit) return checkSlot(slot) ?? refusal('no-kiumbi', { slot });
  const reason = unit.imprisoned > 0 ? 'imprisoned' : isAsleep(unit) ? 'asleep' : isNamed ? 'named-twice' : undefined;
  return reason && refusal(reason, { slot, card: unit.card });
}

function checkAttack(ground: Ground, side: Side, slots: readonly number[]): Objection {
  for (const [index, slot] of slots.entries()) {
    const objection = checkReady(ground, side, slot, slots.indexOf(slot) < index);
    if (objection) return objection;
  }
  return undefined;
}

function checkBlock(ground: Ground, side: Side, { blocker, attacker }: ActionOf<'block'>): Objection {
  const objection = checkReady(ground, side, blocker, isBlocking(ground, side, blocker)) ?? checkSlot(attacker);
  if (objection || ground.attacks.some(({ slot }) => slot === attacker)) return objection;
  return refusal('not-attacking', { slot: attacker });
}
