/** What a fighter may do from its own seat. */
import { boostOf, whyNotBoost } from '../spirit.ts';
import type { Aim, Answer, Deed, Preparation } from './actions.ts';
import { answerQuestion } from './agenda.ts';
import { setInMotion } from './deeds.ts';
import { announce, confide, type Draft } from './draft.ts';
import { fighterAt, questionFor, weaponOf, whoIs } from './fighter.ts';
import { mayRedeclare, plannedSkillOf } from './intentions.ts';
import { whyNotActNow, whyNotAim, whyNotAnswer, whyNotDeed, whyNotSkill } from './objections.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Fighter } from './state.ts';

export function makeMove(draft: Draft, fighter: Fighter, move: Deed | Answer | Preparation): Objection {
  const { state } = draft;
  switch (move.type) {
    case 'defend':
    case 'resist':
      return unless(whyNotAnswer(state, fighter, move), () => answerQuestion(draft, fighter, move));
    case 'redeclare':
      // From a fighter with nothing to replace, it is a deed like any other.
      if (!mayRedeclare(state, fighter)) return makeMove(draft, fighter, move.deed);
      return unless(whyNotDeed(state, fighter, move.deed), () => declare(draft, fighter, move.deed, true));
    case 'stance':
      return setStance(draft, fighter, move);
    case 'standing':
      return setStanding(draft, fighter, move.attack);
    case 'plan':
      return planSkill(draft, fighter, move.skill);
    case 'brace':
      return unless(whyNotBoost(fighter.sheet, move), () => {
        fighter.brace = boostOf(fighter.sheet, move);
        confide(draft, { type: 'braced', who: whoIs(fighter), boost: fighter.brace });
      });
    default:
      return unless(whyNotActNow(state, fighter) ?? whyNotDeed(state, fighter, move), () => act(draft, fighter, move));
  }
}

function unless(objection: Objection, work: () => void): Objection {
  if (!objection) work();
  return objection;
}

function act(draft: Draft, fighter: Fighter, deed: Deed): void {
  const { state } = draft;
  const actsAtOnce = questionFor(state, fighter)?.kind === 'act' && state.asked.length === 1;
  if (fighter.turn === 'holding') setInMotion(draft, [{ fighter, deed }]);
  else if (actsAtOnce) fighter.declaration = deed;
  else declare(draft, fighter, deed, false);
}

function declare(draft: Draft, fighter: Fighter, deed: Deed, again: boolean): void {
  const { state } = draft;
  const who = whoIs(fighter);
  fighter.declaration = deed;
  // At other times, a change would tell the table that there was something to change.
  if (!again || state.phase === 'declaring') announce(draft, { type: 'declared', who, again });
  const aim = deed.type === 'attack' ? deed : undefined;
  const [target, weapon] = [fighterAt(state, aim?.target), weaponOf(state, fighter, aim?.weapon)];
  confide(draft, { type: 'declaration', who, deed, target: target && whoIs(target), weapon: weapon?.names });
}

function setStance(draft: Draft, fighter: Fighter, move: Extract<Preparation, { type: 'stance' }>): undefined {
  const old = fighter.sheet.stance;
  const { defence = old.defence, counter = old.counter, spirit = old.spirit } = move.stance;
  fighter.sheet = { ...fighter.sheet, stance: { defence, counter, spirit } };
  confide(draft, { type: 'stance-set', who: whoIs(fighter), stance: fighter.sheet.stance });
}

function setStanding(draft: Draft, fighter: Fighter, attack: Aim | null): Objection {
  const { state } = draft;
  const who = whoIs(fighter);
  const [target, fallback] = [fighterAt(state, attack?.target), fighterAt(state, attack?.fallback)];
  const weapon = weaponOf(state, fighter, attack?.weapon)?.names;
  return unless(attack ? whyNotAim(state, fighter, attack) : undefined, () => {
    fighter.standing = attack;
    if (!attack || !weapon || !target) return confide(draft, { type: 'standing-cleared', who });
    fighter.askedAgain = false;
    fighter.lastWeapon = attack.weapon;
    confide(draft, {
      type: 'standing-set',
      who,
      attack,
      weapon,
      target: whoIs(target),
      fallback: fallback && whoIs(fallback),
    });
  });
}

function planSkill(draft: Draft, fighter: Fighter, skill: string | null): Objection {
  if (draft.state.order !== 'turns') return refusal('turns-only', {});
  return unless(whyNotSkill(fighter, skill ?? undefined), () => {
    fighter.plan = skill;
    confide(draft, { type: 'skill-planned', who: whoIs(fighter), skill: plannedSkillOf(draft.state, fighter) });
  });
}
