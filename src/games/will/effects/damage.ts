/** Damage, its prevention, and the keywords that follow from it (W36, W43, W44, W51). */
import { bounded } from '../limits.ts';
import type { Item, Piece, Side, Target } from '../parts.ts';
import { newItem, textAt, unit } from '../pieces.ts';
import { fits } from '../reading/filters.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf, lastFigures, type Sight, speaking } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import { changeLife } from './deeds.ts';
import { addTrigger, fire } from './triggers.ts';

export interface Hit {
  /** Null in a manual step. */
  source: Piece | null;
  to: Target;
  amount: number;
}

/** All at once: every hit is judged by the figures from before the first. */
export function dealDamage(run: Run, hits: readonly Hit[], battle: boolean): void {
  const { state } = run;
  const sight = sightOf(state);
  const landed = hits.flatMap(({ source, to, amount: full }) => {
    const victim = typeof to === 'string' ? to : unit(state, to);
    if (!victim || full <= 0) return [];
    const party = typeof victim === 'string' ? victim : run.named(victim);
    const amount = source && isPrevented(sight, source, victim, battle) ? 0 : pastShields(run, to, full);
    if (amount < full) run.tell({ type: 'prevented', to: party, amount: full - amount });
    if (amount === 0) return [];

    let left: number;
    if (typeof victim === 'string') {
      left = bounded(state[victim].life - amount);
      run.changePlayer(victim, { life: left });
    } else {
      const damage = bounded(victim.damage + amount);
      left = figuresOf(sight, victim).def - damage;
      run.changeCard(victim.id, { damage });
    }
    run.tell({ type: 'damage', source: source && run.named(source), to: party, amount, left, battle });
    return { source, victim, amount };
  });

  for (const { source, victim, amount: much } of landed) {
    const other = typeof victim === 'string' ? undefined : victim;
    const player = typeof victim === 'string' ? victim : victim.seat;
    if (other) fire(run, 'takes-damage', { card: other, other: source ?? undefined, player, much, battle });
    else fire(run, 'is-damaged', { card: source ?? undefined, player, much, battle });
    if (!source) continue;
    fire(run, 'deals-damage', { card: source, other, player, much, battle });

    const { keywords } = lastFigures(sight, source);
    const isResonator = (piece: Piece): boolean => textAt(state, piece).face.type === 'resonator';
    const trigger = (what: Item['what']): void =>
      addTrigger(run, { ...newItem(source, what), other: other?.id ?? null, much });
    if (keywords.includes('explode') && battle && other && isResonator(source) && isResonator(other))
      trigger('explode');
    if (keywords.includes('bane') && other) trigger('bane');
    if (!keywords.includes('drain')) continue;
    if (textAt(state, source).face.type === 'chant') changeLife(run, source.seat, much);
    else trigger('drain');
  }
}

function isPrevented(sight: Sight, source: Piece, victim: Piece | Side, battle: boolean): boolean {
  const seat = typeof victim === 'string' ? victim : victim.seat;
  const scope = speaking(sight, { seat, source: typeof victim === 'string' ? source : victim });
  const applies = (prevention: { battle?: boolean }): boolean => (prevention.battle ?? battle) === battle;
  return (
    figuresOf(sight, source).preventions.some((each) => each.damage !== 'taken' && applies(each)) ||
    figuresOf(sight, victim).preventions.some(
      (each) => each.damage !== 'dealt' && applies(each) && (!each.from || fits(scope, source, each.from)),
    )
  );
}

function pastShields({ state }: Run, to: Target, amount: number): number {
  let left = amount;
  state.shields = state.shields.flatMap((shield) => {
    const taken = shield.on === to ? Math.min(left, shield.amount) : 0;
    left -= taken;
    return taken < shield.amount ? { on: shield.on, amount: shield.amount - taken } : [];
  });
  return left;
}
