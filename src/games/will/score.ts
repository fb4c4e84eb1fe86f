/** How well a seat stands. It is asked as a turn begins, when the player to move has recovered and drawn. */
import type { Seat } from '../../engine/game.ts';
import { HAND_LIMIT } from './flow/turn.ts';
import { opponentOf, type Permanent, type Piece, type Side } from './parts.ts';
import { textAt } from './pieces.ts';
import { sightOf } from './reading/layers.ts';
import { figuresOf, type Sight } from './reading/scope.ts';
import { STARTING_LIFE } from './set-up.ts';
import type { State } from './state.ts';
import type { Quality } from './vocabulary/terms.ts';

/** Worth is counted in points of about one will's worth of resonator. */
const QUALITIES: Partial<Record<Quality, number>> = {
  flying: 0.25,
  'first-strike': 0.15,
  precision: 0.15,
  pierce: 0.08,
  drain: 0.15,
  barrier: 0.15,
  eternal: 0.4,
  bane: 0.2,
  explode: 0.1,
  'cannot-be-blocked': 0.3,
  'cannot-attack': -0.5,
  'cannot-block': -0.3,
  'does-not-recover': -0.5,
};
const CARD_IN_HAND = 0.9;
/** The part of next turn's likely losses that counts now. Much more, and the computer never leaves its blockers. */
const FEAR = 0.35;
/** For each 1000 of the opponent's life, on top of what one's own is worth: a standoff makes a long match by chat. */
const EAGERNESS = 1.5;
/** A lead of this many points wins about three games in four. */
const SPREAD = 9;

/** Of a card in the field, or of what it would be there. */
export function worthOf(sight: Sight, piece: Piece): number {
  const { isUnit, cost, abilities } = textAt(sight.state, piece);
  if (!isUnit) return 0.7 + cost * 0.7;
  const { atk, def, keywords, silenced } = figuresOf(sight, piece);
  const factor = keywords.reduce((sum, keyword) => sum + (QUALITIES[keyword] ?? 0), 1);
  const lasting = silenced ? 0 : abilities.filter((each) => each.kind !== 'triggered' || each.when !== 'enters').length;
  return (0.8 + (Math.max(0, atk) * 1.2 + Math.max(0, def) * 0.8) / 550) * Math.max(0.1, factor) + lasting * 0.4;
}

/** The last thousand is worth far more than the first. */
function lifeWorth(life: number): number {
  return Math.sqrt(Math.max(0, life)) * 0.3;
}

/** A card that must wait for more stones is worth less, which is what a mulligan goes by. */
function handWorth(state: State, seat: Side, stones: number): number {
  const waits = state[seat].hand.map((piece) => Math.max(0, textAt(state, piece).cost - stones - 2));
  const total = waits.reduce((sum, turns) => sum + Math.max(0.3, CARD_IN_HAND - turns * 0.1), 0);
  return total * Math.min(1, HAND_LIMIT / waits.length);
}

function standing(sight: Sight, seat: Side): number {
  const { state } = sight;
  const { life, deck, energize, lostJudgment } = state[seat];
  let total = lifeWorth(life) + Math.sign(energize.length) * 0.3;
  let stones = 0;
  for (const card of state.field) {
    if (card.seat !== seat || card.zone === 'ruler') continue;
    if (textAt(state, card).face.type === 'stone') total += Math.max(0.3, 2.4 - 0.3 * stones++);
    // A J-Ruler is worth less than its figures: it calls no stones while it fights, and it can be had only once.
    else total += worthOf(sight, card) * (card.flipped ? 0.7 : 1);
  }
  return total + handWorth(state, seat, stones) - (lostJudgment ? 1 : 0) - Math.max(0, 4 - deck.length) * 2;
}

/** What the turn player stands to gain by attacking now: life past the blockers, or a rested unit. */
function threat(sight: Sight): number {
  const { state } = sight;
  const defender = opponentOf(state.active);
  const units = state.field.filter((card) => textAt(state, card).isUnit);
  const has = (card: Permanent, quality: Quality): boolean => figuresOf(sight, card).keywords.includes(quality);
  const atk = (card: Permanent): number => Math.max(0, figuresOf(sight, card).atk);
  const kills = (one: Permanent, other: Permanent): boolean => atk(one) >= figuresOf(sight, other).def;
  const attackers = units.filter((card) => card.seat === state.active && !card.rested && !has(card, 'cannot-attack'));
  const blockers = units.filter((card) => card.seat === defender && !card.rested && !has(card, 'cannot-block'));
  const exposed = units.filter((card) => card.seat === defender && card.rested);

  let [damage, prey] = [0, 0];
  for (const attacker of attackers.sort((one, other) => atk(other) - atk(one))) {
    const index = blockers.findIndex((card) => has(card, 'flying') || !has(attacker, 'flying'));
    if (index >= 0 && !has(attacker, 'cannot-be-blocked')) {
      blockers.splice(index, 1);
      continue;
    }
    damage += atk(attacker);
    const victim = exposed.findIndex((card) => kills(attacker, card) && !kills(card, attacker));
    if (victim >= 0) prey += worthOf(sight, exposed.splice(victim, 1)[0] as Permanent);
  }
  const { life } = state[defender];
  return damage >= life ? 25 : FEAR * Math.max(prey, lifeWorth(life) - lifeWorth(life - damage));
}

export function score(state: State, seat: Seat): number {
  const side = seat as Side;
  if (state.result) return state.result.winners.length === 0 ? 0.5 : Number(state.result.winners.includes(side));
  const sight = sightOf(state);
  const opponent = opponentOf(side);
  const pressure = threat(sight) * (state.active === side ? 1 : -1);
  const progress = (EAGERNESS * (STARTING_LIFE - state[opponent].life)) / 1000;
  const lead = standing(sight, side) - standing(sight, opponent) + pressure + progress;
  return 0.5 + (0.49 * lead) / (SPREAD + Math.abs(lead));
}
