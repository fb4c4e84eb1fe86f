/** Works through what happens at one place in the order, stopping only where a stance says `ask` (Y15). */
import type { Answer } from './actions.ts';
import { beginAttack, type Clash, resolveAttack, threatOf } from './attack.ts';
import { noticingConcentration } from './concentration.ts';
import { carryOut, lapse } from './deeds.ts';
import { announce, type Draft } from './draft.ts';
import { canAct, fighterAt, footingOf, whoIs } from './fighter.ts';
import { answerByStance, mustAsk } from './stances.ts';
import type { Asked, Fighter, State, Strike, Task } from './state.ts';
import { applyWound, landingNumbered, mayResist } from './wounds.ts';

/** The question that this task must wait for, if any. It is worked out afresh, since a stance can change meanwhile. */
export function questionBefore(state: State, task: Task): Asked | undefined {
  if (task.kind === 'defence') {
    const clash = clashOf(state, task.strike);
    if (!clash || !mustAsk(threatOf(state, clash))) return undefined;
    const { attacker, defender, weapon, counter } = clash;
    return {
      seat: defender.seat,
      question: { kind: 'defend', attacker: whoIs(attacker), weapon: weapon.names, counter },
    };
  }
  const landing = task.kind === 'wound' ? landingNumbered(state, task.result) : undefined;
  if (landing?.target.sheet.stance.spirit !== 'ask' || !mayResist(landing)) return undefined;
  return { seat: landing.target.seat, question: { kind: 'resist' } };
}

/** Does the first thing on the agenda. Where there is no answer, a stance gives one. */
export function doNextTask(draft: Draft, answer?: Answer): void {
  const task = draft.state.agenda.shift();
  if (task) noticingConcentration(draft, () => doTask(draft, task, answer));
}

export function answerQuestion(draft: Draft, fighter: Fighter, answer: Answer): void {
  if (answer.text) announce(draft, { type: 'told', who: whoIs(fighter), text: answer.text });
  draft.movedOn = true;
  doNextTask(draft, answer);
}

function doTask(draft: Draft, task: Task, answer: Answer | undefined): void {
  const { state } = draft;
  if (task.kind === 'deed') {
    const fighter = fighterAt(state, task.seat);
    if (fighter) carryOut(draft, fighter, task.deed);
  } else if (task.kind === 'wound') {
    const landing = landingNumbered(state, task.result);
    const resist = answer?.type === 'resist' ? answer.spend : landing?.target.sheet.stance.spirit === 'always';
    if (landing) applyWound(draft, landing, resist);
  } else if (task.kind === 'counter') {
    // One that comes to nothing goes unsaid, since it would tell an NPC's stance.
    const clash = clashOf(state, task.strike);
    if (clash) beginAttack(draft, clash);
  } else {
    const clash = clashOf(state, task.strike);
    if (!clash) abandon(draft, task.strike);
    else resolveAttack(draft, clash, answer?.type === 'defend' ? answer : answerByStance(threatOf(state, clash)));
  }
}

/** None if either has left, or the attacker can no longer strike (Y16). */
function clashOf(state: State, { seat, target, weapon, boost, counter }: Strike): Clash | undefined {
  const [attacker, defender] = [fighterAt(state, seat), fighterAt(state, target)];
  if (!attacker || !defender || !canAct(attacker)) return undefined;
  if (counter && footingOf(state, attacker).reactionsLeft === 0) return undefined;
  return { attacker, defender, weapon, boost, counter };
}

/** An attacker whose target the GM has removed keeps its action. */
function abandon(draft: Draft, { seat, target, counter }: Strike): void {
  const attacker = fighterAt(draft.state, seat);
  if (!attacker) return;
  lapse(draft, attacker, fighterAt(draft.state, target) ? 'cannot-act' : 'target-gone');
  if (counter || !canAct(attacker)) return;
  attacker.turn = 'to-come';
  attacker.askedAgain = true;
}
