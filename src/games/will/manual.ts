/** The steps with which players carry out a manual card's text. Both players are told of each. */
import type { ManualStep } from './actions.ts';
import { addCounters } from './effects/counters.ts';
import { dealDamage } from './effects/damage.ts';
import {
  attach,
  cancel,
  changeLife,
  destroy,
  draw,
  flipRuler,
  giveControl,
  makeTokens,
  modify,
  produce,
  turnCards,
} from './effects/deeds.ts';
import { moveCards, shuffle } from './effects/moves.ts';
import { fetch, reveal, show } from './effects/on-players.ts';
import { keepPriority } from './flow/asking.ts';
import { isDeclaring } from './flow/priority.ts';
import { MOST_IN_CHASE } from './limits.ts';
import { opponentOf, type Piece, SIDES, type Side } from './parts.ts';
import { findSeen, isPermanent, isRuler, newItem, newPiece, permanent, rulerOf, topOf, unit } from './pieces.ts';
import { addToChase } from './playing/announcing.ts';
import { billFor, pay, unpayable } from './playing/costs.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Run } from './run.ts';
import type { State } from './state.ts';
import { cardOf } from './view.ts';
import { isManual } from './vocabulary/card.ts';

/** Whether a seat knows of a manual card in the match: one in a public zone, or one of its own. */
export function knowsManualCard(state: State, seat: Side): boolean {
  const { hand, deck, stones } = state[seat];
  const piles = SIDES.flatMap((side) => [state[side].graveyard, state[side].removed]);
  const lifted = state.aside?.owner === seat ? state.aside.pieces : [];
  const seen = [state.field, state.chase.map(({ source }) => source), hand, lifted, ...piles];
  const isManualKey = (key: string): boolean => isManual(cardOf(state, key));
  return (
    seen.some((pieces) => pieces.some(({ card }) => isManualKey(card))) ||
    deck.some(isManualKey) ||
    stones.some(isManualKey)
  );
}

export function takeManualStep(run: Run, seat: Side, step: ManualStep): Objection {
  const { state } = run;
  const { decision } = state;
  if (!knowsManualCard(state, seat)) return refusal('nothing-manual', {});
  if (decision && decision.kind !== 'manual') return refusal('manual-must-wait', { awaited: decision.seat });
  run.tell({ type: 'manual', seat, step: step.do });
  const objection = carryOut(run, seat, step);
  if (objection || run.events.length === 1) return objection ?? refusal('no-effect', {});
  state.unattended = 0;
  // An earlier pass was given for another position. Kept, it could end the Main phase once the chase is emptied.
  state.passed = false;
  return undefined;
}

function carryOut(run: Run, seat: Side, step: ManualStep): Objection {
  const { state } = run;
  switch (step.do) {
    case 'draw':
      draw(run, step.seat, step.count);
      break;
    case 'discard-random':
      moveCards(run, run.shuffled(state[step.seat].hand).slice(0, step.count), { to: 'graveyard', cause: 'discarded' });
      break;
    case 'top': {
      // Whether a card can enter the field is a secret, so the step is told even if none does.
      const pieces = topOf(state, step.seat, step.deck, step.count);
      if (step.to === 'field') reveal(run, step.seat, pieces);
      moveCards(run, pieces, { to: step.to, entry: { seat } });
      break;
    }
    case 'look':
      show(run, seat, { owner: seat, deck: step.deck, pieces: topOf(state, seat, step.deck, step.count) }, step.reveal);
      break;
    case 'search':
      return search(run, seat, step);
    case 'shuffle':
      shuffle(run, seat, step.deck);
      break;
    case 'cancel':
      cancel(run, step.card);
      break;
    case 'damage':
      return damage(run, step);
    case 'life':
      changeLife(run, step.seat, step.amount);
      break;
    case 'token':
      makeTokens(run, seat, step.token, step.count);
      break;
    case 'produce':
      produce(run, seat, Array(step.count).fill(step.will));
      break;
    case 'pay': {
      const bill = billFor({ ...newItem(rulerOf(state, seat), 'manual'), seat }, [{ will: step.will }]);
      const objection = unpayable(state, bill);
      if (!objection && bill.symbols.length + bill.free > 0)
        run.tell({ type: 'paid', seat, will: pay(run, bill, []).will });
      return objection;
    }
    default: {
      if (step.card === undefined) reveal(run, seat, state[seat].hand);
      else {
        const piece = findSeen(state, seat, step.card);
        return piece ? onCard(run, seat, step, piece) : refusal('no-such-card', {});
      }
    }
  }
  return undefined;
}

