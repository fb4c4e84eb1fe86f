/** The vocabulary of abilities: when each effect would be wasted, and what it does. */
import { displace, restore, show, strike } from './consequences.ts';
import type { Effect } from './content.ts';
import { announce, type Draft } from './draft.ts';
import { figuresOf, publicly } from './pieces.ts';
import { fallsAt, isFree } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import { directionTo, type Square, step } from './squares.ts';
import { sizeOf } from './terrain.ts';
import type { Board, KnownPiece, MonsterPiece } from './view.ts';

interface Use {
  user: MonsterPiece;
  target: KnownPiece;
  amount: number;
}

interface EffectRule {
  /** It may look at nothing that a closed capsule hides. */
  whyWasted?(board: Board, use: Use): Objection;
  happen(draft: Draft, use: Use): void;
}

export const EFFECT_RULES: Record<Effect, EffectRule> = {
  heal: {
    whyWasted: (board, { target }) =>
      missingHp(board, target) > 0 ? undefined : refusal('unhurt', { square: target.at }),
    happen: (draft, { target, amount }) => mend(draft, target, amount, 'heal'),
  },
  shield: {
    happen(draft, { target, amount }) {
      target.shield += amount;
      announce(draft, { type: 'shielded', piece: publicly(target), amount });
    },
  },
  boost: {
    whyWasted: (_, { target }) =>
      target.kind === 'symbol' ? refusal('nothing-to-boost', { square: target.at }) : undefined,
    happen(draft, { target, amount }) {
      if (target.kind === 'monster') target.boost += amount;
      announce(draft, { type: 'boosted', piece: publicly(target), amount });
    },
  },
  push: shove('push'),
  pull: shove('pull'),
  blast: {
    happen: (draft, { target, amount }) => strike(draft, target, amount, 'blast'),
  },
  drain: {
    happen: (draft, { user, target, amount }) => mend(draft, user, strike(draft, target, amount, 'drain'), 'drain'),
  },
};

function missingHp(board: Board, piece: KnownPiece): number {
  return figuresOf(board, piece).hp - piece.hp;
}

/** Heals no further than the starting HP. */
function mend(draft: Draft, piece: KnownPiece, most: number, cause: 'heal' | 'drain'): void {
  const amount = Math.min(most, missingHp(draft.state, piece));
  if (amount > 0) restore(draft, piece, amount, cause);
}

/** The edge, an obstacle or a piece stops a shoved piece, and a precipice on the way takes it. */
function shove(effect: 'push' | 'pull'): EffectRule {
  const nextSquare = (board: Board, { user, target }: Use, from: Square): Square | undefined => {
    const direction = effect === 'push' ? directionTo(user.at, target.at) : directionTo(target.at, user.at);
    const next = step(sizeOf(board.map), from, direction);
    return next !== undefined && isFree(board, next) ? next : undefined;
  };
  return {
    whyWasted: (board, use) =>
      nextSquare(board, use, use.target.at) ? undefined : refusal('no-room', { square: use.target.at, effect }),
    happen(draft, use) {
      let to = use.target.at;
      for (let left = use.amount; left > 0 && !fallsAt(draft.state, use.target, to); left--) {
        to = nextSquare(draft.state, use, to) ?? to;
      }
      show(draft, use.target);
      displace(draft, use.target, to, effect);
    },
  };
}
