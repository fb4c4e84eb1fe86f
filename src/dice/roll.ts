import type { Random } from '../engine/random.ts';
import { type Expression, evaluate } from './expression.ts';
import {
  clamped,
  type Group,
  keptRanks,
  type Modifier,
  type Range,
  type Reroll,
  type Selection,
  scoreOf,
  sizeOf,
  within,
} from './group.ts';
import { LIMITS } from './limits.ts';
import { attempt, type Place, type Result, refuse } from './problem.ts';
import type { Die, Roll, RolledGroup } from './stored-roll.ts';

/** Throws one more of a group's dice. */
type Draw = (group: Group) => Die;

/** A roll fails if it runs past the limit on dice, or if a divisor comes up zero. */
export function rollDice({ text, term, parts, comment }: Expression, random: Random): Result<Roll> {
  let thrown = 0;
  const draw: Draw = (group) => {
    if (++thrown > LIMITS.dice) refuse('too-many-dice', group);
    return { value: group.faces.min + random.below(sizeOf(group.faces)) };
  };
  return attempt(text, () => {
    const rolled = parts.map((part) => (part.kind === 'dice' ? rollGroup(part, draw) : part));
    const total = evaluate(term, (group) => (rolled[parts.indexOf(group)] as RolledGroup).value, refuseDivision);
    return comment === undefined ? { total, parts: rolled } : { total, parts: rolled, comment };
  });
}

function refuseDivision(place: Place): never {
  return refuse('division-by-zero', place);
}

function rollGroup(group: Group, draw: Draw): RolledGroup {
  let dice: Die[] = [];
  while (dice.length < group.count) dice.push(draw(group));
  for (const modifier of group.modifiers) dice = modified(dice, modifier, group, draw);

  const rolled: RolledGroup = { kind: 'dice', notation: group.notation, dice, value: 0 };
  if (group.success) rolled.countsSuccesses = true;
  for (const die of dice) {
    const score = isKept(die) ? scoreOf(die.value, group) : 0;
    if (group.success && score > 0) die.success = true;
    rolled.value += score;
  }
  return rolled;
}

function modified(dice: Die[], modifier: Modifier, group: Group, draw: Draw): Die[] {
  if (modifier.kind === 'explode') return exploded(dice, group, draw);
  if (modifier.kind === 'reroll') return rerolled(dice, modifier, group, draw);
  if (modifier.kind === 'clamp') clamp(dice.filter(isKept), modifier.to);
  else select(dice.filter(isKept), modifier);
  return dice;
}

function exploded(dice: Die[], group: Group, draw: Draw): Die[] {
  const result: Die[] = [];
  for (let die of dice) {
    for (; isKept(die) && die.value === group.faces.max; die = draw(group)) {
      die.exploded = true;
      result.push(die);
    }
    result.push(die);
  }
  return result;
}

function rerolled(dice: Die[], { on, once }: Reroll, group: Group, draw: Draw): Die[] {
  const result: Die[] = [];
  for (let die of dice) {
    while (isKept(die) && within(die.value, on)) {
      die.rerolled = true;
      result.push(die);
      die = draw(group);
      if (once) break;
    }
    result.push(die);
  }
  return result;
}

function clamp(kept: Die[], range: Range): void {
  for (const die of kept) {
    if (within(die.value, range)) continue;
    die.clampedFrom ??= die.value;
    die.value = clamped(die.value, range);
  }
}

function select(kept: Die[], selection: Selection): void {
  const [from, to] = keptRanks(selection, kept.length);
  kept.sort((one, other) => one.value - other.value);
  kept.forEach((die, rank) => {
    if (rank < from || rank >= to) die.dropped = true;
  });
}

function isKept(die: Die): boolean {
  return !die.dropped && !die.rerolled;
}