function onCard(run: Run, seat: Side, step: ManualStep, piece: Piece): Objection {
  const { state } = run;
  const { id } = piece;
  if (step.do === 'announce') return announceAbility(run, seat, piece);
  if (step.do === 'move') {
    const cause = piece.zone === 'hand' && step.to === 'graveyard' ? 'discarded' : 'effect';
    moveCards(run, [piece], { to: step.to, cause, entry: { seat } });
  } else if (step.do === 'reveal') reveal(run, seat, piece.zone === 'hand' ? [piece] : []);
  else if (!isPermanent(piece)) return refusal('no-such-card', {});
  else if (step.do === 'destroy') destroy(run, [piece]);
  else if (step.do === 'rest' || step.do === 'recover') turnCards(run, [piece], step.do === 'rest');
  else if (step.do === 'control') giveControl(run, piece, opponentOf(piece.seat), null);
  else if (step.do === 'counters') addCounters(run, id, step.counter, step.count);
  else if (step.do === 'flip' && isRuler(piece) && cardOf(state, piece.card).jRuler)
    flipRuler(run, piece, !piece.flipped);
  else if (step.do === 'figures') {
    const { atk, def, gain, lose, until } = step;
    const change = { ...(atk ? { atk } : {}), ...(def ? { def } : {}), ...(gain && { gain }), ...(lose && { lose }) };
    if (Object.keys(change).length > 0) modify(run, { seat, on: [id], change, until });
  } else if (step.do === 'attach') {
    const host = permanent(state, step.host);
    if (!host || host === piece) return refusal('no-such-card', {});
    attach(run, piece, host);
  }
  return undefined;
}

function announceAbility(run: Run, seat: Side, piece: Piece): Objection {
  const { state } = run;
  const awaited = state.decision?.seat ?? state.priority;
  if (piece.seat !== seat) return refusal('not-yours', { card: piece.id });
  if (!isManual(cardOf(state, piece.card))) return refusal('no-such-ability', { card: piece.id });
  if (awaited !== seat) return refusal('not-awaited', { awaited });
  if (state.decision) return refusal('decide-first', { kind: 'manual' });
  if (isDeclaring(state))
    return refusal('decide-first', { kind: state.step === 'declare-attack' ? 'attack' : 'block' });
  if (state.chase.length >= MOST_IN_CHASE) return refusal('chase-full', { most: MOST_IN_CHASE });
  addToChase(run, newItem(piece, 'manual'), 'played', []);
  keepPriority(run, seat);
  return undefined;
}

function search(run: Run, seat: Side, step: Extract<ManualStep, { do: 'search' }>): Objection {
  const deck = (['deck', 'stones'] as const).find((each) => run.state[seat][each].includes(step.card));
  if (!deck) return refusal('not-in-deck', {});
  if (step.to === 'field' && cardOf(run.state, step.card).type === 'chant') return refusal('no-effect', {});
  const found = [newPiece(0, step.card, seat, deck)];
  run.tell({ type: 'searched', seat, deck });
  if (step.reveal) reveal(run, seat, found);
  fetch(run, found, { to: step.to }, () => step.shuffle && shuffle(run, seat, deck));
  return undefined;
}

function damage(run: Run, { to, amount }: Extract<ManualStep, { do: 'damage' }>): Objection {
  const card = unit(run.state, to);
  if (typeof to === 'number' && !card) return refusal('no-such-card', {});
  if (amount > 0) dealDamage(run, [{ source: null, to, amount }], false);
  else if (card && amount < 0 && card.damage > 0) {
    run.changeCard(card.id, { damage: Math.max(0, card.damage + amount) });
    run.tell({ type: 'healed', cards: [run.named(card)] });
  }
  return undefined;
}
