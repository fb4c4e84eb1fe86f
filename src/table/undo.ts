/** Who may take back a match's last action. */
import { type Refusal, refuse, type Seat } from '../engine/game.ts';
import type { Match } from './match.ts';
import type { Step } from './match-record.ts';

export type UndoOutcome =
  | { ok: true; undone: true }
  | { ok: true; undone: false; entry: number; judges: Seat[] }
  | Refusal<'nothing' | 'already-asked' | 'already-declined'>;

/** Undoes at once what is free to undo, and otherwise records the request for someone else to answer. */
export async function askToUndo(match: Match, seat: Seat): Promise<UndoOutcome> {
  const step = match.lastStep;
  if (!step) return refuse('nothing');
  if (step.free && moverOf(step) === seat) {
    await match.undo(seat);
    return { ok: true, undone: true };
  }
  const request = match.undoRequest;
  if (request?.askedBy === seat) return refuse(request.declined ? 'already-declined' : 'already-asked');
  if (request && !request.declined && judgesOf(match, step, request.askedBy).includes(seat)) {
    // Asking for what the other side has asked for is agreeing to it.
    await match.undo(request.askedBy, seat);
    return { ok: true, undone: true };
  }
  match.requestUndo(seat);
  return { ok: true, undone: false, entry: step.entry, judges: judgesOf(match, step, seat) };
}

export async function answerUndo(
  match: Match,
  seat: Seat,
  { entry, agrees }: { entry: number; agrees: boolean },
): Promise<{ ok: true; askedBy: Seat } | Refusal<'lapsed' | 'not-yours-to-answer'>> {
  const { lastStep: step, undoRequest: request } = match;
  if (!request || request.declined || step?.entry !== entry) return refuse('lapsed');
  if (!judgesOf(match, step, request.askedBy).includes(seat)) return refuse('not-yours-to-answer');
  if (agrees) await match.undo(request.askedBy, seat);
  else await match.declineUndo(request.askedBy, seat);
  return { ok: true, askedBy: request.askedBy };
}

export function moverOf({ actor }: Step): Seat | undefined {
  return actor.kind === 'seat' ? actor.seat : undefined;
}

/** Someone else's action takes their consent; one's own takes an opponent's. */
function judgesOf(match: Match, step: Step, asker: Seat): Seat[] {
  const mover = moverOf(step);
  return mover && mover !== asker ? [mover] : match.seats.filter((seat) => seat !== asker);
}
