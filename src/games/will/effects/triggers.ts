/** Abilities trigger as things happen, and wait for their place on the chase (W19, W53). */
import { MOST_IN_CHASE } from '../limits.ts';
import type { Item, Piece, Side } from '../parts.ts';
import { isPermanent, newItem, textAt } from '../pieces.ts';
import { holds } from '../reading/conditions.ts';
import { fits } from '../reading/filters.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf, meaningOf, type Scope, speaking } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { type Occasion, PLAYER_EVENTS, type Triggered } from '../vocabulary/abilities.ts';

export interface Happening {
  player: Side;
  card?: Piece;
  other?: Piece;
  much?: number;
  battle?: boolean;
  /** The ids that the cards which are now leaving the field will have. */
  renamed?: ReadonlyMap<number, number>;
}

/** Whether anything in the field could trigger on it. */
export function isWatched(state: State, occasion: Occasion): boolean {
  return state.field.some((card) => textAt(state, card).triggered.some(({ ability }) => ability.when === occasion));
}

export function fire(run: Run, occasion: Occasion, happening: Happening): void {
  const { state } = run;
  const { card, other, player, much = 0, renamed } = happening;
  for (const source of occasion === 'played' && card ? [...state.field, card] : state.field) {
    for (const { index, ability } of textAt(state, source).triggered) {
      if (ability.when !== occasion) continue;
      const inField = isPermanent(source);
      if (!inField && (ability.card ?? 'self') !== 'self') continue;
      const item: Item = { ...newItem(source, index), that: card?.id ?? null, other: other?.id ?? null, player, much };
      item.it = card ? [card.id] : [];
      const played = inField ? source : state.chase.find(({ id }) => id === source.id);
      Object.assign(item, { x: played?.x ?? 0, awakened: played?.awakened ?? false });

      const scope = speaking(sightOf(state), item);
      if (figuresOf(scope, source).silenced || !concerns(scope, ability, happening) || !holds(scope, ability.if))
        continue;
      if (ability.once && usesOf(state, source, index) > 0) continue;
      if (ability.once) countUse(run, source, index, false);
      addTrigger(run, renamed ? following(item, renamed) : item);
    }
  }
}

/** A trigger finds a card in the zone to which it went. */
function following(item: Item, renamed: ReadonlyMap<number, number>): Item {
  const now = (id: number): number => renamed.get(id) ?? id;
  const that = item.that === null ? null : now(item.that);
  return { ...item, source: { ...item.source, id: now(item.source.id) }, that, it: that === null ? [] : [that] };
}

function concerns(scope: Scope, ability: Triggered, { card, other, player, battle }: Happening): boolean {
  const isYou = player === scope.item.seat;
  if ((ability.battle && !battle) || (ability.player && (ability.player === 'you') !== isYou)) return false;
  const { to, card: whose } = ability;
  if (typeof to === 'string' && (other || (to === 'opponent' && isYou))) return false;
  if (typeof to === 'object' && !(other && fits(scope, other, to))) return false;
  if (!whose && PLAYER_EVENTS.some((each) => each === ability.when)) return true;
  if (!card) return false;
  return typeof whose === 'object' ? fits(scope, card, whose) : meaningOf(scope, whose ?? 'self').includes(card.id);
}

export function addTrigger({ state }: Run, item: Item): void {
  if (state.triggers.length + state.chase.length < MOST_IN_CHASE) state.triggers = [...state.triggers, item];
}

function useOf(state: State, { id, flipped }: Piece, ability: number): State['uses'][number] | undefined {
  return state.uses.find((use) => use.id === id && use.flipped === flipped && use.ability === ability);
}

export function usesOf(state: State, source: Piece, ability: number): number {
  return useOf(state, source, ability)?.count ?? 0;
}

export function countUse({ state }: Run, source: Piece, ability: number, forGood: boolean): void {
  const earlier = useOf(state, source, ability);
  const use = { id: source.id, flipped: source.flipped, ability, count: (earlier?.count ?? 0) + 1, forGood };
  state.uses = [...state.uses.filter((each) => each !== earlier), use];
}
