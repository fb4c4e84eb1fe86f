/** What may be wrong with a fighter's action. Only its own sheet and what everyone can see are looked at. */
import type { Seat } from '../../../engine/game.ts';
import { whyBadName } from '../adjust.ts';
import { whyOutOfRange } from '../refusals.ts';
import { whyNotBoost, whyNotRegenerate, whyNotSpend } from '../spirit.ts';
import { findSkill } from '../test.ts';
import { type Aim, type Answer, COMBAT_LIMITS, type Deed, type Defend } from './actions.ts';
import { fighterAt, footingOf, isAble, questionFor, statusOf, weaponOf } from './fighter.ts';
import { mayRedeclare } from './intentions.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Fighter, State } from './state.ts';

/** A fighter acts when it is asked to, or when it holds its action and no attack is being resolved (Y13). */
export function whyNotActNow(state: State, fighter: Fighter): Objection {
  const question = questionFor(state, fighter)?.kind;
  if (question) return question === 'defend' || question === 'resist' ? refusal('answer-first', {}) : undefined;
  const status = statusOf(fighter);
  if (status !== 'fit') return refusal(status, {});
  if (mayRedeclare(state, fighter)) return refusal('already-declared', {});
  if (state.phase === 'paused') return refusal('waiting-for-gm', {});
  if (fighter.turn === 'holding') return state.agenda.length > 0 ? refusal('attack-under-way', {}) : undefined;
  if (fighter.turn === 'acted') return refusal('already-acted', {});
  return refusal(fighter.declaration ? 'too-late-to-change' : 'not-your-turn', {});
}

export function whyNotDeed(state: State, fighter: Fighter, deed: Deed): Objection {
  return whyNotText(deed) ?? whyNotHeld(fighter, deed) ?? whyNotPossible(state, fighter, deed);
}

function whyNotText({ text = '' }: Deed | Answer): Objection {
  const most = COMBAT_LIMITS.text;
  return text.length > most ? refusal('text-too-long', { length: text.length, most }) : undefined;
}

function whyNotHeld({ turn }: Fighter, { type }: Deed): Objection {
  return turn === 'holding' && (type === 'hold' || type === 'concentrate') ? refusal('already-held', {}) : undefined;
}

function whyNotPossible(state: State, fighter: Fighter, deed: Deed): Objection {
  switch (deed.type) {
    case 'attack':
      return whyNotAim(state, fighter, deed, deed.deliberate) ?? whyNotBoost(fighter.sheet, deed);
    case 'test':
      return (
        whyNotSkill(fighter, deed.skill, deed.deliberate) ??
        whyOutOfRange(deed.difficulty ?? 0, 0, COMBAT_LIMITS.modifier) ??
        whyNotBoost(fighter.sheet, deed)
      );
    case 'tell':
    case 'hold':
      return whyNotSkill(fighter, deed.skill);
    case 'concentrate':
      return whyNotRegenerate(fighter.sheet);
    case 'pass':
      return undefined;
  }
}

export function whyNotAim(state: State, fighter: Fighter, aim: Aim, deliberate = false): Objection {
  return (
    whyNotWeapon(state, fighter, aim.weapon) ??
    whyNotTarget(state, fighter, aim.target, deliberate) ??
    (aim.fallback === undefined ? undefined : whyNotTarget(state, fighter, aim.fallback, false))
  );
}

function whyNotWeapon(state: State, fighter: Fighter, weapon: string | undefined): Objection {
  return weapon === undefined || weaponOf(state, fighter, weapon) ? undefined : refusal('unknown-weapon', { weapon });
}

function whyNotTarget(state: State, fighter: Fighter, seat: Seat, deliberate: boolean): Objection {
  const target = fighterAt(state, seat);
  if (!target) return refusal('no-such-fighter', {});
  if (target === fighter) return refusal('self-target', {});
  if (deliberate) return undefined;
  const { name } = target.sheet;
  if (target.side === fighter.side) return refusal('own-side', { name });
  return isAble(target) ? undefined : refusal('target-helpless', { name });
}

/** Y2. */
export function whyNotSkill({ sheet }: Fighter, typed: string | undefined, deliberate = false): Objection {
  if (typed === undefined) return undefined;
  const objection = whyBadName(typed.trim());
  if (objection || deliberate) return objection;
  const found = findSkill(sheet, typed);
  const [skill] = found.kind === 'close' ? found.candidates : [];
  return skill === undefined ? undefined : refusal('close-skill', { typed, skill });
}

export function whyNotAnswer(state: State, fighter: Fighter, answer: Answer): Objection {
  const question = questionFor(state, fighter);
  if (question?.kind !== answer.type) return refusal('not-asked', {});
  if (question.kind !== 'defend' || answer.type !== 'defend') return whyNotText(answer);
  if (answer.counter && question.counter) return refusal('cannot-counter', {});
  return whyNotText(answer) ?? whyNotReact(state, fighter, answer);
}

/** An active defence and a counter-attack take a reaction each (Y16), and share the Spirit that is left. */
function whyNotReact(state: State, fighter: Fighter, answer: Defend): Objection {
  const { sheet, reactionsLeft: left } = footingOf(state, fighter);
  const counterWith = answer.counter ? (answer.counterWith ?? {}) : undefined;
  const boosts = [answer.defence === 'active' ? answer : undefined, counterWith].filter((each) => each !== undefined);
  if (boosts.length > left) return refusal('no-reaction-left', { needed: boosts.length, left });
  const spirit = boosts.reduce((sum, boost) => sum + (boost.spirit ?? 0), 0);
  return (
    whyNotWeapon(state, fighter, counterWith?.weapon) ??
    whyNotSpend(sheet, spirit) ??
    boosts.map((boost) => whyNotBoost(sheet, boost)).find(Boolean)
  );
}
