/** What an attack's dice come to: hit or miss, soak, wound and knock-out (Y14, Y18 to Y21, Y23). */
import { HEALTH_BOXES } from '../sheet.ts';
import type { KeptAttack } from './state.ts';
import type { AttackOutcome } from './view.ts';

export function isHit({ roll, blow: { defence } }: KeptAttack): boolean {
  return roll.total > (defence.kind === 'active' ? defence.roll.total : defence.total);
}

/** The weapon's damage, less armour. */
export function dealtBy({ weapon, blow }: KeptAttack): number {
  return Math.max(0, weapon.damage - blow.armour);
}

/** All the damage of this fight, soaked or not, this hit included. */
export function soakThreshold(attack: KeptAttack): number {
  return attack.blow.damageBefore + dealtBy(attack);
}

export function outcomeOfAttack(attack: KeptAttack): AttackOutcome {
  if (!isHit(attack)) return 'missed';
  const soaked = dealtBy(attack) === 0 || (attack.blow.soak?.total ?? 0) > soakThreshold(attack);
  return soaked ? 'soaked' : 'wounded';
}

export interface Wound {
  life: number;
  emptiesBox: boolean;
  downs: boolean;
}

/** None while it has yet to apply, nor for someone with no life left to lose. */
export function woundFrom(attack: KeptAttack): Wound | undefined {
  if (attack.voided || !attack.blow.life || outcomeOfAttack(attack) !== 'wounded') return undefined;
  const { lost, perBox } = attack.blow.life;
  const left = perBox * HEALTH_BOXES - lost;
  const life = Math.min(left, dealtBy(attack));
  if (life === 0) return undefined;
  return { life, emptiesBox: Math.floor((lost + life) / perBox) > Math.floor(lost / perBox), downs: life === left };
}

/** Whether Spirit would make a difference, which it never does to being down. */
export function isResistible(attack: KeptAttack): boolean {
  const wound = woundFrom(attack);
  return wound?.emptiesBox === true && !wound.downs;
}
