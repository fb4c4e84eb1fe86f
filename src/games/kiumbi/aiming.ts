/** What a spell can be aimed at, and what is aimed at when nobody chooses (K28). */
import type { ChosenTarget } from './effects.ts';
import { otherSide, SIDES, type Side, SLOTS, type Target } from './places.ts';
import { attackOf } from './units.ts';
import type { Battle, SeenPortal, Standing, Unit } from './view.ts';

/** As much of a state or a view as it takes. */
export type Ground = Battle<Standing & { portals: readonly SeenPortal[] }>;

export function isWarded(unit: Unit): boolean {
  return unit.traits.includes('warded');
}

export function targetsFor(ground: Ground, caster: Side, needs: ChosenTarget): Target[] {
  const enemy = otherSide(caster);
  switch (needs) {
    case 'friend':
      return kiumbiTargets(ground, caster, false);
    case 'enemy':
      return kiumbiTargets(ground, enemy, true);
    case 'enemy-or-hero':
      return [...kiumbiTargets(ground, enemy, true), { side: enemy }];
    case 'either-hero':
      return [{ side: caster }, { side: enemy }];
    case 'portal':
      return (caster === SIDES[0] ? SIDES : SIDES.toReversed()).flatMap((side) => unknownPortals(ground, side, caster));
  }
}

export function unknownPortals({ heroes }: Ground, side: Side, learner: Side): { side: Side; slot: number }[] {
  return SLOTS.filter((slot) => !heroes[side].portals[slot - 1]?.knownTo.includes(learner)).map((slot) => ({
    side,
    slot,
  }));
}

export function kiumbiTargets({ heroes }: Ground, side: Side, heedsWards: boolean): { side: Side; slot: number }[] {
  const targets: { side: Side; slot: number }[] = [];
  heroes[side].field.forEach((unit, index) => {
    if (unit && !(heedsWards && isWarded(unit))) targets.push({ side, slot: index + 1 });
  });
  return targets;
}

/** Of these, the kiumbi with most attack, the leftmost of equals; else the first. */
export function strongestOf({ heroes }: Ground, targets: readonly Target[], boosted: boolean): Target | undefined {
  let best = targets[0];
  let most = -1;
  for (const target of targets) {
    const unit = target.slot === undefined ? undefined : heroes[target.side].field[target.slot - 1];
    if (unit && attackOf(unit, boosted) > most) [best, most] = [target, attackOf(unit, boosted)];
  }
  return best;
}
