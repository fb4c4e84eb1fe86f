/** The two defences (Y14, Y15), and what a stance makes of an attack. Views hold all that this needs. */
import { chanceToBeat } from '../chances.ts';
import type { NamedWeapon, Rulebook } from '../content.ts';
import { passiveDefence, usualDefenceSkill } from '../figures.ts';
import { type Boost, type Formula, formulaFor, type RollRequest } from '../roll.ts';
import { blankSheet, type Sheet } from '../sheet.ts';
import { boostOf } from '../spirit.ts';
import { ATHLETE } from '../terms.ts';
import type { Defend } from './actions.ts';
import { isHelpless } from './fighter.ts';
import type { Footing } from './view.ts';

/** An attack as its defender faces it. */
export interface Threat {
  rulebook: Rulebook;
  attacker: Footing;
  defender: Footing;
  weapon: NamedWeapon;
  counter: boolean;
}

/** An action or a reaction: it bears the round's penalty (Y12) and the GM's modifier. */
export function effortFormula(
  rulebook: Rulebook,
  { sheet, penalty, modifier }: Footing,
  request: RollRequest,
): Formula {
  return formulaFor(sheet, rulebook, { ...request, ...boostOf(sheet, request), penalty, modifier });
}

export function attackFormula({ rulebook, attacker, weapon }: Threat, { speciality, spirit }: Boost = {}): Formula {
  return effortFormula(rulebook, attacker, { trait: 'coyote', skill: weapon.skill, speciality, spirit });
}

export function activeFormula(threat: Threat, { speciality, spirit }: Boost = {}): Formula {
  const request: RollRequest = { trait: 'spider', skill: defenceSkill(threat), speciality, spirit };
  return effortFormula(threat.rulebook, threat.defender, request);
}

export function passiveTotal(threat: Omit<Threat, 'attacker' | 'counter'>): number {
  const { sheet, status } = threat.defender;
  return isHelpless(status) ? 0 : passiveDefence(sheet, threat.rulebook, defenceSkill(threat));
}

function defenceSkill({ weapon, defender }: Pick<Threat, 'weapon' | 'defender'>): string {
  return weapon.defence ?? usualDefenceSkill(defender.sheet);
}

/** Nobody is asked who has nothing to decide. */
export function mustAsk({ defender, counter }: Threat): boolean {
  const { stance } = defender.sheet;
  return defender.reactionsLeft > 0 && (stance.defence === 'ask' || (stance.counter === 'ask' && !counter));
}

/** Defence has the first call on reactions. The default stances never break a concentration (Y24). */
export function answerByStance(threat: Threat): Defend {
  const { sheet, reactionsLeft, concentrating } = threat.defender;
  const { defence, counter } = sheet.stance;
  const active =
    reactionsLeft > 0 && (defence === 'active' || (defence !== 'passive' && !concentrating && isActiveSafer(threat)));
  return {
    type: 'defend',
    defence: active ? 'active' : 'passive',
    counter: counter === 'when-able' && !threat.counter && !concentrating && reactionsLeft > (active ? 1 : 0),
  };
}

/** Chances that differ by less are equal but for rounding, and no reason to spend a reaction. */
const ROUNDING = 1e-9;

/** Whom a player character takes any NPC for, so that its choice says nothing of the NPC's sheet. */
const ORDINARY_FOE: Sheet = {
  ...blankSheet('Ordinary foe', true),
  characteristics: { eagle: 2, wolf: 2, turtle: 2, raven: 2, bear: 2, spider: 2, coyote: 2, owl: 2 },
  skills: [{ name: ATHLETE, level: 2 }],
};

function isActiveSafer(threat: Threat): boolean {
  const unknown = threat.attacker.sheet.npc && !threat.defender.sheet.npc;
  const expected = unknown
    ? formulaFor(ORDINARY_FOE, threat.rulebook, { trait: 'coyote', skill: ATHLETE })
    : attackFormula(threat);
  return chanceToBeat(expected, activeFormula(threat)) < chanceToBeat(expected, passiveTotal(threat)) - ROUNDING;
}
