/** A kiumbi's figures and condition, from what everyone can see. */
import type { Gift, Kiumbi } from './content.ts';
import type { Training } from './hero.ts';
import type { Side } from './places.ts';
import { kiumbiOf, type Pool } from './pool.ts';
import type { Battle, Change, Unit } from './view.ts';

export const NO_CHANGE: Change = { life: 0, attack: 0 };

export function unitAt(battle: Battle, side: Side, slot: number): Unit | undefined {
  return battle.heroes[side].field[slot - 1] ?? undefined;
}

/** The skills that this training gives this kiumbi. */
export function skillsOf(pool: Pool, kiumbi: Kiumbi, { common, own }: Training): (Gift & Pick<Kiumbi, 'names'>)[] {
  const learnt = common === null ? [] : pool.skills.filter(({ id }) => id === common);
  return own && kiumbi.skill ? [...learnt, kiumbi.skill] : learnt;
}

export function newUnit(pool: Pool, card: string, training: Training, round: number): Unit {
  const kiumbi = kiumbiOf(pool, card);
  let { life, attack, traits = [] } = kiumbi;
  for (const skill of skillsOf(pool, kiumbi, training)) {
    life += skill.life ?? 0;
    attack += skill.attack ?? 0;
    traits = [...new Set([...traits, ...(skill.traits ?? [])])];
  }
  return {
    card,
    training,
    life,
    attack,
    traits,
    arrived: round,
    portal: null,
    wounds: 0,
    boost: NO_CHANGE,
    heal: 0,
    resting: traits.includes('awake') ? null : 'arrived',
    lulled: 0,
    imprisoned: 0,
  };
}

/** Boosts count only once the fight has begun (K19). */
export function attackOf(unit: Unit, boosted = false): number {
  return Math.max(0, unit.attack + (unit.portal?.attack ?? 0) + (boosted ? unit.boost.attack : 0));
}

export function lifeOf(unit: Unit, boosted = false): number {
  return unit.life + (unit.portal?.life ?? 0) + (boosted ? unit.boost.life : 0) - unit.wounds;
}

/** The damage that one deals to the other in a fight. */
export function blow(from: Unit, to: Unit): number {
  return Math.max(0, attackOf(from, true) - Number(to.traits.includes('armoured')));
}

export function isAsleep(unit: Unit): boolean {
  return unit.resting !== null || unit.lulled > 0;
}

/** Whether it can be named to attack or to block. */
export function isReady(unit: Unit): boolean {
  return !isAsleep(unit) && unit.imprisoned === 0;
}

/** The slots of those that can still be named: as attackers, or as blockers once attackers have been. */
export function readySlots(battle: Battle, side: Side): number[] {
  const slots: number[] = [];
  battle.heroes[side].field.forEach((unit, index) => {
    if (unit && isReady(unit) && !isBlocking(battle, side, index + 1)) slots.push(index + 1);
  });
  return slots;
}

export function isBlocking({ attacker, attacks }: Battle, side: Side, slot: number): boolean {
  return side !== attacker && attacks.some(({ blockers }) => blockers.includes(slot));
}

export function fieldSize(field: readonly (Unit | null)[]): number {
  let size = 0;
  for (const unit of field) if (unit) size++;
  return size;
}
