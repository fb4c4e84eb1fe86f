/** Whether a line that was understood can mean that on the card where it stands. */
import type { Ability } from '../../../games/will/vocabulary/abilities.ts';
import type { Card } from '../../../games/will/vocabulary/card.ts';
import { type CardType, priceOf, type WillCost } from '../../../games/will/vocabulary/terms.ts';
import { holds, type Part } from './parts.ts';
import { usesX } from './rewriting.ts';

const PLAYED: CardType[] = ['resonator', 'chant', 'addition', 'regalia'];

const ONLY_ON: Partial<Record<keyof Part, CardType[]>> = {
  effects: ['chant'],
  extraCost: PLAYED,
  playIf: PLAYED,
  awakening: PLAYED,
  entersWith: ['resonator', 'addition', 'regalia', 'stone', 'j-ruler'],
  judgment: ['ruler'],
  energize: ['ruler'],
  attributes: ['stone'],
};

export function suits(part: Part, card: Card): boolean {
  const { abilities = [], ...others } = part;
  return (
    Object.keys(part).every((key) => ONLY_ON[key as keyof Part]?.includes(card.type) ?? true) &&
    (card.addTo !== undefined || !holds(part, (_key, value) => value === 'host')) &&
    // A chant is not among the cards that it speaks of, so its "other" is other than something else.
    !holds(part.effects, (key) => key === 'other') &&
    !countsHand(part.playIf) &&
    (hasX(card.cost) || !usesX(others)) &&
    abilities.every((ability) => abilitySuits(ability, card))
  );
}

function abilitySuits(ability: Ability, { type, cost }: Card): boolean {
  const isRuler = type === 'ruler' || type === 'j-ruler';
  if (ability.kind === 'activated') {
    // The rules count uses for each card, and a player has only one Ruler.
    if (ability.once === 'game' && !isRuler) return false;
    return (type !== 'chant' || ability.from !== undefined) && hasX(ability.cost.will) === usesX(ability);
  }
  if (ability.kind === 'discount' && ability.on === 'self')
    return PLAYED.includes(type) && !usesX(ability) && !countsHand(ability);
  // The rest work from the field, where a chant never is.
  if (type === 'chant') return false;
  const isEnter = ability.kind === 'triggered' && ability.when === 'enters' && !ability.card;
  if (ability.kind === 'triggered' && ability.when === 'game-begins' && type !== 'ruler') return false;
  if (isEnter && type === 'ruler') return false;
  return !usesX(ability) || (isEnter && hasX(cost));
}

/** The rules work out what a card asks for while it is still in hand, and would count it. */
function countsHand(text: unknown): boolean {
  return holds(text, (key, value) => key === 'zone' && value === 'hand');
}

function hasX(cost: WillCost | undefined): boolean {
  return priceOf(cost).xs > 0;
}
