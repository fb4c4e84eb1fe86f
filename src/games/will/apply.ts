/** The only judge. An action is checked and begun here, and `advance` then runs the game on. */
import { type Actor, type Applied, type Refusal, seatOf } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Action, ActionOf } from './actions.ts';
import { decide } from './decisions.ts';
import { setRested } from './effects/deeds.ts';
import { moveCards } from './effects/moves.ts';
import { fire } from './effects/triggers.ts';
import { alertAtStop } from './flow/asking.ts';
import { declareAttack, declareBlock, declineAttack, declineBlock, startBattle } from './flow/battle.ts';
import { attackerObjection, blockerObjection, targetObjection } from './flow/fighters.ts';
import { advance, isDeclaring, pass } from './flow/priority.ts';
import { takeManualStep } from './manual.ts';
import { opponentOf, type Piece, SIDES, type Side, STOPS } from './parts.ts';
import { findSeen, isPermanent, newItem, permanent, rulerOf, topOf } from './pieces.ts';
import { startPlay } from './playing/announcing.ts';
import {
  activateObjection,
  callObjection,
  isMainTiming,
  judgmentObjection,
  playObjection,
} from './playing/permissions.ts';
import { sightOf } from './reading/layers.ts';
import { type Objection, refusal } from './refusals.ts';
import { Run } from './run.ts';
import type { State } from './state.ts';
import type { WillTypes } from './types.ts';

export function sideOf(actor: Actor): Side | undefined {
  return SIDES.find((side) => side === seatOf(actor));
}

export function awaitedIn(state: State): Side {
  return state.decision?.seat ?? state.priority;
}

export function apply(state: State, actor: Actor, action: Action, random: Random): Applied<WillTypes> | Refusal {
  const seat = sideOf(actor);
  if (!seat) return refusal('not-a-player', {});
  if (state.result) return refusal('match-over', {});
  const run = new Run(state, random);
  const objection = begin(run, seat, action);
  if (objection) return objection;
  advance(run);
  return { ok: true, state: run.state, events: run.events, freeToUndo: !run.blind && !run.state.result };
}

export function begin(run: Run, seat: Side, action: Action): Objection {
  const { state } = run;
  const { decision } = state;
  if (action.type === 'manual') return takeManualStep(run, seat, action.step);
  if (action.type === 'stops' || action.type === 'skip') return arrange(run, seat, action);
  if (awaitedIn(state) !== seat) return refusal('not-awaited', { awaited: awaitedIn(state) });

  switch (action.type) {
    case 'choose':
    case 'done':
    case 'choose-all':
    case 'default':
      return decision ? decide(run, decision, action) : refusal('nothing-to-decide', {});
    case 'withdraw':
      if (!state.announcing || state.announcing.isTrigger) return refusal('nothing-to-withdraw', {});
      state.announcing = null;
      state.decision = null;
      return undefined;
  }
  if (decision) return refusal('decide-first', { kind: decision.kind });
  if (action.type === 'pass') return decline(run, seat);
  if (action.type === 'block') return block(run, seat, action.blocker);
  if (state.step === 'declare-block') return refusal('decide-first', { kind: 'block' });
  if (action.type === 'attack') return attack(run, seat, action);
  if (state.step === 'declare-attack') return refusal('decide-first', { kind: 'attack' });
  if (action.type === 'call') return callObjection(state, seat) ?? call(run, seat);
  if (action.type === 'play' || action.type === 'activate' || action.type === 'judgment')
    return play(run, seat, action);

  if (!isMainTiming(state, seat)) return refusal('not-main-timing', {});
  if (action.type === 'end') endMainPhase(run, seat);
  else if (state.noMoreBattles) return refusal('no-more-battles', {});
  else {
    run.tell({ type: 'battle', seat });
    startBattle(run, null);
  }
  return undefined;
}

/** Runs `use` on one of the seat's own cards. */
function withOwn(state: State, seat: Side, id: number, use: (piece: Piece) => Objection): Objection {
  const piece = findSeen(state, seat, id);
  if (!piece) return refusal('no-such-card', {});
  return piece.seat === seat ? use(piece) : refusal('not-yours', { card: id });
}

