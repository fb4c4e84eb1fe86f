/** A wound applies: life is lost, and a knock-out suffered or resisted (Y20, Y21, Y23). */
import { lifePerBoxOf, spiritLeft } from '../figures.ts';
import { isResistible, woundFrom } from './blow.ts';
import { announceAsSeen, type Draft } from './draft.ts';
import { fighterAt, isAble, statusOf } from './fighter.ts';
import { shapeOf } from './reports.ts';
import type { Fighter, KeptAttack, State } from './state.ts';
import { record, resultNumbered, tollOf } from './tolls.ts';

/** An attack and its target, with the life that the target had when the attack reached it. */
export interface Landing {
  attack: KeptAttack;
  target: Fighter;
}

/** None if the target has left. */
export function landingOf(state: State, attack: KeptAttack): Landing | undefined {
  const { blow } = attack;
  const target = fighterAt(state, blow.target.seat);
  if (!target) return undefined;
  const life = blow.life ?? { lost: target.sheet.lifeLost, perBox: lifePerBoxOf(target.sheet) };
  return { attack: { ...attack, blow: { ...blow, life } }, target };
}

export function landingNumbered(state: State, number: number): Landing | undefined {
  const result = resultNumbered(state, number);
  return result?.kind === 'attack' ? landingOf(state, result) : undefined;
}

export function mayResist({ attack, target }: Landing): boolean {
  return isResistible(attack) && isAble(target) && spiritLeft(target.sheet) > 0;
}

/** Whether to resist is settled once, and stands through any correction. */
export function withResistance(landing: Landing, willing: boolean): KeptAttack {
  const { attack } = landing;
  if (!isResistible(attack) || attack.blow.resisted !== undefined) return attack;
  return { ...attack, blow: { ...attack.blow, resisted: willing && mayResist(landing) } };
}

export function applyWound(draft: Draft, landing: Landing, resist: boolean): void {
  const { state } = draft;
  const { target } = landing;
  const wasAble = isAble(target);
  const attack = withResistance(landing, resist);
  record(state, attack);
  if (!woundFrom(attack)) return;

  const { life, shakes } = tollOf(attack, target.seat);
  const knockOut = shakes ? 'resisted' : wasAble && statusOf(target) === 'knocked-out' ? 'suffered' : undefined;
  const who = attack.blow.target;
  announceAsSeen(draft, (sees) => ({
    type: 'wounded',
    who,
    result: attack.number,
    ...(sees(who) && { lifeLost: life }),
    ...(knockOut && { knockOut }),
    shape: shapeOf(state, target, sees),
  }));
}
