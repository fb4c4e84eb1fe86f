/** Who may take back a match's last action. */
import { GM_SEAT, type Refusal, refuse, type Seat, seatOf } from '../engine/game.ts';
import type { Match } from './match.ts';
import type { Step } from './match-record.ts';

export type UndoOutcome =
  | { ok: true; undone: true }
  | { ok: true; undone: false; entry: number; judges: Seat[] }
  | Refusal<'nothing' | 'computer' | 'already-asked' | 'already-declined'>;

/** Undoes at once for a referee, or what is free to undo. Otherwise the request is kept for someone to answer. */
export async function askToUndo(match: Match, seat: Seat): Promise<UndoOutcome> {
  const step = match.lastStep;
  if (!step) return refuse('nothing');
  if (seat === GM_SEAT || (step.free && seatOf(step.actor) === seat)) {
    await match.undo(seat);
    return { ok: true, undone: true };
  }
  if (match.usersAt(judgesOf(match, step, seat)).length === 0) return refuse('computer');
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
  if (![GM_SEAT, ...judgesOf(match, step, request.askedBy)].includes(seat)) return refuse('not-yours-to-answer');
  if (agrees) await match.undo(request.askedBy, seat);
  else await match.declineUndo(request.askedBy, seat);
  return { ok: true, askedBy: request.askedBy };
}

/** A referee judges if there is one. Otherwise someone else's action takes their consent, and one's own an opponent's. */
function judgesOf(match: Match, step: Step, asker: Seat): Seat[] {
  if (match.seats.includes(GM_SEAT)) return [GM_SEAT];
  const mover = seatOf(step.actor);
  return mover && mover !== asker ? [mover] : match.sides.filter((seat) => seat !== asker);
}
