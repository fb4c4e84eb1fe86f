/** The odds of one die, under the modifiers that look at no other die. */
import type { Budget } from '../budget.ts';
import { chanceWithin, type Distribution, forEachTotal, mixture, outside, rangeOf, tally } from '../distribution.ts';
import { clamped, type Group, type Modifier, type Range, type Reroll, scoreOf, sizeOf, within } from '../group.ts';

/** An explosion is followed until going on is less likely than this, which a double cannot add to 1. */
export const NEGLIGIBLE = 1e-18;

/** The faces at the ends and around each threshold. Every other face behaves like its neighbours. */
export function tellingFaces({ faces, modifiers, success }: Group): number[] {
  const ranges = modifiers.flatMap((each) => (each.kind === 'reroll' ? each.on : each.kind === 'clamp' ? each.to : []));
  const edges = [faces, ...ranges, success ?? faces].flatMap(({ min, max }) => [min, max]);
  return [...new Set(edges.flatMap((edge) => [edge - 1, edge, edge + 1]))].filter((face) => within(face, faces));
}

/**
 * A stand-in for a fresh die, with the same mean under any rerolls, clamps and explosion, but only a few faces: each
 * run of faces that behave alike is put at its two ends.
 */
export function coarseDie(group: Group, budget: Budget): Distribution {
  const telling = tellingFaces(group).sort((one, other) => one - other);
  const chance = 1 / sizeOf(group.faces);
  return tally(group.faces, telling.length * 3, budget, (add) => {
    telling.forEach((face, index) => {
      add(face, chance);
      const run = (telling[index + 1] ?? face) - face - 1;
      if (run > 0) for (const end of [face + 1, face + run]) add(end, (chance * run) / 2);
    });
  });
}

/** A die after these rerolls and clamps. Other modifiers are passed over. */
export function dieAfter(
  start: Distribution,
  modifiers: Modifier[],
  fresh: Distribution,
  budget: Budget,
): Distribution {
  return modifiers.reduce((die, modifier) => {
    if (modifier.kind === 'clamp') return mapped(die, (value) => clamped(value, modifier.to), budget);
    if (modifier.kind !== 'reroll') return die;
    const replaced = [chanceWithin(die, modifier.on), replacement(modifier, fresh, budget)] as const;
    return mixture([outside(die, modifier.on, budget), replaced], budget);
  }, start);
}

/** What a kept die adds to its group. */
export function scored(die: Distribution, group: Group, budget: Budget): Distribution {
  return group.success ? mapped(die, (value) => scoreOf(value, group), budget, { min: 0, max: 1 }) : die;
}

/** The die that takes a rerolled one's place. */
export function replacement({ on, once }: Reroll, fresh: Distribution, budget: Budget): Distribution {
  return once ? fresh : outside(fresh, on, budget)[1];
}

/** The die that ends an explosion. */
export function lastDie(fresh: Distribution, budget: Budget): Distribution {
  return outside(fresh, { min: rangeOf(fresh).max, max: Infinity }, budget)[1];
}

/** Without a range, the change must keep the values in their order. */
function mapped(die: Distribution, change: (value: number) => number, budget: Budget, range?: Range): Distribution {
  const { min, max } = rangeOf(die);
  return tally(range ?? { min: change(min), max: change(max) }, die.totals.length, budget, (add) => {
    forEachTotal(die, (value, chance) => add(change(value), chance));
  });
}
