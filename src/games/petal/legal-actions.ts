import { type Actor, type Awaited, GM_SEAT } from '../../engine/game.ts';
import type { Action } from './actions.ts';
import { type Board, DEEDS, isSide, type Side } from './board.ts';
import { undecided } from './bystanders.ts';
import { whyNotDeed } from './deeds.ts';
import { couldKill, whyPointless } from './forecast.ts';
import { SET_INTERACTIONS, whyNotInteract } from './interactions.ts';
import { nextToAct } from './ribbon.ts';

/** A question waits on the Storyteller, but the duel does not wait for her answer. */
export function waitingOn(board: Board): Awaited<Action>[] {
  if (board.result) return [];
  const side = nextToAct(board);
  const players: Awaited<Action>[] = board.window
    ? undecided(board).map(({ seat }) => ({ seat, harmless: { type: 'pass' } }))
    : [{ seat: side, harmless: { type: whyPointless(board, side, 'attack') ? 'cut' : 'attack' } }];
  const [question] = board.questions;
  return question ? [...players, { seat: GM_SEAT, harmless: { type: 'rule', question: question.number } }] : players;
}

/** Plans, queues, words, and all that the Storyteller does of her own accord are free-form. */
export function legalActions(board: Board, actor: Actor): Action[] {
  if (board.result) return [];
  if (actor.kind === 'gm') return board.questions.slice(0, 1).map(({ number }) => ({ type: 'rule', question: number }));
  if (actor.kind !== 'seat') return [];
  return isSide(actor.seat) ? deedsOf(board, actor.seat) : interactionsOf(board, actor.seat);
}

function deedsOf(board: Board, side: Side): Action[] {
  return DEEDS.filter((deed) => !whyNotDeed(board, side, deed)).map((type) =>
    type === 'wound' && couldKill(board, side) ? { type, evenIfLethal: true } : { type },
  );
}

function interactionsOf(board: Board, seat: string): Action[] {
  if (!board.bystanders.some((each) => each.seat === seat)) return [];
  const possible = SET_INTERACTIONS.filter((interaction) => !whyNotInteract(board, interaction));
  const actions = possible.map((interaction): Action => ({ type: 'interact', interaction }));
  return undecided(board).some((each) => each.seat === seat) ? [...actions, { type: 'pass' }] : actions;
}
