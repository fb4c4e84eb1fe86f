/** The chances of how many dice do something, indexed by that number. */
import { droppedBy, type Group, sizeOf } from '../group.ts';
import { NEGLIGIBLE } from './die.ts';

/** How many of these dice hit, each with this chance. Built outwards from the likeliest, so that nothing overflows. */
export function binomial(dice: number, hit: number, miss: number): number[] {
  const weights = new Array<number>(dice + 1).fill(0);
  const likeliest = Math.min(dice, Math.floor(((dice + 1) * hit) / (hit + miss)));
  weights[likeliest] = 1;
  let total = 1;
  for (let hits = likeliest + 1, weight = 1; hits <= dice; hits++) {
    weight *= ((dice - hits + 1) / hits) * (hit / miss);
    weights[hits] = weight;
    total += weight;
  }
  for (let hits = likeliest - 1, weight = 1; hits >= 0; hits--) {
    weight *= ((hits + 1) / (dice - hits)) * (miss / hit);
    weights[hits] = weight;
    total += weight;
  }
  for (let hits = 0; hits <= dice; hits++) (weights[hits] as number) /= total;
  return weights;
}

/** How many explosions so many fresh dice set off in all. It goes far enough to reach the group's every extreme. */
export function explosions(dice: number, group: Group): number[] {
  if (dice === 0) return [1];
  const again = 1 / sizeOf(group.faces);
  const atLeast = Math.max(decisiveExplosions(group), dice * again * 2);
  const chances: number[] = [];
  for (let chance = (1 - again) ** dice; chances.length <= atLeast || chance > NEGLIGIBLE; ) {
    chances.push(chance);
    chance *= (again * (dice + chances.length - 1)) / chances.length;
  }
  return chances;
}

/** With this many explosions, each of a group's keeps and drops has all the dice that it asks for. */
export function decisiveExplosions({ modifiers }: Group): number {
  const keeps = modifiers.map((modifier) => (modifier.kind === 'keep' ? modifier.count : 0));
  return Math.max(0, ...keeps) + droppedBy(modifiers) + 1;
}
