/** Any group at all, by following every hand of dice that it can hold. Only small groups are affordable. */
import type { Budget } from '../budget.ts';
import { type Distribution, forEachTotal, tally, uniform } from '../distribution.ts';
import { clamped, type Group, keptRanks, type Modifier, scoreOf, within } from '../group.ts';
import { decisiveExplosions, explosions } from './counts.ts';
import { lastDie, replacement } from './die.ts';

const COST = { hand: 700, die: 70 };

/** The values of the kept dice, from low to high. */
interface Hand {
  values: number[];
  chance: number;
}

export function sumOfHands(group: Group, budget: Budget): Distribution {
  const first = dealer(uniform(group.faces, budget), budget)(group.count);
  const hands = group.modifiers.reduce((held, modifier) => modified(held, modifier, group, budget), first);
  return tally({ min: -Infinity, max: Infinity }, hands.length, budget, (add) => {
    for (const { values, chance } of hands)
      add(
        values.reduce((total, value) => total + scoreOf(value, group), 0),
        chance,
      );
  });
}

function modified(hands: Hand[], modifier: Modifier, group: Group, budget: Budget): Hand[] {
  const { faces } = group;
  switch (modifier.kind) {
    case 'clamp':
      return branched(hands, budget, (values) => [values.map((value) => clamped(value, modifier.to))]);
    case 'reroll': {
      const deal = dealer(replacement(modifier, uniform(faces, budget), budget), budget);
      return branched(hands, budget, (values) => {
        const staying = values.filter((value) => !within(value, modifier.on));
        return [staying, deal(values.length - staying.length)];
      });
    }
    case 'explode': {
      // Each exploding die is followed by any number of highest faces, and then by one die that is not.
      const chainsIn = (values: number[]): number => values.filter((value) => value === faces.max).length;
      const deal = dealer(lastDie(uniform(faces, budget), budget), budget);
      const ended = branched(hands, budget, (values) => [values, deal(chainsIn(values))]);
      return branched(ended, budget, (values) => [values, highestFaces(chainsIn(values), group, budget)]);
    }
    default:
      return branched(hands, budget, (values) => [values.slice(...keptRanks(modifier, values.length))]);
  }
}

function highestFaces(chains: number, group: Group, budget: Budget): Hand[] {
  budget.spend(decisiveExplosions(group) ** 2);
  return explosions(chains, group).map((chance, count) => ({ values: new Array(count).fill(group.faces.max), chance }));
}

/** Gives all the hands of so many dice of one kind. */
function dealer(die: Distribution, budget: Budget): (count: number) => Hand[] {
  budget.spend(die.totals.length * COST.die);
  const single: Hand[] = [];
  forEachTotal(die, (value, chance) => single.push({ values: [value], chance }));
  const known = [NOTHING];
  const deal = (count: number): Hand[] => {
    known[count] ??= branched(deal(count - 1), budget, (values) => [values, single]);
    return known[count];
  };
  return deal;
}

const NOTHING: Hand[] = [{ values: [], chance: 1 }];

/** Turns each hand into the dice that stay, joined by each hand that may be added to them. Equal hands are merged. */
function branched(
  hands: Hand[],
  budget: Budget,
  change: (values: number[]) => [staying: number[], added?: Hand[]],
): Hand[] {
  const merged = new Map<string, Hand>();
  for (const hand of hands) {
    const [staying, added = NOTHING] = change(hand.values);
    for (const extra of added) {
      budget.spend(COST.hand + (hand.values.length + extra.values.length) * COST.die);
      const values = staying.concat(extra.values).sort((one, other) => one - other);
      const key = values.join();
      const same = merged.get(key);
      if (same) same.chance += hand.chance * extra.chance;
      else merged.set(key, { values, chance: hand.chance * extra.chance });
    }
  }
  return [...merged.values()];
}
