/** Every action uses up a card or a kiumbi, or ends a step, so no turn can go on for ever. */
import type { Actor, Awaited } from '../../engine/game.ts';
import type { Action } from './actions.ts';
import { targetsFor } from './aiming.ts';
import { choiceIn } from './effects.ts';
import { OPENING_CARDS } from './hero.ts';
import { awaitedSide, LOADING_COST } from './judge.ts';
import { SIDES, type Side, SLOTS, sideOf } from './places.ts';
import { cardOf } from './pool.ts';
import type { HeroState, State } from './state.ts';
import { fieldSize, readySlots } from './units.ts';

/** No harmless action names a card, since anyone may be shown it. */
export function waitingOn(state: State): Awaited<Action>[] {
  if (state.phase === 'over') return [];
  if (state.phase === 'opening') {
    const picking = SIDES.filter((side) => state.heroes[side].hand.length < OPENING_CARDS);
    return picking.map((seat) => ({ seat, harmless: { type: 'pick-suggested' } }));
  }
  const seat = awaitedSide(state);
  if (isOverLimit(state.heroes[seat])) return [{ seat, harmless: { type: 'return-last' } }];
  return [{ seat, harmless: state.phase === 'blocks' ? { type: 'fight' } : { type: 'attack', slots: [] } }];
}

export function legalActions(state: State, actor: Actor): Action[] {
  const side = sideOf(actor);
  if (!side || state.phase === 'over') return [];
  const hero = state.heroes[side];
  if (state.phase === 'opening') {
    if (hero.hand.length >= OPENING_CARDS) return [];
    return [{ type: 'pick-suggested' }, ...distinct(hero.deck).map((card): Action => ({ type: 'pick', card }))];
  }
  if (side !== awaitedSide(state)) return [];
  if (isOverLimit(hero)) {
    return [{ type: 'return-last' }, ...distinct(hero.hand).map((card): Action => ({ type: 'return', card }))];
  }
  const actions: Action[] = [];
  if (state.phase === 'blocks') addBlocks(actions, state, side);
  else {
    if (!state.portalsClosed) addPortals(actions, state, hero);
    for (const card of distinct(hero.hand)) addPlays(actions, state, side, card);
    addAttacks(actions, readySlots(state, side));
  }
  return actions;
}

function isOverLimit({ hand, figures }: HeroState): boolean {
  return hand.length > figures.hand;
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return items.filter((item, index) => items.indexOf(item) === index);
}

function addPortals(actions: Action[], { heroes }: State, { portalCards }: HeroState): void {
  for (const card of distinct(portalCards)) {
    for (const side of SIDES) {
      for (const slot of SLOTS) if (!heroes[side].field[slot - 1]) actions.push({ type: 'portal', card, side, slot });
    }
  }
}

function addPlays(actions: Action[], state: State, side: Side, id: string): void {
  const { mana, field, figures, pendants } = state.heroes[side];
  const card = cardOf(state.pool, id);
  if (card.type === 'kiumbi' && card.cost <= mana && fieldSize(field) < figures.control) {
    for (const slot of SLOTS) if (!field[slot - 1]) actions.push({ type: 'summon', card: id, slot });
  }
  if (card.type === 'spell' && card.cost <= mana) {
    const needs = choiceIn(card.effects);
    if (!needs) actions.push({ type: 'cast', card: id });
    else for (const target of targetsFor(state, side, needs)) actions.push({ type: 'cast', card: id, target });
  }
  if (mana < LOADING_COST || pendants.length === 0) return;
  const empty = pendants.filter((pendant) => pendant.card === null).map(({ condition }) => condition);
  for (const pendant of distinct(empty)) actions.push({ type: 'load', card: id, pendant });
}

/** Every subset: 32 at a new hero's control, and 256 at most. */
function addAttacks(actions: Action[], ready: readonly number[]): void {
  const subsets: number[][] = [[]];
  for (const slot of ready) subsets.push(...subsets.map((slots) => [...slots, slot]));
  for (const slots of subsets) actions.push({ type: 'attack', slots });
}

function addBlocks(actions: Action[], state: State, side: Side): void {
  actions.push({ type: 'fight' });
  for (const blocker of readySlots(state, side)) {
    for (const { slot } of state.attacks) actions.push({ type: 'block', blocker, attacker: slot });
  }
}
