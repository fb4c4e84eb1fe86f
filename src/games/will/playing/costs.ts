/** A whole cost: what it comes to, whether it can be paid, and paying it. All of it is paid, or none (W12). */
import { turnCards } from '../effects/deeds.ts';
import { MOST_X } from '../limits.ts';
import type { Item, Piece } from '../parts.ts';
import { isPermanent, piecesOf, textAt } from '../pieces.ts';
import { holds } from '../reading/conditions.ts';
import { amountOf, fits, matching } from '../reading/filters.ts';
import { scopeOf, sightOf } from '../reading/layers.ts';
import { figuresOf, spokenBy } from '../reading/scope.ts';
import { type Objection, refusal } from '../refusals.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { cardOf } from '../view.ts';
import type { Cost } from '../vocabulary/effects.ts';
import { type Price, priceOf, type WillKind, writtenCost } from '../vocabulary/terms.ts';
import { canGiveUp, giveUp, ownCostObjection, payOwnCost } from './own-costs.ts';
import { type Demand, planFor, spend, usesIn } from './payment.ts';
import { availableTo } from './sources.ts';

export interface Bill extends Demand {
  item: Item;
  costs: readonly Cost[];
  hasX: boolean;
}

/** With a negative `times`, a surcharge. */
interface Discount {
  price: Price;
  times: number;
}

export function billFor(
  item: Item,
  costs: readonly Cost[],
  only?: readonly number[] | null,
  discounts: readonly Discount[] = [],
): Bill {
  const symbols: WillKind[] = [];
  let [free, xs, life, needsSelf] = [0, 0, 0, false];
  for (const cost of costs) {
    const price = priceOf(cost.will);
    symbols.push(...price.symbols);
    free += price.free;
    xs += price.xs;
    life += cost.life ?? 0;
    needsSelf ||= Boolean(cost.rest ?? cost.self ?? cost.counters);
  }
  for (const { price, times } of discounts) {
    free -= price.free * times;
    for (let count = 0; count < Math.min(Math.abs(times), MOST_X); count++) {
      if (times < 0) symbols.push(...price.symbols);
      else for (const kind of price.symbols) if (symbols.includes(kind)) symbols.splice(symbols.indexOf(kind), 1);
    }
  }
  const allows = (id: number): boolean => !(needsSelf && id === item.source.id) && (!only || only.includes(id));
  return {
    seat: item.seat,
    symbols,
    free: Math.max(0, free + xs * item.x),
    allows,
    life,
    item,
    costs,
    hasX: xs > 0,
  };
}

/** What it costs to play a card, an ability or Judgment, with the choices made so far. */
export function billOf(state: State, item: Item, only?: readonly number[] | null): Bill {
  const { source, what } = item;
  const { cost: will, extraCost, awakening, judgment } = cardOf(state, source.card);
  if (what === 'judgment') return billFor(item, [judgment?.cost ?? {}], only, discountsOn(state, item));
  if (what === 'card') {
    const costs = [{ will }, ...(extraCost ? [extraCost] : []), ...(item.awakened && awakening ? [awakening] : [])];
    return billFor(item, costs, only, discountsOn(state, item));
  }
  const ability = typeof what === 'number' ? textAt(state, source).abilities[what] : undefined;
  return billFor(item, ability?.kind === 'activated' ? [ability.cost] : [], only);
}

/** Those that raise the cost come first. */
function discountsOn(state: State, { source, what, seat }: Item): Discount[] {
  const discounts: Discount[] = [];
  for (const card of what === 'card' ? [source, ...state.field] : state.field) {
    for (const { on, amount, will = 1, if: condition } of textAt(state, card).discounts) {
      const scope = spokenBy(sightOf(state), card);
      const isOwn = card === source;
      const applies =
        typeof on === 'object'
          ? what === 'card' && !isOwn && fits(scope, source, on)
          : on === 'self'
            ? isOwn
            : what === on && card.seat === seat;
      if (applies && !figuresOf(scope, card).silenced && holds(scope, condition)) {
        discounts.push({ price: priceOf(will), times: amountOf(scope, amount) });
      }
    }
  }
  return discounts.sort((one, other) => one.times - other.times);
}

export function unpayable(state: State, bill: Bill): Objection {
  const scope = scopeOf(state, bill.item);
  for (const cost of bill.costs) {
    const objection = ownCostObjection(scope, cost);
    if (objection) return objection;
  }
  if (bill.life > state[bill.seat].life) return refusal('cannot-pay', { part: 'life' });
  const available = availableTo(state, bill.seat);
  if (bill.symbols.length + bill.free > available || !planFor(state, bill, false)) {
    return refusal('cannot-pay-will', { cost: writtenCost(bill), available });
  }
  const { among, count } = cardsToPay(state, bill);
  return among.length < count ? refusal('cannot-pay', { part: 'cards' }) : undefined;
}

function cardCostOf(bill: Bill): Cost['cards'] {
  return bill.costs.find(({ cards }) => cards)?.cards;
}

/** The cards that can be given up or rested for it, and how many must be. */
export function cardsToPay(state: State, bill: Bill): { among: Piece[]; count: number } {
  const cost = cardCostOf(bill);
  if (!cost) return { among: [], count: 0 };
  const { how, filter, count = 1 } = cost;
  const { item, costs } = bill;
  const uses = usesIn(planFor(state, bill, true) ?? []);
  const isSpokenFor = (id: number): boolean =>
    [...(id === item.source.id ? costs : []), uses.get(id)?.cost].some(
      (each) => each?.self ?? (how === 'rest' && each?.rest),
    ) ||
    (id === item.source.id && item.what === 'card');
  const zone = how === 'discard' ? 'hand' : filter?.zone;
  const among = matching(scopeOf(state, item), { ...filter, zone, controller: 'you' }).filter(
    (piece) => !isSpokenFor(piece.id) && (how === 'rest' ? isPermanent(piece) && !piece.rested : canGiveUp(piece, how)),
  );
  return { among, count };
}

/** Gives the will that was spent, and the ids that the chosen cards and the source now have. */
export function pay(
  run: Run,
  bill: Bill,
  chosen: readonly Piece[],
): { will: WillKind[]; cards: number[]; source: number } {
  const { state } = run;
  const plan = planFor(state, bill, true) ?? [];
  spend(run, bill.seat, plan);
  let source = bill.item.source.id;
  for (const cost of bill.costs) {
    const id = payOwnCost(run, bill.item, cost);
    if (cost.self) source = id;
  }
  let cards = chosen.map(({ id }) => id);
  const how = cardCostOf(bill)?.how;
  if (how === 'rest') turnCards(run, chosen, true);
  else if (how) cards = giveUp(run, piecesOf(state, cards), how);
  return { will: plan.map(({ kind }) => kind), cards, source };
}
