/** The effects that act on a subject: cards, players, or items in the chase. */
import { remembered } from '../limits.ts';
import type { Item, Permanent, Piece, Target } from '../parts.ts';
import { isPermanent, unit } from '../pieces.ts';
import { amountOf, countOf } from '../reading/filters.ts';
import { scopeOf } from '../reading/layers.ts';
import { knownCards } from '../reading/measures.ts';
import { figuresOf, type Scope } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import type { Change, Effect } from '../vocabulary/effects.ts';
import type { Destination } from '../vocabulary/terms.ts';
import { addCounters } from './counters.ts';
import { dealDamage, type Hit } from './damage.ts';
import { cancel, destroy, giveControl, modify, turnCards } from './deeds.ts';
import { moveCards, type Placing } from './moves.ts';

export interface Chosen {
  pieces: Piece[];
  /** The ids of the pieces, with any players and abilities. */
  targets: Target[];
}

/** Gives the new ids of the cards, if it moved them. */
export function actOn(run: Run, item: Item, effect: Effect, { pieces, targets }: Chosen): number[] | undefined {
  const { state } = run;
  const scope = scopeOf(state, item.it.length > 0 || effect.do === 'fight' ? item : { ...item, it: targets });
  const inField = pieces.filter(isPermanent);
  const mark = (type: 'frozen' | 'healed', change: Partial<Permanent>): void => {
    for (const { id } of inField) run.changeCard(id, change);
    if (inField.length > 0) run.tell({ type, cards: run.allNamed(inField) });
  };

  switch (effect.do) {
    case 'destroy':
      return destroy(run, pieces);
    case 'banish':
      return moveCards(run, inField, { to: 'graveyard', cause: 'banished' });
    case 'move':
      return moveCards(run, pieces, placingOf(item, effect));
    case 'damage': {
      const amount = amountOf(scope, effect.amount);
      const hits = knownCards(scope, effect.by ?? 'self').flatMap((source) =>
        targets.map((to) => ({ source, to, amount })),
      );
      dealDamage(run, hits, false);
      break;
    }
    case 'fight':
      dealDamage(run, blows(scope, item.it[0], targets[0]), false);
      break;
    case 'shield': {
      const amount = countOf(scope, effect.amount);
      state.shields = remembered(state.shields, ...targets.map((on) => ({ on, amount })));
      for (const to of run.parties(targets)) run.tell({ type: 'shielded', to, amount });
      break;
    }
    case 'modify': {
      const { do: _do, card: _card, until = 'turn', ...change } = effect;
      modify(run, { seat: item.seat, on: targets, change: fixed(scope, change), until });
      break;
    }
    case 'rest':
    case 'recover':
      turnCards(run, inField, effect.do === 'rest');
      break;
    case 'freeze':
      mark('frozen', { frozen: true });
      break;
    case 'heal':
      mark('healed', { damage: 0 });
      break;
    case 'cancel':
      return targets.flatMap((id) => (typeof id === 'number' ? cancel(run, id) : []));
    case 'reveal':
      run.blind = true;
      if (pieces[0]) run.tell({ type: 'revealed', seat: pieces[0].owner, cards: run.allNamed(pieces) });
      break;
    case 'control':
      for (const card of inField) {
        giveControl(run, card, item.seat, effect.until === 'turn' ? (card.lentBy ?? card.seat) : null);
      }
      break;
    case 'add-counters':
    case 'remove-counters': {
      const more = countOf(scope, effect.count) * (effect.do === 'add-counters' ? 1 : -1);
      for (const { id } of inField) addCounters(run, id, effect.counter, more);
    }
  }
  return undefined;
}

export function placingOf({ seat }: Item, how: { to: Destination; rested?: true; owners?: true }): Placing {
  return { to: how.to, entry: { ...(how.owners ? {} : { seat }), ...(how.rested ? { rested: true } : {}) } };
}

function blows(scope: Scope, oneId: Target | undefined, otherId: Target | undefined): Hit[] {
  const [one, other] = [unit(scope.state, oneId ?? null), unit(scope.state, otherId ?? null)];
  if (!one || !other) return [];
  return [
    { source: one, to: other.id, amount: figuresOf(scope, one).atk },
    { source: other, to: one.id, amount: figuresOf(scope, other).atk },
  ];
}

function fixed(scope: Scope, change: Change): Change {
  const result = { ...change };
  for (const figure of ['setAtk', 'setDef', 'atk', 'def'] as const) {
    const amount = change[figure];
    if (amount !== undefined) result[figure] = amountOf(scope, amount);
  }
  return result;
}
