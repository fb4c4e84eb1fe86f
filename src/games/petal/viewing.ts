import type { Viewer } from '../../engine/game.ts';
import { type Board, bySide, type Side } from './board.ts';
import type { State } from './state.ts';
import type { Known, View } from './view.ts';

export function viewOf(state: State, viewer: Viewer): View {
  const owns = (seat: string): boolean => viewer.kind === 'gm' || (viewer.kind === 'seat' && viewer.seat === seat);
  const known = (side: Side): Known => {
    const { luck, power, plan } = state.secrets[side];
    return {
      ...(owns(side) && state.fighters[side].npc && { luck }),
      ...(viewer.kind === 'gm' && power && { power }),
      ...(owns(side) && plan && { plan }),
    };
  };
  const queued = Object.fromEntries(Object.entries(state.queued).filter(([seat]) => owns(seat)));
  return { ...boardOf(state), known: bySide(known), queued };
}

export function boardOf(whole: Board): Board {
  const { terms, fighters, lastMoved, fired, bystanders, window, reachedOut } = whole;
  const { questions, questionsAsked, deedsDone, lastRoll, before, result } = whole;
  return {
    ...{ terms, fighters, lastMoved, fired, bystanders, window, reachedOut },
    ...{ questions, questionsAsked, deedsDone, lastRoll, before, result },
  };
}
