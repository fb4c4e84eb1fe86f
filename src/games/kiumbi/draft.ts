/** The working copy on which one action is played out. It is copied by hand, since a search makes very many. */
import { type Told, toEveryone, toSeat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Event } from './events.ts';
import type { Side } from './places.ts';
import type { State } from './state.ts';
import type { Condition, Unit, Who } from './view.ts';

export interface Draft {
  /** It and its two heroes are copies. All that lies deeper is shared, and is replaced to be changed. */
  state: State;
  events: Told<Event>[];
  random: Random;
  /** What has happened that may set off a pendant of `side`'s, and has not yet been looked at (K27). */
  signals: { side: Side; condition: Condition }[];
  /** The sides that would learn something, or draw again, if this action could be taken back. */
  final: Record<Side, boolean>;
  /** Whether K19 has passed. */
  boosted: boolean;
}

export function draftOf(state: State, random: Random): Draft {
  const { south, north } = state.heroes;
  return {
    state: { ...state, heroes: { south: { ...south }, north: { ...north } } },
    events: [],
    random,
    signals: [],
    final: { south: false, north: false },
    boosted: false,
  };
}

export function tell(draft: Draft, event: Event): void {
  draft.events.push(toEveryone(event));
}

export function confide(draft: Draft, event: Event & { side: Side }): void {
  draft.events.push(toSeat(event.side, event));
}

export function makeFinal(draft: Draft): void {
  draft.final.south = true;
  draft.final.north = true;
}

export function roll(draft: Draft, faces: number): number {
  makeFinal(draft);
  return draft.random.below(faces) + 1;
}

export function isOver(draft: Draft): boolean {
  return draft.state.result !== null;
}

export function setUnit({ state }: Draft, side: Side, slot: number, unit: Unit | null): void {
  const hero = state.heroes[side];
  hero.field = hero.field.with(slot - 1, unit);
}

/** From left to right. */
export function everyone({ state }: Draft, side: Side): Who[] {
  const all: Who[] = [];
  state.heroes[side].field.forEach((unit, index) => {
    if (unit) all.push({ side, slot: index + 1, card: unit.card });
  });
  return all;
}

/** Nothing if it has died meanwhile. */
export function unitOf({ state }: Draft, { side, slot }: Who): Unit | undefined {
  return state.heroes[side].field[slot - 1] ?? undefined;
}

/** For a slot that is known to be taken. */
export function standingAt({ state }: Draft, side: Side, slot: number): { who: Who; unit: Unit } {
  const unit = state.heroes[side].field[slot - 1];
  if (!unit) throw new RangeError(`No kiumbi stands on ${side}'s portal ${slot}`);
  return { who: { side, slot, card: unit.card }, unit };
}

/** Less the first of that item. */
export function without<Item>(items: readonly Item[], item: Item): Item[] {
  return items.toSpliced(items.indexOf(item), 1);
}