function play(run: Run, seat: Side, action: ActionOf<'play' | 'activate' | 'judgment'>): Objection {
  const { state } = run;
  return withOwn(state, seat, action.type === 'judgment' ? rulerOf(state, seat).id : action.card, (piece) => {
    const what = action.type === 'activate' ? action.ability : action.type === 'play' ? 'card' : 'judgment';
    const objection =
      what === 'card'
        ? playObjection(state, piece, action.with)
        : what === 'judgment'
          ? judgmentObjection(state, seat, action.with)
          : activateObjection(state, piece, what, action.with);
    if (!objection) startPlay(run, newItem(piece, what), action.with);
    return objection;
  });
}

/** W22, W24. */
function call(run: Run, seat: Side): undefined {
  const { state } = run;
  state.called = true;
  state.unattended = 0;
  state.asked = false;
  setRested(run, [rulerOf(state, seat).id], true);
  const [id = null] = moveCards(run, topOf(state, seat, 'stones', 1), { to: 'field', cause: null });
  const stone = permanent(state, id);
  if (stone) run.tell({ type: 'called', seat, stone: run.named(stone) });
  fire(run, 'calls', { card: stone, player: seat });
}

function attack(run: Run, seat: Side, { attacker, target }: ActionOf<'attack'>): Objection {
  const { state } = run;
  if (!isDeclaring(state) && !isMainTiming(state, seat)) return refusal('not-main-timing', {});
  if (state.noMoreBattles) return refusal('no-more-battles', {});
  return withOwn(state, seat, attacker, (card) => {
    if (!isPermanent(card)) return refusal('no-such-card', {});
    const sight = sightOf(state);
    const objection = attackerObjection(sight, card) ?? targetObjection(sight, card, target);
    if (!objection) (isDeclaring(state) ? declareAttack : startBattle)(run, { attacker, target });
    return objection;
  });
}

function block(run: Run, seat: Side, id: number): Objection {
  const { state } = run;
  if (state.step !== 'declare-block') return refusal('no-attack-to-block', {});
  return withOwn(state, seat, id, (card) => {
    const objection = isPermanent(card) ? blockerObjection(sightOf(state), card) : refusal('no-such-card', {});
    if (!objection) declareBlock(run, id);
    return objection;
  });
}

function decline(run: Run, seat: Side): Objection {
  const { state } = run;
  if (isMainTiming(state, seat)) return refusal('end-instead', {});
  if (state.step === 'declare-attack') declineAttack(run);
  else if (state.step === 'declare-block') declineBlock(run);
  else {
    run.tell({ type: 'passed', seat, on: 'priority' });
    pass(run);
  }
  return undefined;
}

function endMainPhase(run: Run, seat: Side): void {
  run.tell({ type: 'passed', seat, on: 'turn' });
  run.state.unattended = 0;
  run.state.passed = false;
  alertAtStop(run, opponentOf(seat), 'their-main');
  pass(run);
}

/** Stops, and passing in advance (W21). */
function arrange(run: Run, seat: Side, action: ActionOf<'stops' | 'skip'>): Objection {
  const { state } = run;
  if (action.type === 'stops') {
    const stops = STOPS.filter((stop) => action.stops.includes(stop));
    run.changePlayer(seat, { stops });
    run.whisper(seat, { type: 'stops', seat, stops });
    return undefined;
  }
  const { skip } = action;
  if ((skip?.until === 'chase' && state.chase.length === 0) || (skip?.until === 'battle' && !state.battle)) {
    return refusal('no-effect', {});
  }
  run.changePlayer(seat, { skip });
  run.whisper(seat, { type: 'skip', seat, skip });
  if (!skip || state.decision || state.priority !== seat || isMainTiming(state, seat)) return undefined;
  return !isDeclaring(state) || (state.step === 'declare-block' && skip.noBlocks) ? decline(run, seat) : undefined;
}
