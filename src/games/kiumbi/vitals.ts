/** A hero's life and mana (K17), and the end of the battle (K25). */
import { type Draft, roll, tell } from './draft.ts';
import type { Side } from './places.ts';
import type { KiumbiResult } from './view.ts';

/** The last condition of K27. */
const LOW_LIFE = 5;
/** The largest excess that costs only a d4. */
const SMALL_EXCESS = 5;

/** It gives the life that is left. The caller tells of it, and then calls `checkHeroes`. */
export function loseLife(draft: Draft, side: Side, amount: number): number {
  const hero = draft.state.heroes[side];
  hero.life -= amount;
  if (amount > 0) draft.signals.push({ side, condition: 'hero-hurt' });
  if (amount > 0 && hero.life <= LOW_LIFE) draft.signals.push({ side, condition: 'low-life' });
  return hero.life;
}

export function healHero(draft: Draft, side: Side, most: number): void {
  const hero = draft.state.heroes[side];
  const amount = Math.min(most, hero.figures.life - hero.life);
  hero.life += amount;
  tell(draft, { type: 'hero-healed', side, amount, life: hero.life });
}

export function burnExcess(draft: Draft, side: Side): void {
  const hero = draft.state.heroes[side];
  const excess = hero.mana - hero.figures.maxMana;
  if (excess <= 0) return;
  hero.mana = hero.figures.maxMana;
  const die = excess <= SMALL_EXCESS ? 4 : 8;
  const amount = roll(draft, die);
  tell(draft, { type: 'mana-burnt', side, excess, die, amount, life: loseLife(draft, side, amount) });
}

export function checkHeroes(draft: Draft): void {
  const { heroes, result } = draft.state;
  const fallen = Number(heroes.south.life <= 0) + Number(heroes.north.life <= 0);
  if (fallen > 0 && !result) endByLife(draft, fallen === 2 ? 'both-fell' : 'life');
}

/** `apply` tells of the end, so that it comes last. */
export function endByLife({ state }: Draft, reason: KiumbiResult['reason']): void {
  const lead = state.heroes.south.life - state.heroes.north.life;
  state.result = lead === 0 ? { winners: [], reason: 'tied' } : { winners: [lead > 0 ? 'south' : 'north'], reason };
}
