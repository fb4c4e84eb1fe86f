/** Continuous effects, applied layer by layer (W55). */
import { bounded } from '../limits.ts';
import type { Permanent, Piece, Side, Target } from '../parts.ts';
import { permanent, textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import type { Figures } from '../view.ts';
import type { Continuous } from '../vocabulary/abilities.ts';
import type { Change } from '../vocabulary/effects.ts';
import type { Amount } from '../vocabulary/subjects.ts';
import { holds } from './conditions.ts';
import { amountOf, matching } from './filters.ts';
import { figuresOf, meaningOf, type Scope, type Sight, speaking, spokenBy } from './scope.ts';

/** A continuous ability with its card, or a lasting change with what it is on. */
type Influence = { stamp: number } & ({ change: Continuous; source: Permanent } | { change: Change; on: Target[] });

interface Layer {
  writes(change: Change): unknown;
  /** What a text says when it depends on this layer. */
  reads?: RegExp;
  apply(now: Figures, change: Change, value: (amount: Amount) => number): Partial<Figures>;
}

const joined = <Entry>(list: readonly Entry[], more: readonly Entry[] = []): Entry[] => [
  ...new Set([...list, ...more]),
];

const LAYERS: Layer[] = [
  {
    writes: (change) => change.addRaces ?? change.addAttributes,
    reads: /"(race|notRace|attribute|notAttribute)":/,
    apply: (now, change) => ({
      races: joined(now.races, change.addRaces),
      attributes: joined(now.attributes, change.addAttributes),
    }),
  },
  {
    writes: (change) => change.loseAbilities ?? change.lose ?? change.gain ?? change.barrierFrom,
    reads: /"(keyword|notKeyword)":/,
    apply: (now, { loseAbilities, lose, gain, barrierFrom }) => ({
      silenced: now.silenced || loseAbilities === true,
      keywords: joined(loseAbilities ? [] : now.keywords.filter((each) => !lose?.includes(each)), gain),
      barriers: joined(loseAbilities || lose?.includes('barrier') ? [] : now.barriers, barrierFrom && [barrierFrom]),
    }),
  },
  {
    writes: (change) => change.prevent,
    apply: (now, { prevent }) => ({ preventions: joined(now.preventions, prevent && [prevent]) }),
  },
  {
    writes: (change) => (change.setAtk ?? change.setDef ?? change.atk ?? change.def) !== undefined,
    reads: /"(atk|def)":\{"m|"per":"(atk|def)"/,
    apply: (now, { setAtk = now.atk, setDef = now.def, atk = 0, def = 0 }, value) => ({
      atk: bounded(value(setAtk) + value(atk)),
      def: bounded(value(setDef) + value(def)),
    }),
  },
];

let latest:
  | ({ of: Pick<State, 'field' | 'lasting' | 'south' | 'north' | 'chase' | 'battle' | 'turn'> } & Pick<
      Sight,
      'altered'
    >)
  | undefined;

/** The figures of every card. They are kept for as long as the parts of the state that they come from are. */
export function sightOf(state: State): Sight {
  const { field, lasting, south, north, chase, battle, turn } = state;
  const of = latest?.of;
  const isSame = of?.field === field && of.lasting === lasting && of.south === south && of.north === north;
  if (!latest || !isSame || of.chase !== chase || of.battle !== battle || of.turn !== turn) {
    latest = { of: { field, lasting, south, north, chase, battle, turn }, altered: alter(state) };
  }
  return { state, altered: latest.altered };
}

export function scopeOf(state: State, item: Scope['item']): Scope {
  return speaking(sightOf(state), item);
}

function alter(state: State): Map<Target, Figures> {
  const altered = new Map<Target, Figures>();
  const sight = { state, altered };
  const influences: Influence[] = [...state.lasting];
  for (const source of state.field) {
    for (const change of textAt(state, source).continuous) influences.push({ stamp: source.stamp, change, source });
  }
  for (const layer of influences.length > 0 ? LAYERS : []) {
    const inLayer = influences.filter(({ change }) => layer.writes(change));
    if (inLayer.length > 1) inLayer.sort((one, other) => one.stamp - other.stamp);
    for (const influence of inLayer.length > 1 ? byDependence(sight, layer, inLayer) : inLayer) {
      const scope = 'source' in influence ? spokenBy(sight, influence.source) : undefined;
      // Read before anything changes, so that it is the same for every card.
      const values = new Map<Amount, number>();
      const value = (amount: Amount): number => {
        if (typeof amount === 'number' || !scope) return Number(amount);
        if (!values.has(amount)) values.set(amount, amountOf(scope, amount));
        return values.get(amount) as number;
      };
      for (const each of affectedBy(sight, influence)) {
        const now = figuresOf(sight, each);
        altered.set(typeof each === 'string' ? each : each.id, {
          ...now,
          ...layer.apply(now, influence.change, value),
        });
      }
    }
  }
  for (const card of state.field) {
    if (card.counters.length > 0) altered.set(card.id, withCounters(figuresOf(sight, card), card));
  }
  return altered;
}

/** An ability waits for the effects that may change what it reads, or that take it from its card. */
function byDependence(sight: Sight, layer: Layer, influences: Influence[]): Influence[] {
  const silenced = influences.flatMap((each) => (each.change.loseAbilities ? affectedBy(sight, each) : []));
  const waits = (each: Influence): boolean =>
    'source' in each && (silenced.includes(each.source) || layer.reads?.test(wordingOf(each.change)) === true);
  return [...influences.filter((each) => !waits(each)), ...influences.filter(waits)];
}

const wordings = new WeakMap<Continuous, string>();

function wordingOf(ability: Continuous): string {
  if (!wordings.has(ability)) wordings.set(ability, JSON.stringify(ability));
  return wordings.get(ability) as string;
}

function affectedBy(sight: Sight, influence: Influence): (Piece | Side)[] {
  const present = (targets: readonly Target[]): (Piece | Side)[] =>
    targets.flatMap((target) => (typeof target === 'string' ? target : (permanent(sight.state, target) ?? [])));
  if ('on' in influence) return present(influence.on);

  const { source, change } = influence;
  const scope = spokenBy(sight, source);
  if (figuresOf(sight, source).silenced || !holds(scope, change.if)) return [];
  const { affects = 'self' } = change;
  if (typeof affects !== 'string') return matching(scope, affects);
  return affects === 'self' ? [source] : affects === 'you' ? [source.seat] : present(meaningOf(scope, affects));
}

function withCounters(now: Figures, { counters }: Permanent): Figures {
  let { atk, def } = now;
  for (const { counter, count } of counters) {
    if (!counter.includes('/')) continue;
    const [moreAtk, moreDef] = counter.split('/');
    atk = bounded(atk + Number(moreAtk) * count);
    def = bounded(def + Number(moreDef) * count);
  }
  return { ...now, atk, def };
}
