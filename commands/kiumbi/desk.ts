/** A battle as one of its players sees it, and the places that a path can name. */
import type { Action, ActionOf } from '../../src/games/kiumbi/actions.ts';
import { type Side, sideSchema, type Target } from '../../src/games/kiumbi/places.ts';
import type { KiumbiTypes } from '../../src/games/kiumbi/types.ts';
import { unitAt } from '../../src/games/kiumbi/units.ts';
import type { Secrets, Unit, Who } from '../../src/games/kiumbi/view.ts';
import type { Desk, Stage } from '../match/game-module.ts';

export type KiumbiStage = Stage<KiumbiTypes>;
export type KiumbiDesk = Desk<KiumbiTypes>;
export type Fielded = Who & { unit: Unit };

export function sideAt({ seat }: KiumbiDesk): Side {
  return seat as Side;
}

export function secretsAt({ view }: KiumbiDesk): Secrets {
  return view.own as Secrets;
}

export function legalOf<Type extends Action['type']>({ legal }: KiumbiDesk, ...types: Type[]): ActionOf<Type>[] {
  return legal.filter((action): action is ActionOf<Type> => types.some((type) => type === action.type));
}

/** The kiumbi that stand on these portals. */
export function fieldedOn({ view }: KiumbiStage, side: Side, slots: readonly number[]): Fielded[] {
  return slots.flatMap((slot) => {
    const unit = unitAt(view, side, slot);
    return unit ? [{ side, slot, card: unit.card, unit }] : [];
  });
}

/** `south.3` is a portal or the kiumbi on it, and `south` is that side's hero. */
export function keyOfTarget({ side, slot }: Target): string {
  return slot === undefined ? side : `${side}.${slot}`;
}

export function targetOfKey(key = ''): Target | undefined {
  const [half, slot] = key.split('.');
  const side = sideSchema.safeParse(half).data;
  return side && (slot === undefined ? { side } : { side, slot: Number(slot) });
}
