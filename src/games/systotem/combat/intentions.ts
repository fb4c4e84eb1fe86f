/** What a fighter means to do, and whether that still makes sense. */
import { whyNotRegenerate } from '../spirit.ts';
import { ATHLETE, canonicalSkill } from '../terms.ts';
import type { Aim, Deed } from './actions.ts';
import type { Hitch } from './events.ts';
import { ableEnemies, canAct, fighterAt, isConcentrating, weaponInHand, weaponOf } from './fighter.ts';
import type { Fighter, State } from './state.ts';

/** Its declaration, or else a concentration that goes on, or else its standing attack. Without one, it is asked. */
export function intentionOf(state: State, fighter: Fighter): Deed | undefined {
  const { declaration, askedAgain, standing } = fighter;
  if (declaration || askedAgain) return declaration ?? undefined;
  if (isConcentrating(fighter) && !whyNotRegenerate(fighter.sheet)) return { type: 'concentrate' };
  return standing && targetOf(state, fighter, standing) ? { type: 'attack', ...standing } : undefined;
}

/** Those who could act, and have yet to say how. */
export function undecided(state: State, fighters = state.fighters): Fighter[] {
  return fighters.filter((fighter) => canAct(fighter) && !intentionOf(state, fighter));
}

export function targetOf(state: State, attacker: Fighter, aim: Aim & { deliberate?: boolean }): Fighter | undefined {
  const enemyAt = (seat: string | undefined): Fighter | undefined =>
    ableEnemies(state, attacker).find((enemy) => enemy.seat === seat);
  return (aim.deliberate ? fighterAt(state, aim.target) : enemyAt(aim.target)) ?? enemyAt(aim.fallback);
}

export function hitchIn(state: State, fighter: Fighter, deed: Deed): Hitch | undefined {
  if (deed.type === 'attack' && !targetOf(state, fighter, deed)) return 'target-gone';
  return deed.type === 'concentrate' && whyNotRegenerate(fighter.sheet) ? 'cannot-regenerate' : undefined;
}

/** Y9. Nobody waits for this: a fighter who has declared nothing plans to go on as before, or to use its weapon. */
export function plannedSkillOf(state: State, fighter: Fighter): string {
  const deed = intentionOf(state, fighter);
  const declared = deed && (skillOf(state, fighter, deed) ?? ATHLETE);
  const isArmed = fighter.lastWeapon !== null || fighter.sheet.weapons.length > 0;
  const atFirst = isArmed ? weaponInHand(state, fighter).skill : ATHLETE;
  return canonicalSkill(fighter.plan ?? declared ?? fighter.lastSkill ?? atFirst);
}

function skillOf(state: State, fighter: Fighter, deed: Deed): string | undefined {
  if (deed.type === 'attack') return weaponOf(state, fighter, deed.weapon)?.skill;
  return 'skill' in deed ? deed.skill : undefined;
}

/** Under `declared`, until the last declaration is in. Under `turns`, until its deed is under way. */
export function mayRedeclare(state: State, fighter: Fighter): boolean {
  const open = state.phase !== 'over' && (state.order === 'turns' || state.phase !== 'acting');
  return open && canAct(fighter) && fighter.turn === 'to-come' && intentionOf(state, fighter) !== undefined;
}
