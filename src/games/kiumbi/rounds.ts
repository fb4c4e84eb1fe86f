/** From the naming of attackers to the next turn (K13 to K15, K22 to K26). */
import { drawCards, putInDeck } from './cards.ts';
import { type Draft, everyone, isOver, setUnit, standingAt, tell, unitOf } from './draft.ts';
import { fight } from './fight.ts';
import { firePendants, givePendants } from './pendants.ts';
import { bySide, otherSide, SIDES } from './places.ts';
import { usePowers } from './resolve.ts';
import { LAST_ROUND } from './setup.ts';
import type { HeroState, State } from './state.ts';
import { isAsleep, NO_CHANGE, readySlots } from './units.ts';
import type { Unit, Who } from './view.ts';
import { burnExcess, checkHeroes, endByLife } from './vitals.ts';

const DRAWN_EACH_ROUND = 2;
const PENDANT_EVERY = 3;
/** The first condition of K27 is more attackers than this. */
const FEW_ATTACKERS = 2;

export function beginRound(draft: Draft): void {
  const { state } = draft;
  state.round++;
  state.phase = 'turn';
  state.portalsClosed = false;
  tell(draft, { type: 'round', round: state.round, attacker: state.attacker });
  if (state.round % PENDANT_EVERY === 0) givePendants(draft);
  if (state.options.rest === 'short') wake(draft, (_, unit) => unit.resting === 'attacked');

  // An empty hand is there for all to see. Skipping a hand that cannot be paid for would show it.
  const { hand, portalCards } = state.heroes[state.attacker];
  if (hand.length + portalCards.length + readySlots(state, state.attacker).length === 0) nameAttackers(draft, []);
}

export function nameAttackers(draft: Draft, chosen: readonly number[]): void {
  const { state } = draft;
  const side = state.attacker;
  const slots = chosen.toSorted((one, other) => one - other);
  const attackers = slots.map((slot) => standingAt(draft, side, slot));
  state.attacks = slots.map((slot) => ({ slot, blockers: [] }));
  tell(draft, { type: 'attacked', side, attackers: attackers.map(({ who }) => who) });
  for (const { who, unit } of attackers) setUnit(draft, side, who.slot, { ...unit, resting: 'attacked' });
  wake(draft, ({ slot }) => !slots.includes(slot));

  for (const { who, unit } of attackers) usePowers(draft, who, unit, 'attacks');
  if (slots.length > FEW_ATTACKERS) draft.signals.push({ side: otherSide(side), condition: 'mass-attack' });
  firePendants(draft);
  if (isOver(draft)) return;
  if (canBlock(state)) state.phase = 'blocks';
  else finishRound(draft);
}

export function nameBlocker(draft: Draft, blocker: number, attacker: number): void {
  const { state } = draft;
  state.attacks = state.attacks.map((attack) =>
    attack.slot === attacker ? { slot: attacker, blockers: [...attack.blockers, blocker] } : attack,
  );
  tell(draft, {
    type: 'blocked',
    blocker: standingAt(draft, otherSide(state.attacker), blocker).who,
    attacker: standingAt(draft, state.attacker, attacker).who,
  });
  if (!canBlock(state)) finishRound(draft);
}

function canBlock(state: State): boolean {
  return state.attacks.length > 0 && readySlots(state, otherSide(state.attacker)).length > 0;
}

export function finishRound(draft: Draft): void {
  const { state } = draft;
  if (state.attacks.length > 0 && state.attacks.every(({ blockers }) => blockers.length === 0)) {
    tell(draft, { type: 'undefended', side: otherSide(state.attacker), byChoice: state.phase === 'blocks' });
  }
  fight(draft);
  for (const side of SIDES) recover(state.heroes[side]);
  draft.boosted = false;
  if (isOver(draft)) return;
  if (state.round === LAST_ROUND) {
    endByLife(draft, 'last-round');
    return;
  }
  state.attacker = otherSide(state.attacker);
  state.fallen = [];
  refill(draft);
  if (isOver(draft)) return;
  for (const side of SIDES) drawCards(draft, side, DRAWN_EACH_ROUND);
  beginRound(draft);
}

/** The attacker's kiumbi. One under a spell of sleep ends its rest, and sleeps on. */
function wake(draft: Draft, isDue: (who: Who, unit: Unit) => boolean): void {
  const side = draft.state.attacker;
  const kiumbi: Who[] = [];
  for (const who of everyone(draft, side)) {
    const before = unitOf(draft, who);
    if (!before?.resting || !isDue(who, before)) continue;
    const unit = { ...before, resting: null };
    setUnit(draft, side, who.slot, unit);
    if (!isAsleep(unit)) kiumbi.push(who);
  }
  if (kiumbi.length > 0) tell(draft, { type: 'woke', side, kiumbi });
}

function recover(hero: HeroState): void {
  putInDeck(hero, hero.spent);
  hero.spent = [];
  hero.field = hero.field.map(
    (unit) =>
      unit && {
        ...unit,
        wounds: 0,
        boost: NO_CHANGE,
        heal: 0,
        lulled: Math.max(0, unit.lulled - 1),
        imprisoned: Math.max(0, unit.imprisoned - 1),
      },
  );
}

/** Both burn at the same moment, so both can fall. */
function refill(draft: Draft): void {
  const { heroes, options } = draft.state;
  for (const side of SIDES) {
    const hero = heroes[side];
    const { maxMana } = hero.figures;
    const ceiling = options.mana === 'rising' ? Infinity : options.mana === 'burning' ? maxMana + 1 : maxMana;
    hero.refill = Math.min(hero.refill + 1, ceiling);
    hero.mana = hero.refill;
  }
  tell(draft, { type: 'refilled', mana: bySide((side) => heroes[side].mana) });
  for (const side of SIDES) burnExcess(draft, side);
  checkHeroes(draft);
  firePendants(draft);
}
