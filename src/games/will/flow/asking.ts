/** Who is asked in a priority window, and who passes without a word (W21). */
import { opponentOf, SIDES, type Side, type Skip, type Step, type Stop } from '../parts.ts';
import { textAt } from '../pieces.ts';
import { playsFor } from '../playing/plays.ts';
import { availableTo } from '../playing/sources.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { takesFromHand } from '../vocabulary/effects.ts';

/** The stops of a window: the turn player's, and the other's. */
const STOPS_AT: Partial<Record<Step, [mine: Stop | null, theirs: Stop | null]>> = {
  'after-draw': ['my-draw', 'their-draw'],
  'before-recovery': ['my-recovery', 'their-recovery'],
  'battle-start': [null, 'their-battle'],
  'first-strike': ['damage', 'damage'],
  damage: ['damage', 'damage'],
  end: ['my-end', null],
};

/** Whether the window itself, with nothing in the chase, is a reason to ask this player. */
export function isCalledOn(state: State, seat: Side): boolean {
  const { step, active, battle } = state;
  if (step === 'after-attack' || (step === 'after-block' && battle?.blocker)) return true;
  if (step === 'end' && seat !== active) return true;
  if (step === 'first-strike' && !battle?.struck) return false;
  const stop = STOPS_AT[step]?.[seat === active ? 0 : 1];
  return stop ? state[seat].stops.includes(stop) : false;
}

export function openWindow({ state }: Run, step: Step): void {
  state.step = step;
  state.priority = state.active;
  state.passed = false;
  state.asked = false;
  state.alerted = SIDES.filter((seat) => isCalledOn(state, seat));
}

export function alert({ state }: Run, seat: Side): void {
  if (!state.alerted.includes(seat)) state.alerted = [...state.alerted, seat];
}

export function alertAtStop(run: Run, seat: Side, stop: Stop): void {
  if (run.state[seat].stops.includes(stop)) alert(run, seat);
}

export function calm({ state }: Run, seat: Side): void {
  state.asked = false;
  if (state.alerted.includes(seat)) state.alerted = state.alerted.filter((each) => each !== seat);
}

/** After a play its player has priority again (W13), which they pass unless they asked to keep it. */
export function keepPriority(run: Run, seat: Side): void {
  const { state } = run;
  calm(run, seat);
  alertAtStop(run, seat, 'my-play');
  state.unattended = 0;
  if (state.battle && !state.battle.played.includes(seat)) {
    state.battle = { ...state.battle, played: [...state.battle.played, seat] };
  }
}

export function shouldAsk(run: Run, seat: Side): boolean {
  const { state } = run;
  const { hand, skip, stops } = state[seat];
  if (skip || !state.alerted.includes(seat)) return false;
  // The rules cannot know what a manual card allows, so its player's stops always hold.
  if (stops.length > 0 && state.field.some((card) => card.seat === seat && textAt(state, card).face.manual))
    return true;
  if (state.responses === 'discreet') {
    return (
      (hand.length > 0 && (couldAfford(state, seat) || couldPayFromHand(state, seat))) ||
      playsFor(state, seat, [], 1).length > 0
    );
  }
  run.blind ||= hand.length > 0;
  return playsFor(state, seat, hand, 1).length > 0;
}

/** By what is public. */
function couldAfford(state: State, seat: Side): boolean {
  const mayYieldOrCheapen = state.field.some((card) => {
    const { discounts, willAbilities } = textAt(state, card);
    return discounts.length > 0 || (card.seat === seat && !card.rested && willAbilities.length > 0);
  });
  return state.freeAnswers || availableTo(state, seat) > 0 || mayYieldOrCheapen;
}

/** Whether such an ability can be played depends on what the hand holds. */
function couldPayFromHand(state: State, seat: Side): boolean {
  return [...state.field, ...state[seat].graveyard].some(
    (card) => card.seat === seat && textAt(state, card).activated.some(({ ability }) => takesFromHand(ability.cost)),
  );
}

/** Ends the passing in advance of those who chose this point. */
export function reachPoint(run: Run, point: Skip['until'], seats: readonly Side[] = SIDES): void {
  for (const seat of seats) if (run.state[seat].skip?.until === point) run.changePlayer(seat, { skip: null });
}

export function defenderOf(state: State): Side {
  return opponentOf(state.active);
}
