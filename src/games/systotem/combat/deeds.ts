/** A fighter's one action of a round is carried out (Y11, Y13, Y14, Y17). */
import type { Deed } from './actions.ts';
import { beginAttack, rollForResult } from './attack.ts';
import { concentrate } from './concentration.ts';
import { announce, announceAsSeen, confide, type Draft } from './draft.ts';
import { canAct, footingOf, weaponOf, whoIs } from './fighter.ts';
import { targetOf } from './intentions.ts';
import { testReport } from './reports.ts';
import { effortFormula } from './stances.ts';
import type { Fighter, KeptTest } from './state.ts';
import { record } from './tolls.ts';

/** Puts deeds on the agenda. Several are simultaneous (Y10), and so a concentration has begun before any blow. */
export function setInMotion(draft: Draft, deeds: { fighter: Fighter; deed: Deed }[]): void {
  const { state } = draft;
  state.simultaneous = deeds.length > 1;
  if (state.simultaneous)
    announce(draft, { type: 'simultaneous', fighters: deeds.map(({ fighter }) => whoIs(fighter)) });
  for (const { fighter, deed } of deeds) {
    fighter.turn = 'acted';
    fighter.declaration = null;
    const task = { kind: 'deed', seat: fighter.seat, deed } as const;
    if (deed.type === 'concentrate') state.agenda.unshift(task);
    else state.agenda.push(task);
  }
}

export function carryOut(draft: Draft, fighter: Fighter, deed: Deed): void {
  if (!canAct(fighter)) {
    lapse(draft, fighter, 'cannot-act', deed);
    return;
  }
  if (deed.type !== 'concentrate') fighter.concentration = null;
  const told = { who: whoIs(fighter), text: deed.text };
  switch (deed.type) {
    case 'attack':
      attack(draft, fighter, deed);
      break;
    case 'test':
      test(draft, fighter, deed);
      break;
    case 'tell':
      fighter.efforts++;
      announce(draft, { type: 'told', ...told });
      break;
    case 'concentrate':
      fighter.efforts++;
      concentrate(draft, fighter, deed.text);
      break;
    case 'hold':
      fighter.turn = 'holding';
      announce(draft, { type: 'held', ...told });
      break;
    case 'pass':
      announce(draft, { type: 'passed', ...told });
  }
}

function attack(draft: Draft, attacker: Fighter, deed: Extract<Deed, { type: 'attack' }>): void {
  const [defender, weapon] = [targetOf(draft.state, attacker, deed), weaponOf(draft.state, attacker, deed.weapon)];
  const boost = { speciality: deed.speciality, spirit: deed.spirit };
  if (defender && weapon) beginAttack(draft, { attacker, defender, weapon, boost, counter: false }, deed.text);
  else lapse(draft, attacker, 'target-gone', deed);
}

function test(draft: Draft, fighter: Fighter, deed: Extract<Deed, { type: 'test' }>): void {
  const { state } = draft;
  const { characteristic: trait = 'coyote', skill, speciality, spirit, difficulty, text } = deed;
  const formula = effortFormula(state.rulebook, footingOf(state, fighter), { trait, skill, speciality, spirit });
  const result: KeptTest = { kind: 'test', ...rollForResult(draft, fighter, formula, true), difficulty };
  record(state, result);
  announceAsSeen(draft, (sees) => ({ type: 'tested', report: testReport(result, sees), text }));
}

/** A post that is never told goes back to its author. */
export function lapse(draft: Draft, fighter: Fighter, why: 'cannot-act' | 'target-gone', deed?: Deed | null): void {
  const who = whoIs(fighter);
  announce(draft, { type: 'lapsed', who, why });
  if (deed?.text) confide(draft, { type: 'deed-dropped', who, deed });
}
