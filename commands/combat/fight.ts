/** A fight as its messages are given it, and who is who in it. */
import type { Seat } from '../../src/engine/game.ts';
import { isHelpless } from '../../src/games/systotem/combat/fighter.ts';
import type { CombatTypes } from '../../src/games/systotem/combat/types.ts';
import type { FighterView, View } from '../../src/games/systotem/combat/view.ts';
import type { Desk, Stage } from '../match/game-module.ts';

export type FightStage = Stage<CombatTypes>;
export type FightDesk = Desk<CombatTypes>;

/** A fighter as its own player and the GM see it. */
export type KnownFighter = Required<FighterView>;

export function fighterAt({ fighters }: View, seat: Seat | undefined): FighterView | undefined {
  return fighters.find((fighter) => fighter.seat === seat);
}

/** In an order that initiative does not shuffle, so that a menu is the same from round to round. */
export function fightersIn({ fighters }: View): FighterView[] {
  return fighters.toSorted((a, b) => Number(a.seat) - Number(b.seat));
}

export function knownFighters(view: View): KnownFighter[] {
  return fightersIn(view).filter((fighter): fighter is KnownFighter => fighter.secrets !== undefined);
}

export function knownAt(view: View, seat: Seat | undefined): KnownFighter | undefined {
  return knownFighters(view).find((fighter) => fighter.seat === seat);
}

export function awaitedFighters(view: View): FighterView[] {
  return fightersIn(view).filter(({ awaited }) => awaited !== null);
}

/** Those whom a fighter can attack without being asked whether it means to. */
export function enemiesOf(view: View, { side }: FighterView): FighterView[] {
  return fightersIn(view).filter((other) => other.side !== side && !isHelpless(other.status));
}
