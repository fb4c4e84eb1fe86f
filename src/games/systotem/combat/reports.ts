/** Rolls, results and figures as someone may see them (Y5). Events and views take them from here alone. */
import { boxesOf, healthOf, lifeLeft, spiritLeft } from '../figures.ts';
import type { Roll } from '../roll.ts';
import { outcomeOf } from '../test.ts';
import { dealtBy, isHit, outcomeOfAttack, soakThreshold } from './blow.ts';
import type { Shape } from './events.ts';
import { footingOf, whoIs } from './fighter.ts';
import type { Fighter, Kept, KeptAttack, KeptTest, State } from './state.ts';
import type { AttackReport, Report, SeenRoll, TestReport, Who } from './view.ts';

/** Whether someone may see this fighter's figures. */
export type Sight = (who: Who) => boolean;

export const PUBLIC_SIGHT: Sight = ({ npc }) => !npc;
export const FULL_SIGHT: Sight = () => true;

export function seenRoll(roll: Roll, open: boolean): SeenRoll {
  return open ? { total: roll.total, detail: roll } : { total: roll.total };
}

export function reportOf(result: Kept, sees: Sight): Report {
  return result.kind === 'attack' ? attackReport(result, sees) : testReport(result, sees);
}

export function attackReport(attack: KeptAttack, sees: Sight): AttackReport {
  const { target, defence, armour, soak } = attack.blow;
  const open = sees(target);
  const harm = { damage: attack.weapon.damage, armour, dealt: dealtBy(attack), toExceed: soakThreshold(attack) };
  return {
    kind: 'attack',
    ...heading(attack, sees),
    target,
    weapon: attack.weapon.names,
    counter: attack.counter,
    defence:
      defence.kind === 'active'
        ? { kind: 'active', roll: seenRoll(defence.roll, open) }
        : { kind: 'passive', ...(open && { total: defence.total }) },
    outcome: outcomeOfAttack(attack),
    ...(isHit(attack) && soak && { soak: seenRoll(soak, open), ...(open && { harm }) }),
  };
}

export function testReport(test: KeptTest, sees: Sight): TestReport {
  const { difficulty } = test;
  if (difficulty === undefined) return { kind: 'test', ...heading(test, sees) };
  const outcome = outcomeOf(test.roll.total, difficulty);
  return {
    kind: 'test',
    ...heading(test, sees),
    success: outcome.success,
    ...(sees(test.who) && { against: { difficulty, ...outcome } }),
  };
}

function heading({ number, round, who, roll, plannedSkill, voided }: Kept, sees: Sight): Omit<TestReport, 'kind'> {
  const open = sees(who);
  return { number, round, who, roll: seenRoll(roll, open), ...(open && plannedSkill && { plannedSkill }), voided };
}

export function shapeOf(state: State, fighter: Fighter, sees: Sight): Shape {
  const { sheet, damage } = fighter;
  const { status, reactionsLeft } = footingOf(state, fighter);
  const figures = {
    life: lifeLeft(sheet),
    boxes: boxesOf(sheet),
    damage,
    spiritLeft: spiritLeft(sheet),
    reactionsLeft,
  };
  return { health: healthOf(sheet), status, ...(sees(whoIs(fighter)) && { figures }) };
}
