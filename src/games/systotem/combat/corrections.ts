/** The GM corrects a result. Its dice stay, it is judged as things stood then, and only the difference applies. */
import { whyOutOfRange } from '../refusals.ts';
import { rollFormula, withGmModifier } from '../roll.ts';
import { COMBAT_LIMITS, type Correction } from './actions.ts';
import { blowAt } from './attack.ts';
import { isHit } from './blow.ts';
import { announceAsSeen, type Draft } from './draft.ts';
import { fighterAt, footingOf, whoIs } from './fighter.ts';
import { type Objection, refusal } from './refusals.ts';
import { reportOf, shapeOf } from './reports.ts';
import { passiveTotal } from './stances.ts';
import type { Blow, Fighter, Kept, KeptAttack, State } from './state.ts';
import { isOfThisRound, record, resultNumbered, tollOf } from './tolls.ts';
import { landingOf, withResistance } from './wounds.ts';

export function correct(draft: Draft, correction: Correction): Objection {
  const { state } = draft;
  const kept = resultNumbered(state, correction.result);
  if (!kept) return refusal('unknown-result', { result: correction.result });
  const objection = whyNotCorrect(state, kept, correction);
  if (objection) return objection;

  const earlier = state.fighters.map((fighter) => ({ fighter, was: { ...fighter } }));
  const old = kept.kind === 'attack' ? notingWaking(state, kept) : kept;
  // It is taken back first, so that what it never settled is settled for a target who has not suffered it.
  record(state, { ...old, voided: true });
  const result = corrected(draft, old, correction);
  record(state, result);

  const concerned = earlier.filter(({ fighter }) => concerns(old, fighter) || concerns(result, fighter));
  announceAsSeen(draft, (sees) => ({
    type: 'corrected',
    before: reportOf(old, sees),
    after: reportOf(result, sees),
    fighters: concerned.map(({ fighter, was }) => ({
      who: whoIs(fighter),
      before: shapeOf(state, was, sees),
      after: shapeOf(state, fighter, sees),
    })),
  }));
  return undefined;
}

function whyNotCorrect(state: State, result: Kept, { modifier, target, damage, voided }: Correction): Objection {
  const details = { result: result.number };
  const forAttack = target !== undefined || damage !== undefined;
  if (!forAttack && modifier === undefined && voided === undefined) return refusal('nothing-to-correct', details);
  if (forAttack && result.kind !== 'attack') return refusal('not-an-attack', details);
  if (target === result.who.seat) return refusal('self-target', {});
  if (result.kind === 'attack' && target !== undefined && !formerBlow(result, target) && !fighterAt(state, target)) {
    return refusal('no-such-fighter', {});
  }
  return (
    whyOutOfRange(modifier ?? 0, -COMBAT_LIMITS.modifier, COMBAT_LIMITS.modifier) ??
    whyOutOfRange(damage ?? 0, 0, COMBAT_LIMITS.damage)
  );
}

function concerns(result: Kept, { seat }: Fighter): boolean {
  return result.who.seat === seat || (result.kind === 'attack' && result.blow.target.seat === seat);
}

/** A target that should be knocked out or shaken by this blow, and is not, has been woken since. */
function notingWaking(state: State, attack: KeptAttack): KeptAttack {
  const target = fighterAt(state, attack.blow.target.seat);
  if (!target) return attack;
  const { knocksOut, shakes } = tollOf(attack, target.seat);
  const shouldShow = knocksOut || (shakes && isOfThisRound(state, attack));
  const shows = [...target.knockedOutBy, ...target.shakenBy].includes(attack.number);
  return shouldShow && !shows ? { ...attack, blow: { ...attack.blow, woken: true } } : attack;
}

function corrected(draft: Draft, old: Kept, { modifier, target, damage, voided = old.voided }: Correction): Kept {
  const roll = modifier === undefined ? old.roll : withGmModifier(old.roll, modifier);
  if (old.kind === 'test') return { ...old, roll, voided };
  const attack = { ...old, roll, voided, weapon: { ...old.weapon, damage: damage ?? old.weapon.damage } };
  return completed(draft, target === undefined ? attack : turnedOn(draft.state, attack, target));
}

function formerBlow({ blow, formerBlows }: KeptAttack, seat: string): Blow | undefined {
  return [blow, ...formerBlows].find(({ target }) => target.seat === seat);
}

/** A new target had no chance to react, so it defends passively. A former one has its old defence and soak again. */
function turnedOn(state: State, attack: KeptAttack, seat: string): KeptAttack {
  const target = fighterAt(state, seat);
  const blow = formerBlow(attack, seat) ?? (target && passiveBlow(state, attack, target)) ?? attack.blow;
  return { ...attack, blow, formerBlows: [attack.blow, ...attack.formerBlows].filter((other) => other !== blow) };
}

function passiveBlow(state: State, { weapon }: KeptAttack, target: Fighter): Blow {
  const total = passiveTotal({ rulebook: state.rulebook, defender: footingOf(state, target), weapon });
  return blowAt(state, target, { kind: 'passive', total });
}

/** Rolls a soak that was never needed before. Nobody is asked about a knock-out: only `never` declines to resist. */
function completed({ state, random }: Draft, attack: KeptAttack): KeptAttack {
  const { blow, number } = attack;
  const soak = blow.soak ?? (isHit(attack) ? rollFormula(blow.soakFormula, random) : undefined);
  const soaked = { ...attack, blow: { ...blow, soak } };
  const stillToApply = state.agenda.some((task) => task.kind === 'wound' && task.result === number);
  const landing = stillToApply ? undefined : landingOf(state, soaked);
  return landing ? withResistance(landing, landing.target.sheet.stance.spirit !== 'never') : soaked;
}
