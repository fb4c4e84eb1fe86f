/** The phases of a turn (W7 to W9, W11). */
import { draw, giveControl, setRested } from '../effects/deeds.ts';
import { addTrigger, fire } from '../effects/triggers.ts';
import { opponentOf, SIDES, type Side } from '../parts.ts';
import { sightOf } from '../reading/layers.ts';
import { cardOptions, type Run } from '../run.ts';
import type { State } from '../state.ts';
import { defenderOf, openWindow, reachPoint } from './asking.ts';
import { closeBattle, reachAttack, reachBattleEnd, reachBlock, reachDamage } from './battle.ts';
import { has } from './fighters.ts';

export const HAND_LIMIT = 7;

export function startTurn(run: Run, seat: Side): void {
  const { state } = run;
  state.turn++;
  state.active = seat;
  state.cardsPlayed = { south: 0, north: 0 };
  state.called = false;
  state.judged = false;
  state.noMoreBattles = false;
  state.uses = state.uses.filter(({ forGood }) => forGood);
  state.lasting = state.lasting.filter((each) => each.until !== 'your-next-turn' || each.seat !== seat);
  run.tell({ type: 'turn', seat, turn: state.turn });
  openWindow(run, 'before-draw');
  fire(run, 'turn-begins', { player: seat });
}

/** Both players have passed with an empty chase: on to the next window. */
export function closeWindow(run: Run): void {
  NEXT[run.state.step]?.(run);
}

const opening = (step: State['step']) => (run: Run) => openWindow(run, step);

const NEXT: Partial<Record<State['step'], (run: Run) => void>> = {
  'before-draw': drawForTurn,
  'after-draw': startRecovery,
  'before-recovery': recover,
  'after-recovery': startMain,
  main: opening('before-end'),
  'battle-start': opening('before-attack'),
  'before-attack': reachAttack,
  'after-attack': opening('before-block'),
  'before-block': reachBlock,
  'after-block': (run) => reachDamage(run, 'first-strike'),
  'first-strike': (run) => reachDamage(run, 'damage'),
  damage: reachBattleEnd,
  'battle-end': closeBattle,
  'before-end': reachEnd,
  end: cleanUp,
  cleanup: (run) => (isTidy(run.state) ? startTurn(run, opponentOf(run.state.active)) : cleanUp(run)),
};

function drawForTurn(run: Run): void {
  const { active, turn, firstDraw } = run.state;
  openWindow(run, 'after-draw');
  if (turn === 1 && firstDraw === 'skip') return;
  if (run.state[active].deck.length === 0) run.changePlayer(active, { failedDraw: true });
  else draw(run, active, 1);
}

function clearWill(run: Run): void {
  for (const seat of SIDES) if (run.state[seat].will.length > 0) run.changePlayer(seat, { will: [] });
}

function startRecovery(run: Run): void {
  if (run.state.turn <= SIDES.length) startMain(run);
  else {
    clearWill(run);
    openWindow(run, 'before-recovery');
  }
}

function recover(run: Run): void {
  const { state } = run;
  clearWill(run);
  const sight = sightOf(state);
  const own = state.field.filter(({ seat }) => seat === state.active);
  const waking = own.filter((card) => card.rested && !card.frozen && !has(sight, card, 'does-not-recover'));
  for (const { id, frozen } of own) if (frozen) run.changeCard(id, { frozen: false });
  openWindow(run, 'after-recovery');
  setRested(
    run,
    waking.map(({ id }) => id),
    false,
  );
}

function startMain(run: Run): void {
  const { active } = run.state;
  reachPoint(run, 'my-turn', [active]);
  openWindow(run, 'main');
  fire(run, 'main-begins', { player: active });
}

function reachEnd(run: Run): void {
  const { state } = run;
  reachPoint(run, 'end', [defenderOf(state)]);
  openWindow(run, 'end');
  fire(run, 'turn-ends', { player: state.active });
  for (const item of state.delayed) addTrigger(run, item);
  state.delayed = [];
}

const outlastsTurn = ({ until }: State['lasting'][number]): boolean => until !== 'turn' && until !== 'battle';

function cleanUp(run: Run): void {
  const { state } = run;
  if (state.field.some(({ damage }) => damage > 0)) {
    state.field = state.field.map((card) => (card.damage > 0 ? { ...card, damage: 0 } : card));
  }
  for (const card of state.field) {
    if (!card.lentBy) continue;
    giveControl(run, card, card.lentBy, null);
    run.changeCard(card.id, { lentBy: null });
  }
  if (!state.lasting.every(outlastsTurn)) state.lasting = state.lasting.filter(outlastsTurn);
  state.shields = [];
  clearWill(run);
  openWindow(run, 'cleanup');
  const { hand } = state[state.active];
  if (hand.length > HAND_LIMIT) run.ask(state.active, 'hand-limit', cardOptions(hand), hand.length - HAND_LIMIT);
}

/** Whether another cleanup would change nothing. */
function isTidy(state: State): boolean {
  return (
    state.field.every(({ damage, lentBy }) => damage === 0 && !lentBy) &&
    state.lasting.every(outlastsTurn) &&
    state.shields.length === 0 &&
    SIDES.every((seat) => state[seat].will.length === 0) &&
    state[state.active].hand.length <= HAND_LIMIT
  );
}
