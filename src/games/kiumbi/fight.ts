/** The fight (K18 to K21). Whoever dies or is put out of it leaves `state.attacks`, so that is read anew at each step. */
import { type Draft, everyone, isOver, makeFinal, setUnit, standingAt, tell, unitOf } from './draft.ts';
import { firePendants } from './pendants.ts';
import { otherSide } from './places.ts';
import { wakePortals } from './portals.ts';
import { bury, type Death, usePowers } from './resolve.ts';
import { attackOf, blow, lifeOf } from './units.ts';
import type { Attack, Unit, Who } from './view.ts';
import { checkHeroes, healHero, loseLife } from './vitals.ts';

export function fight(draft: Draft): void {
  const { state } = draft;
  const named = state.attacks;
  makeFinal(draft);
  if (named.length > 0) tell(draft, { type: 'fight' });
  wakePortals(draft);
  applyBoosts(draft);
  const attacks = named.map(({ slot, blockers }) => ({ slot, blockers, damage: carryOut(draft, slot) }));
  state.attacks = [];
  state.lastFight = { round: state.round, attacker: state.attacker, attacks, fallen: state.fallen };
}

function applyBoosts(draft: Draft): void {
  const { attacker, attacks } = draft.state;
  draft.boosted = true;
  if (attacks.length === 0 || isOver(draft)) return;
  for (const who of [...everyone(draft, attacker), ...everyone(draft, otherSide(attacker))]) {
    const { unit } = standingAt(draft, who.side, who.slot);
    if (unit.boost.life === 0 && unit.boost.attack === 0) continue;
    tell(draft, { type: 'boosted', who, change: unit.boost, life: lifeOf(unit, true), attack: attackOf(unit, true) });
  }
}

/** It gives the damage done to the hero. */
function carryOut(draft: Draft, slot: number): number {
  const current = (): Attack | undefined =>
    isOver(draft) ? undefined : draft.state.attacks.find((attack) => attack.slot === slot);
  const blockers = current()?.blockers;
  if (!blockers) return 0;
  if (blockers.length === 0) return strikeHero(draft, slot);
  for (const [index, blocker] of blockers.entries()) {
    if (!current()?.blockers.includes(blocker)) continue;
    clash(draft, slot, blocker, index === 0);
    firePendants(draft);
    if (current()) fireHeal(draft, slot);
  }
  return 0;
}

function strikeHero(draft: Draft, slot: number): number {
  const { who, unit } = standingAt(draft, draft.state.attacker, slot);
  const amount = attackOf(unit, true);
  tell(draft, { type: 'struck-hero', who, amount, life: loseLife(draft, otherSide(who.side), amount) });
  checkHeroes(draft);
  if (amount > 0 && unit.traits.includes('draining') && !isOver(draft)) healHero(draft, who.side, amount);
  firePendants(draft);
  return amount;
}

function clash(draft: Draft, attackerSlot: number, blockerSlot: number, first: boolean): void {
  const side = draft.state.attacker;
  const attacker = standingAt(draft, side, attackerSlot);
  const blocker = standingAt(draft, otherSide(side), blockerSlot);
  const dealt = first ? blow(attacker.unit, blocker.unit) : 0;
  const taken = blow(blocker.unit, attacker.unit);
  tell(draft, {
    type: 'clashed',
    attacker: attacker.who,
    blocker: blocker.who,
    first,
    dealt,
    taken,
    attackerLife: lifeOf(attacker.unit, true) - taken,
    blockerLife: lifeOf(blocker.unit, true) - dealt,
  });
  const deaths = [...wound(draft, blocker, dealt, attacker), ...wound(draft, attacker, taken, blocker)];
  bury(draft, deaths);
  for (const { who } of deaths) {
    const killer = who.side === side ? blocker : attacker;
    usePowers(draft, killer.who, unitOf(draft, killer.who) ?? killer.unit, 'kills');
  }
}

interface Fighter {
  who: Who;
  unit: Unit;
}

function wound(draft: Draft, { who, unit: before }: Fighter, amount: number, by: Fighter): Death[] {
  if (amount === 0) return [];
  const unit = { ...before, wounds: before.wounds + amount };
  setUnit(draft, who.side, who.slot, unit);
  const survives = lifeOf(unit, true) > 0;
  return survives && !by.unit.traits.includes('venomous') ? [] : [{ who, unit, by: by.who, venom: survives }];
}

/** Once, and never above the life with which it began. */
function fireHeal(draft: Draft, slot: number): void {
  const { who, unit } = standingAt(draft, draft.state.attacker, slot);
  if (unit.heal === 0) return;
  const amount = Math.min(unit.heal, unit.wounds);
  setUnit(draft, who.side, slot, { ...unit, heal: 0, wounds: unit.wounds - amount });
  tell(draft, { type: 'healed', who, amount, life: lifeOf(unit, true) + amount });
}
