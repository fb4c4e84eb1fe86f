/** Attacks on pieces (C12), the doll (C21), the button (C26) and the electric machine (C27). */
import { pick, type Random } from '../../engine/random.ts';
import { restore, strike } from './consequences.ts';
import { whyUnaffordable } from './costs.ts';
import { announce, type Draft, leaveMark } from './draft.ts';
import type { Fixture } from './events.ts';
import { monsterOf, pieceAt, publicly } from './pieces.ts';
import { whyNoTarget, whyOutOfReach } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Square } from './squares.ts';
import type { State } from './state.ts';
import { damageAgainst, defOf } from './stats.ts';
import { whyStillInCapsule } from './summoning.ts';
import { CHARGE_HP, DOLL_DEF, terrainAt } from './terrain.ts';
import type { MonsterPiece } from './view.ts';

export function whyCannotAttack(state: State, piece: MonsterPiece): Objection {
  if (piece.attacked && state.attacks === 'once') return refusal('already-attacked', { square: piece.at });
  return whyStillInCapsule(state, piece) ?? whyUnaffordable(state, piece.seat, monsterOf(state, piece).attack.cost);
}

export function attack(draft: Draft, piece: MonsterPiece, target: Square, random: Random): Objection {
  const { state } = draft;
  const { pattern, cost } = monsterOf(state, piece).attack;
  const objection =
    whyCannotAttack(state, piece) ??
    whyOutOfReach(state, { from: piece.at, to: target, pattern }) ??
    whyNoTarget(state, piece, target);
  if (objection) return objection;

  state.ap[piece.seat] -= cost;
  piece.attacked = true;
  leaveMark(draft, { type: 'attack', seat: piece.seat, from: piece.at, to: target });
  const defender = pieceAt(state, target);
  if (defender) {
    announce(draft, { type: 'attacked', piece: publicly(piece), target: publicly(defender), cost });
    strike(draft, defender, damageAgainst(state, piece, defOf(state, defender)), 'attack');
  } else {
    // `whyNoTarget` lets no other terrain through.
    const fixture = terrainAt(state.map, target) as Fixture;
    announce(draft, { type: 'attacked-fixture', piece: publicly(piece), fixture, at: target, cost });
    FIXTURES[fixture](draft, piece, random);
  }
  return undefined;
}

const FIXTURES: Record<Fixture, (draft: Draft, attacker: MonsterPiece, random: Random) => void> = {
  doll(draft, attacker, random) {
    const damage = damageAgainst(draft.state, attacker, DOLL_DEF);
    if (damage === 0) return announce(draft, { type: 'doll-unharmed' });
    const enemies = draft.state.pieces.filter(({ kind, seat }) => kind === 'monster' && seat !== attacker.seat);
    draft.freeToUndo = false;
    strike(draft, pick(random, enemies), damage, 'doll');
  },
  button(draft) {
    draft.state.buttonOn = !draft.state.buttonOn;
    announce(draft, { type: 'button-switched', on: draft.state.buttonOn });
  },
  'electric-machine'(draft, attacker) {
    restore(draft, attacker, CHARGE_HP, 'electric-machine');
  },
};
