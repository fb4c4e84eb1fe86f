/** Where a player's will can come from, without their being asked anything (W10, W12, W52). */
import { ENERGIZE } from '../actions.ts';
import { MOST_X } from '../limits.ts';
import type { Side } from '../parts.ts';
import { textAt } from '../pieces.ts';
import { countOf } from '../reading/filters.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf, type Scope, type Sight, spokenBy } from '../reading/scope.ts';
import type { State } from '../state.ts';
import type { Activated } from '../vocabulary/abilities.ts';
import type { Cost } from '../vocabulary/effects.ts';
import type { WillKind } from '../vocabulary/terms.ts';
import { abilityObjection, ownCostObjection } from './own-costs.ts';

/** One will ability. */
export interface Offer {
  ability: number;
  cost: Cost;
  once: Activated['once'];
  /** For each will that it yields, the kinds that it can be. */
  yields: (readonly WillKind[])[];
  /** It costs more than resting. */
  isDear: boolean;
}

export interface Source {
  id: number;
  /** Stones are used first, then other cards, then units, which might have fought, and last the Energize token. */
  reluctance: number;
  /** The cheapest first. */
  offers: Offer[];
}

const known = new WeakMap<Sight['altered'], { uses: State['uses'] } & Partial<Record<Side, Source[]>>>();

export function sourcesOf(state: State, seat: Side): Source[] {
  const sight = sightOf(state);
  let entry = known.get(sight.altered);
  if (entry?.uses !== state.uses) {
    entry = { uses: state.uses };
    known.set(sight.altered, entry);
  }
  entry[seat] ??= findSources(sight, seat);
  return entry[seat];
}

function findSources(sight: Sight, seat: Side): Source[] {
  const { state } = sight;
  const sources: Source[] = [];
  for (const card of state.field) {
    if (card.seat !== seat) continue;
    const { willAbilities, isUnit, face } = textAt(state, card);
    if (willAbilities.length === 0 || figuresOf(sight, card).silenced) continue;
    const scope = spokenBy(sight, card);
    const offers: Offer[] = [];
    for (const { index, ability } of willAbilities) {
      const { cost, once } = ability;
      if (cost.will || cost.cards || ability.from || ability.mainTiming || (cost.rest && card.rested)) continue;
      if (abilityObjection(scope, ability, index) ?? ownCostObjection(scope, cost)) continue;
      const yields = yieldsOf(scope, ability);
      const isDear = Boolean(cost.life ?? cost.self ?? cost.counters ?? once === 'game');
      if (yields.length > 0) offers[isDear ? 'push' : 'unshift']({ ability: index, cost, once, yields, isDear });
    }
    if (offers.length > 0)
      sources.push({ id: card.id, reluctance: face.type === 'stone' ? 1 : isUnit ? 3 : 2, offers });
  }
  const { energize } = state[seat];
  const offer = { ability: 0, cost: {}, once: undefined, yields: [energize], isDear: false };
  return energize.length > 0 ? [...sources, { id: ENERGIZE, reluctance: 4, offers: [offer] }] : sources;
}

/** Nothing, for an ability that does more than produce, or whose cost may change its yield: it is played by hand. */
function yieldsOf(scope: Scope, { cost, effects }: Activated): Offer['yields'] {
  const yields: Offer['yields'] = [];
  for (const effect of effects) {
    if (effect.do !== 'produce') return [];
    if (typeof effect.count === 'object' && (cost.self ?? cost.counters ?? cost.life)) return [];
    const count = Math.min(MOST_X, countOf(scope, effect.count));
    if (count > 1 && effect.will.length > 1) return [];
    for (let made = 0; made < count; made++) yields.push(effect.will);
  }
  return yields;
}

/** All the will that a player has or could produce. */
export function availableTo(state: State, seat: Side): number {
  let total = state[seat].will.length;
  for (const { offers } of sourcesOf(state, seat))
    total += offers.reduce((most, { yields }) => Math.max(most, yields.length), 0);
  return total;
}
