/** Carries out effects, and the deaths and powers that they lead to. Each kiumbi dies once, so the chain ends. */
import { kiumbiTargets, strongestOf, unknownPortals } from './aiming.ts';
import { drawCards } from './cards.ts';
import type { Moment } from './content.ts';
import { type Draft, isOver, setUnit, tell, unitOf } from './draft.ts';
import type { Effect, EffectTarget } from './effects.ts';
import { enchant, withdraw } from './enchant.ts';
import { otherSide, type Side, type Target } from './places.ts';
import { kiumbiOf } from './pool.ts';
import { reveal } from './portal-lore.ts';
import { lifeOf, skillsOf, unitAt } from './units.ts';
import type { Unit, Who } from './view.ts';
import { burnExcess, checkHeroes, healHero, loseLife } from './vitals.ts';

/** Where effects come from. Only a power's kills earn experience, and only a spell heeds wards. */
export type Source =
  { kind: 'spell'; side: Side; chosen: Target | undefined } | { kind: 'power' | 'portal'; side: Side; self: Who };

export interface Death {
  who: Who;
  unit: Unit;
  by: Who | null;
  venom: boolean;
}

export function resolve(draft: Draft, effects: readonly Effect[], source: Source): void {
  for (const effect of effects) {
    if (isOver(draft)) return;
    const deaths: Death[] = [];
    for (const { side, slot } of targetsOf(draft, effect.to, source)) {
      if (slot === undefined) affectHero(draft, effect, side);
      else if (effect.do === 'reveal') reveal(draft, source.side, { side, slot });
      else affectKiumbi(draft, effect, side, slot, source, deaths);
    }
    bury(draft, deaths);
  }
}

function targetsOf(draft: Draft, to: EffectTarget, source: Source): Target[] {
  const { state, boosted } = draft;
  const enemy = otherSide(source.side);
  switch (to) {
    case 'own-hero':
      return [{ side: source.side }];
    case 'enemy-hero':
      return [{ side: enemy }];
    case 'every-friend':
      return kiumbiTargets(state, source.side, false);
    case 'every-enemy':
      return kiumbiTargets(state, enemy, source.kind === 'spell');
    case 'strongest-enemy': {
      const strongest = strongestOf(state, kiumbiTargets(state, enemy, source.kind === 'spell'), boosted);
      return strongest ? [strongest] : [];
    }
    case 'own-portals':
      return unknownPortals(state, source.side, source.side);
    default:
      return source.kind !== 'spell' ? [source.self] : source.chosen ? [source.chosen] : [];
  }
}

function affectKiumbi(draft: Draft, effect: Effect, side: Side, slot: number, source: Source, deaths: Death[]): void {
  const before = unitAt(draft.state, side, slot);
  if (!before) return;
  const who = { side, slot, card: before.card };
  const { do: verb, amount = 0 } = effect;
  if (verb === 'damage') {
    const unit = { ...before, wounds: before.wounds + amount };
    const life = lifeOf(unit, draft.boosted);
    setUnit(draft, side, slot, unit);
    tell(draft, { type: 'hurt', who, amount, life });
    const by = source.kind === 'power' && source.side !== side ? source.self : null;
    if (life <= 0) deaths.push({ who, unit, by, venom: false });
  } else if (verb !== 'mana' && verb !== 'draw' && verb !== 'reap' && verb !== 'reveal') {
    enchant(draft, who, before, verb, amount);
  }
}

function affectHero(draft: Draft, { do: verb, amount = 0 }: Effect, side: Side): void {
  const hero = draft.state.heroes[side];
  if (verb === 'damage') tell(draft, { type: 'hero-hurt', side, amount, life: loseLife(draft, side, amount) });
  if (verb === 'heal') healHero(draft, side, amount);
  if (verb === 'draw') drawCards(draft, side, amount);
  if (verb === 'mana') {
    hero.mana += amount;
    tell(draft, { type: 'mana-gained', side, amount, mana: hero.mana });
    burnExcess(draft, side);
  }
  if (verb === 'reap') {
    tell(draft, { type: 'reaped', side, dead: hero.graveyard });
    healHero(draft, side, amount * hero.graveyard);
    hero.graveyard = 0;
  }
  checkHeroes(draft);
}

/** They all leave the field before any of their powers acts (K22). */
export function bury(draft: Draft, deaths: readonly Death[]): void {
  for (const { who, by, venom } of deaths) {
    const hero = draft.state.heroes[who.side];
    setUnit(draft, who.side, who.slot, null);
    withdraw(draft, who);
    hero.graveyard++;
    hero.spent = [...hero.spent, who.card];
    draft.state.fallen = [...draft.state.fallen, who];
    draft.signals.push({ side: who.side, condition: 'friend-dies' });
    if (by) earn(draft, by);
    tell(draft, { type: 'died', who, by, venom });
  }
  for (const { who, unit } of deaths) usePowers(draft, who, unit, 'dies');
}

/** One point of experience (K6). */
export function earn({ state }: Draft, { side, card }: Who): void {
  const hero = state.heroes[side];
  if (!state.options.open) hero.earned = { ...hero.earned, [card]: (hero.earned[card] ?? 0) + 1 };
}

/** Its card's power, then those of its skills. */
export function usePowers(draft: Draft, self: Who, unit: Unit, when: Moment): void {
  const { pool } = draft.state;
  const kiumbi = kiumbiOf(pool, unit.card);
  for (const { power } of [kiumbi, ...skillsOf(pool, kiumbi, unit.training)]) {
    if (power?.when !== when || isOver(draft)) continue;
    if ((when === 'summoned' || when === 'attacks') && !unitOf(draft, self)) return;
    tell(draft, { type: 'power-acted', who: self, when });
    resolve(draft, power.effects, { kind: 'power', side: self.side, self });
  }
}
