/** Runs the game on until a player has something to decide (W13, W14, W19). */
import { resolve } from '../effects/resolution.ts';
import { MOST_UNATTENDED } from '../limits.ts';
import { type Item, opponentOf, SIDES, type WillResult } from '../parts.ts';
import { announce } from '../playing/announcing.ts';
import { isMainTiming } from '../playing/permissions.ts';
import { isTrigger } from '../reading/targets.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { alert, alertAtStop, calm, isCalledOn, reachPoint, shouldAsk } from './asking.ts';
import { finish, runProcesses, stackTrigger } from './processes.ts';
import { closeWindow } from './turn.ts';

const ENDLESS: WillResult = { winners: [], reason: 'endless' };

export function isDeclaring({ step }: State): boolean {
  return step === 'declare-attack' || step === 'declare-block';
}

export function advance(run: Run): void {
  const { state } = run;
  while (!state.result && !state.decision) {
    if (run.isOverrun) finish(run, ENDLESS);
    else if (state.announcing) announce(run);
    else if (state.resolving) resolve(run);
    else if (runProcesses(run)) continue;
    else if (state.unattended >= MOST_UNATTENDED) finish(run, ENDLESS);
    else if (isDeclaring(state)) return;
    else if (state.triggers.length > 0) stackTrigger(run);
    else {
      if (state.chase.length === 0) forgetChase(run);
      state.asked ||= isMainTiming(state, state.priority) || shouldAsk(run, state.priority);
      if (state.asked) return;
      pass(run);
    }
  }
}

function forgetChase(run: Run): void {
  const { state } = run;
  if (state.departed.length > 0 && state.delayed.length === 0) state.departed = [];
  reachPoint(run, 'chase');
}

export function pass(run: Run): void {
  const { state } = run;
  calm(run, state.priority);
  const top = state.chase.at(-1);
  if (!state.passed) {
    state.passed = true;
    state.priority = opponentOf(state.priority);
  } else if (top) startResolving(run, top);
  else closeWindow(run);
}

function startResolving(run: Run, item: Item): void {
  const { state } = run;
  const { seat, source, what } = item;
  state.resolving = item;
  state.unattended++;
  state.priority = state.active;
  state.passed = false;
  run.tell({ type: 'resolved', seat, source: run.named(source), what });
  for (const side of SIDES) alertAtStop(run, side, 'resolution');
  // Whoever used a window to play something may have more to play in it.
  if (state.chase.length === 1 && !isTrigger(state, item) && isCalledOn(state, seat)) alert(run, seat);
}
