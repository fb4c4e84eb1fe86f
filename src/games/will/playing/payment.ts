/** Paying will: which sources to use, and using them (W10, W21). */
import { ENERGIZE } from '../actions.ts';
import { setRested } from '../effects/deeds.ts';
import { countUse } from '../effects/triggers.ts';
import { MOST_WILL } from '../limits.ts';
import type { Side } from '../parts.ts';
import { permanent } from '../pieces.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { cardOf } from '../view.ts';
import { priceOf, type WillKind } from '../vocabulary/terms.ts';
import { payOwnCost } from './own-costs.ts';
import { type Offer, type Source, sourcesOf } from './sources.ts';

export interface Demand {
  seat: Side;
  symbols: readonly WillKind[];
  free: number;
  /** Whether a source may be used. */
  allows(id: number): boolean;
  /** What the rest of the cost takes. */
  life: number;
}

/** One will that could be had: from a source, or with none one that is already produced. */
interface Drop {
  source: Source | null;
  offers: Offer[];
  kinds: readonly WillKind[];
}

/** Each drop, with the kind that it is spent as. */
export type Plan = { drop: Drop; kind: WillKind }[];

/** With `thrifty`, it keeps the stones that the rest of the hand is likeliest to need. Dear offers are a last resort. */
export function planFor(state: State, demand: Demand, thrifty: boolean): Plan | undefined {
  if (demand.symbols.length + demand.free === 0) return [];
  const sources = sourcesOf(state, demand.seat).filter(({ id }) => demand.allows(id));
  const attempt = (withDear: boolean): Plan | undefined => {
    const drops = dropsOf(state[demand.seat].will, sources, withDear);
    if (drops.length < demand.symbols.length + demand.free) return undefined;
    return match(thrifty || withDear ? byThrift(state, demand, drops) : drops, demand);
  };
  const plain = attempt(false);
  if (plain || !sources.some(({ offers }) => offers.some(({ isDear }) => isDear))) return plain;
  const dear = attempt(true);
  const life = [...usesIn(dear ?? []).values()].reduce((sum, { cost }) => sum + (cost.life ?? 0), demand.life);
  return life < state[demand.seat].life ? dear : undefined;
}

function dropsOf(will: readonly WillKind[], sources: Source[], withDear: boolean): Drop[] {
  const drops: Drop[] = will.map((kind) => ({ source: null, offers: [], kinds: [kind] }));
  for (const source of sources) {
    const offers = withDear ? source.offers : source.offers.filter(({ isDear }) => !isDear);
    const [first] = offers;
    if (!first) continue;
    const largest = offers.reduce((best, each) => (each.yields.length > best.yields.length ? each : best), first);
    if (largest.yields.length > 1 || offers.length === 1) {
      for (const kinds of largest.yields) drops.push({ source, offers: [largest], kinds });
    } else drops.push({ source, offers, kinds: offers.flatMap(({ yields }) => yields.flat()) });
  }
  return drops;
}

/** Takes the drops in order, each if it can be put to use, moving earlier ones to other symbols as needed. */
function match(drops: Drop[], { symbols, free }: Demand): Plan | undefined {
  const size = symbols.length + free;
  const holders: (Drop | undefined)[] = Array(size);
  const place = (drop: Drop, tried: boolean[]): boolean => {
    const suits = (slot: number): boolean => slot >= symbols.length || drop.kinds.includes(symbols[slot] as WillKind);
    let slot = holders.findIndex((holder, index) => !holder && suits(index));
    for (let taken = 0; slot < 0 && taken < size; taken++) {
      if (tried[taken] || !suits(taken)) continue;
      tried[taken] = true;
      if (place(holders[taken] as Drop, tried)) slot = taken;
    }
    if (slot >= 0) holders[slot] = drop;
    return slot >= 0;
  };
  let placed = 0;
  for (const drop of drops) if (placed < size && place(drop, [])) placed++;
  if (placed < size) return undefined;
  return (holders as Drop[]).map((drop, slot) => ({ drop, kind: symbols[slot] ?? (drop.kinds[0] as WillKind) }));
}

/** The drop that would be missed least comes first. */
function byThrift(state: State, { seat, symbols }: Demand, drops: Drop[]): Drop[] {
  const wanted = new Map<WillKind, number>();
  const supply = new Map<WillKind, number>();
  const add = (tally: Map<WillKind, number>, kinds: readonly WillKind[], more: number): void => {
    for (const kind of kinds) tally.set(kind, (tally.get(kind) ?? 0) + more);
  };
  for (const { card } of state[seat].hand) add(wanted, priceOf(cardOf(state, card).cost).symbols, 1);
  for (const { kinds } of drops) add(supply, kinds, 1);
  for (const tally of [wanted, supply]) add(tally, symbols, -1);

  // A kind that the hand has no use for may yet be wanted by a card in the graveyard or the deck.
  const scarcity = (kind: WillKind): number =>
    Math.max(0.1, wanted.get(kind) ?? 0) / Math.max(1, supply.get(kind) ?? 1);
  const worth = ({ source, offers, kinds }: Drop): number =>
    (offers[0]?.isDear ? 5 : (source?.reluctance ?? 0)) * 1000 +
    kinds.reduce((sum, kind) => sum + (kind === 'void' ? 0 : 1 + scarcity(kind)), 0);
  const left = [...drops];
  const order: Drop[] = [];
  while (left.length > 0) {
    const worths = left.map(worth);
    const least = left[worths.indexOf(Math.min(...worths))] as Drop;
    // What one use yields comes together.
    for (const drop of left.filter((each) => each === least || (each.source && each.source === least.source))) {
      order.push(drop);
      left.splice(left.indexOf(drop), 1);
      add(supply, drop.kinds, -1);
    }
  }
  return order;
}

/** The will ability that is played for each source. */
export function usesIn(plan: Plan): Map<number, Offer> {
  const uses = new Map<number, Offer>();
  for (const { drop, kind } of plan) {
    const offer = drop.offers.find(({ yields }) => yields.some((kinds) => kinds.includes(kind)));
    if (drop.source && offer) uses.set(drop.source.id, offer);
  }
  return uses;
}

/** What a source yields beyond the cost is kept as will. */
export function spend(run: Run, seat: Side, plan: Plan): void {
  const { state } = run;
  const will = [...state[seat].will];
  for (const { drop, kind } of plan) if (!drop.source) will.splice(will.indexOf(kind), 1);
  const resting: number[] = [];
  for (const [id, { ability, cost, once, yields }] of usesIn(plan)) {
    const spare = [...yields];
    for (const { drop } of plan) if (drop.source?.id === id) spare.splice(Math.max(0, spare.indexOf(drop.kinds)), 1);
    will.push(...spare.map((kinds) => kinds[0] as WillKind));

    const source = permanent(state, id);
    if (id === ENERGIZE) {
      run.changePlayer(seat, { energize: [] });
      run.tell({ type: 'energized', seat });
    } else if (source) {
      if (once || !cost.rest) countUse(run, source, ability, once === 'game');
      if (cost.rest && Object.keys(cost).length === 1) resting.push(id);
      else payOwnCost(run, { seat, source }, cost);
    }
  }
  setRested(run, resting, true);
  if (will.length > 0 || state[seat].will.length > 0) run.changePlayer(seat, { will: will.slice(0, MOST_WILL) });
}
