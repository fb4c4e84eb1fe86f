/** An attack, from its announcement through the defence to the soak (Y14 to Y16, Y19). */
import { type Formula, type Roll, rollFormula, soakFormula } from '../roll.ts';
import { boostOf } from '../spirit.ts';
import { isSameSkill } from '../terms.ts';
import type { Defend } from './actions.ts';
import { isHit } from './blow.ts';
import { announce, announceAsSeen, type Draft } from './draft.ts';
import { footingOf, weaponInHand, weaponOf, whoIs } from './fighter.ts';
import { attackReport } from './reports.ts';
import { activeFormula, attackFormula, passiveTotal, type Threat } from './stances.ts';
import type { Blow, Fighter, KeptAttack, KeptTest, State, Strike } from './state.ts';
import { record } from './tolls.ts';

/** A strike, with the two fighters whom it names. */
export interface Clash extends Pick<Strike, 'weapon' | 'boost' | 'counter'> {
  attacker: Fighter;
  defender: Fighter;
}

export function threatOf(state: State, { attacker, defender, weapon, counter }: Clash): Threat {
  const { rulebook } = state;
  return { rulebook, attacker: footingOf(state, attacker), defender: footingOf(state, defender), weapon, counter };
}

function strikeOf({ attacker, defender, weapon, boost, counter }: Clash): Strike {
  return { seat: attacker.seat, target: defender.seat, weapon, boost, counter };
}

/** Nothing is rolled until the defender has chosen (Y15). */
export function beginAttack(draft: Draft, clash: Clash, text?: string): void {
  const { attacker, defender, weapon, counter } = clash;
  attacker.lastWeapon = weapon.id;
  const [who, target] = [whoIs(attacker), whoIs(defender)];
  announce(draft, { type: 'attacking', who, target, weapon: weapon.names, counter, text });
  draft.state.agenda.unshift({ kind: 'defence', strike: strikeOf(clash) });
}

export function resolveAttack(draft: Draft, clash: Clash, answer: Defend): void {
  const { state } = draft;
  const { attacker, defender, weapon, counter } = clash;
  const threat = threatOf(state, clash);

  const heading = rollForResult(draft, attacker, attackFormula(threat, clash.boost), !counter);
  const defence: Blow['defence'] =
    answer.defence === 'active'
      ? { kind: 'active', roll: rollEffort(draft, defender, activeFormula(threat, answer)) }
      : { kind: 'passive', total: passiveTotal(threat) };
  const blow = blowAt(state, defender, defence);
  const rolled: KeptAttack = { kind: 'attack', ...heading, weapon, counter, blow, formerBlows: [] };
  // The defence is paid for first, since a braced soak draws on the same Spirit.
  record(state, rolled);

  const attack = isHit(rolled) ? { ...rolled, blow: { ...blow, soak: rollSoak(draft, defender) } } : rolled;
  record(state, attack);
  announceAsSeen(draft, (sees) => ({ type: 'attacked', report: attackReport(attack, sees) }));

  if (answer.counter) state.agenda.unshift({ kind: 'counter', strike: strikeOf(counterTo(state, clash, answer)) });
  // Wounds from simultaneous deeds wait until all have been rolled (Y10).
  if (state.simultaneous) state.agenda.push({ kind: 'wound', result: attack.number });
  else state.agenda.unshift({ kind: 'wound', result: attack.number });
}

function counterTo(state: State, { attacker, defender }: Clash, { counterWith = {} }: Defend): Clash {
  const { weapon: chosen, ...boost } = counterWith;
  const weapon = weaponOf(state, defender, chosen) ?? weaponInHand(state, defender);
  return { attacker: defender, defender: attacker, weapon, boost, counter: true };
}

export function blowAt({ rulebook }: State, target: Fighter, defence: Blow['defence']): Blow {
  return {
    target: whoIs(target),
    defence,
    armour: target.sheet.armour,
    damageBefore: target.damage,
    soakFormula: soakFormula(target.sheet, rulebook, {}),
  };
}

function rollSoak({ state, random }: Draft, fighter: Fighter): Roll {
  const { sheet, brace } = fighter;
  fighter.brace = {};
  return rollFormula(soakFormula(sheet, state.rulebook, boostOf(sheet, brace)), random);
}

/** The GM's modifier is good for one roll. */
function rollEffort({ random }: Draft, fighter: Fighter, formula: Formula): Roll {
  fighter.modifier = 0;
  return rollFormula(formula, random);
}

/** Rolls an attack or a test, and numbers it. An action notes its skill, and whether that was the plan (Y9). */
export function rollForResult(
  draft: Draft,
  fighter: Fighter,
  formula: Formula,
  isAction: boolean,
): Omit<KeptTest, 'kind'> {
  const [used, planned] = [isAction ? formula.skill?.name : undefined, fighter.initiative?.skill];
  fighter.lastSkill = used ?? fighter.lastSkill;
  return {
    number: ++draft.state.lastResult,
    round: draft.state.round,
    who: whoIs(fighter),
    roll: rollEffort(draft, fighter, formula),
    ...(used && planned && !isSameSkill(used, planned) && { plannedSkill: planned }),
    voided: false,
    excesses: [],
  };
}
