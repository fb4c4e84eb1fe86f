/** K26 to K28. */
import { strongestOf, targetsFor } from './aiming.ts';
import { putInDeck } from './cards.ts';
import type { Spell } from './content.ts';
import { confide, type Draft, isOver, roll, tell, without } from './draft.ts';
import { choiceIn } from './effects.ts';
import type { Fizzle } from './events.ts';
import { otherSide, SIDES, type Side, type Target } from './places.ts';
import { cast, summon } from './playing.ts';
import { cardOf } from './pool.ts';
import { fieldSize } from './units.ts';
import { CONDITIONS, type Condition } from './view.ts';

export function givePendants(draft: Draft): void {
  tell(draft, { type: 'pendants-given' });
  for (const side of SIDES) {
    const hero = draft.state.heroes[side];
    const condition = CONDITIONS[roll(draft, CONDITIONS.length) - 1] as Condition;
    hero.pendants = [...hero.pendants, { condition, card: null }];
    confide(draft, { type: 'you-got-pendant', side, condition });
  }
}

export function load(draft: Draft, side: Side, card: string, condition: Condition): void {
  const hero = draft.state.heroes[side];
  const index = hero.pendants.findIndex((pendant) => pendant.condition === condition && pendant.card === null);
  hero.pendants = hero.pendants.with(index, { condition, card });
  tell(draft, { type: 'loaded', side });
  confide(draft, { type: 'you-loaded', side, condition, card });
}

/** Fires the pendants that the last step set off: the attacker's first, and each hero's oldest first. */
export function firePendants(draft: Draft): void {
  const { signals, state } = draft;
  if (signals.length === 0) return;
  draft.signals = [];
  for (const side of [state.attacker, otherSide(state.attacker)]) {
    for (const pendant of state.heroes[side].pendants) {
      const { card, condition } = pendant;
      if (card === null || isOver(draft)) continue;
      const met = signals.filter((signal) => signal.side === side);
      // Even a pendant that stays still tells the opponent what its condition is not.
      if (met.length > 0) draft.final[otherSide(side)] = true;
      if (!met.some((signal) => signal.condition === condition)) continue;
      state.heroes[side].pendants = without(state.heroes[side].pendants, pendant);
      fire(draft, side, card, condition);
    }
  }
  // A pendant's card sets off no other pendant.
  draft.signals = [];
}

function fire(draft: Draft, side: Side, id: string, condition: Condition): void {
  const hero = draft.state.heroes[side];
  const card = cardOf(draft.state.pool, id);
  const aim = card.type === 'spell' ? aimOf(draft, side, card) : placeFor(draft, side);
  const fizzle = typeof aim === 'string' ? aim : null;
  tell(draft, { type: fizzle ? 'pendant-fizzled' : 'pendant-fired', side });
  confide(draft, { type: 'your-pendant-went', side, condition, card: id, fizzle });
  if (typeof aim === 'string') putInDeck(hero, [id]);
  else if (card.type === 'spell') cast(draft, side, card, aim);
  else if (aim?.slot) summon(draft, side, id, aim.slot, true);
}

function placeFor({ state }: Draft, side: Side): Target | Fizzle {
  const { field, figures } = state.heroes[side];
  if (!field.includes(null)) return 'no-portal';
  return fieldSize(field) < figures.control ? { side, slot: field.indexOf(null) + 1 } : 'no-control';
}

function aimOf({ state, boosted }: Draft, side: Side, { effects }: Spell): Target | Fizzle | undefined {
  const needs = choiceIn(effects);
  if (!needs) {
    const isEmpty = (group: 'enemy' | 'friend'): boolean => targetsFor(state, side, group).length === 0;
    const findsNobody = effects.every(({ to }) =>
      to === 'every-friend'
        ? isEmpty('friend')
        : (to === 'every-enemy' || to === 'strongest-enemy') && isEmpty('enemy'),
    );
    return findsNobody ? 'no-target' : undefined;
  }
  if (needs === 'either-hero') {
    const harms = effects.some((effect) => effect.to === needs && effect.do === 'damage');
    return { side: harms ? otherSide(side) : side };
  }
  const targets = targetsFor(state, side, needs);
  return (needs === 'portal' ? targets[0] : strongestOf(state, targets, boosted)) ?? 'no-target';
}
