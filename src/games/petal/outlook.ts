/** A duel is a race along the ribbon. This estimates where on it each duellist would win, if left alone. */
import { foeOf, type Side } from './board.ts';
import type { Effect } from './content.ts';
import { COSTS, chanceOf, specialsLeft } from './forecast.ts';
import { ATTACK_BOXES, CUT_DICE, GAUGE_BOXES, successesToCut } from './gauge.ts';
import { LUCK_TO_WIN, luckFrom } from './luck.ts';
import { chanceOfAtLeast } from './odds.ts';
import type { State } from './state.ts';

/** In segments, about what one of each is worth to whoever suffers it. */
const WORTH = { boxes: 1.8, segments: 1, fatigue: 1, dice: -0.25, 'lasting-dice': -2 };
/** Keeps the estimate finite for a pool that can hardly succeed. */
const LEAST_CHANCE = 0.02;

/** A way to fill the foe's gauge, with the segments that one success takes on average. */
interface Way {
  boxes: number;
  segments: number;
}

/** How many segments earlier than the foe this side should win, and how many both still have to go. */
export function leadOf(state: State, side: Side): { lead: number; toGo: number } {
  const [own, foes] = [segmentsToWin(state, side), segmentsToWin(state, foeOf(side))];
  const [self, foe] = [state.fighters[side], state.fighters[foeOf(side)]];
  const lead = foe.spent + foes - self.spent - own + (foe.dice - self.dice) * WORTH.dice;
  return { lead, toGo: own + foes };
}

/** Works back from a full gauge. For an NPC, at each amount of Luck as well. */
function segmentsToWin(state: State, side: Side): number {
  const { npc, weapon } = state.fighters[side];
  const start = state.fighters[foeOf(side)].boxes;
  const [leastLuck, mostLuck] = npc ? [state.secrets[side].luck, LUCK_TO_WIN - 1] : [0, 0];
  const ways = waysOf(state, side);
  const afterFailure = weapon.passive.when === 'failed-cut' ? weapon.passive.effects : [];
  const [gained, penalty] = [boxesIn(afterFailure), Math.max(1 - COSTS.cut, sideCost(afterFailure))];

  const toGo: number[] = [];
  const place = (boxes: number, luck: number): number => (GAUGE_BOXES - boxes) * LUCK_TO_WIN + luck;
  const from = (boxes: number, luck: number): number => toGo[place(Math.min(boxes, GAUGE_BOXES), luck)] ?? Infinity;
  const byCutting = (boxes: number, luck: number): number => {
    if (npc) {
      const more = luck + luckFrom(boxes);
      return COSTS.cut + (more >= LUCK_TO_WIN ? 0 : penalty + from(boxes + gained, more));
    }
    const chance = chanceOfAtLeast(successesToCut(boxes), CUT_DICE, state.terms.successOn);
    if (gained === 0 || chance === 1) return (COSTS.cut + (1 - chance) * penalty) / chance;
    return COSTS.cut + (1 - chance) * (penalty + from(boxes + gained, 0));
  };
  for (let boxes = GAUGE_BOXES; boxes >= start; boxes--) {
    for (let luck = mostLuck; luck >= leastLuck; luck--) {
      let best = byCutting(boxes, luck);
      for (const way of ways) best = Math.min(best, way.segments + from(boxes + way.boxes, luck));
      toGo[place(boxes, luck)] = best;
    }
  }
  return from(start, leastLuck);
}

function waysOf(state: State, side: Side): Way[] {
  const fighter = state.fighters[side];
  const chanceFor = (deed: 'attack' | 'special'): number => Math.max(LEAST_CHANCE, chanceOf(state, side, deed, true));
  const attack = { boxes: ATTACK_BOXES, segments: COSTS.attack / chanceFor('attack') };
  const { cost, hit, miss = [] } = fighter.weapon.special;
  if (boxesIn(hit) === 0 || specialsLeft(fighter) < Infinity) return [attack];
  const chance = chanceFor('special');
  const eachTry = Math.max(1, cost + chance * sideCost(hit) + (1 - chance) * sideCost(miss));
  return [attack, { boxes: boxesIn(hit), segments: eachTry / chance }];
}

function fillsGauge(each: Effect): each is Effect & { effect: 'boxes' } {
  return each.effect === 'boxes' && each.on === 'foe' && each.amount > 0;
}

function boxesIn(effects: readonly Effect[]): number {
  return effects.reduce((sum, each) => sum + (fillsGauge(each) ? each.amount : 0), 0);
}

/** What the other effects cost their bearer. */
function sideCost(effects: readonly Effect[]): number {
  let cost = 0;
  for (const each of effects) {
    if (each.effect !== 'ruling') {
      const worth = WORTH[each.effect] * each.amount * (each.on === 'self' ? 1 : -1);
      cost += fillsGauge(each) ? 0 : worth;
    }
  }
  return cost;
}
