/**
 * What happens in a fight. An event is public unless it says otherwise, and leaves out what players may not know of
 * an NPC (Y5). Whenever it does, `in-full` follows it for the GM.
 */
import type { Names } from '../../../engine/names.ts';
import type { Health } from '../figures.ts';
import type { Boost } from '../roll.ts';
import type { Sheet, Stance } from '../sheet.ts';
import type { Aim, Deed, FightFigure, Side } from './actions.ts';
import type { AttackReport, Pause, Report, SeenRoll, Status, TestReport, Who } from './view.ts';

/** How a fighter stands. */
export interface Shape {
  health: Health;
  status: Status;
  figures?: { life: number; boxes: number[]; damage: number; spiritLeft: number; reactionsLeft: number };
}

/** Why a deed no longer makes sense. */
export type Hitch = 'target-gone' | 'cannot-regenerate';

type RoundEvent =
  | { type: 'round-started'; round: number }
  /** It says nothing of the deed. `again`: in place of an earlier one. */
  | { type: 'declared'; who: Who; again: boolean }
  /** In acting order: everyone at the top of a round, and newcomers later. `tooLate`: its place has passed (Y17). */
  | { type: 'initiative'; rolls: { who: Who; roll: SeenRoll; tooLate: boolean }[] }
  /** Their deeds follow, and then the wounds (Y10). */
  | { type: 'simultaneous'; fighters: Who[] }
  | { type: 'round-ended'; round: number }
  | { type: 'paused'; why: Pause };

type DeedEvent =
  /** Before the defender chooses. `attacked` follows once it has. */
  | { type: 'attacking'; who: Who; target: Who; weapon: Names; counter: boolean; text?: string }
  | { type: 'attacked'; report: AttackReport }
  | { type: 'tested'; report: TestReport; text?: string }
  /** A deed that is only told, or the post that goes with a defence or a knock-out. */
  | { type: 'told'; who: Who; text?: string }
  | { type: 'held'; who: Who; text?: string }
  | { type: 'passed'; who: Who; text?: string }
  /** Its deed or counter-attack comes to nothing. */
  | { type: 'lapsed'; who: Who; why: 'cannot-act' | 'target-gone' }
  /** This is round `round` of the `rounds` that it takes. */
  | { type: 'concentrating'; who: Who; round: number; rounds: number; text?: string }
  | { type: 'concentration-broken'; who: Who }
  | { type: 'regenerated'; who: Who; regained: number; shape: Shape }
  /** `knockOut` is there if the hit emptied a box, unless that leaves the fighter down or it was out already. */
  | { type: 'wounded'; who: Who; result: number; lifeLost?: number; knockOut?: 'suffered' | 'resisted'; shape: Shape };

/** For the fighter's own seat and the GM. */
type PrivateEvent =
  /** `target` and `weapon` are those of an attack. */
  | { type: 'declaration'; who: Who; deed: Deed; target?: Who; weapon?: Names }
  /** The deed was not done, so its text is handed back. `hitch`: the fighter is asked again, for this reason. */
  | { type: 'deed-dropped'; who: Who; deed: Deed; hitch?: Hitch }
  | { type: 'stance-set'; who: Who; stance: Stance }
  | { type: 'standing-set'; who: Who; attack: Aim; weapon: Names; target: Who; fallback?: Who }
  | { type: 'standing-cleared'; who: Who }
  | { type: 'skill-planned'; who: Who; skill: string }
  | { type: 'charged'; who: Who; points: number }
  | { type: 'braced'; who: Who; boost: Boost };

type RulingEvent =
  /** At the start, too. */
  | { type: 'joined'; fighters: (Who & { side: Side })[] }
  | { type: 'removed'; who: Who }
  /** For the GM alone, after `removed`: the sheet to be saved. */
  | { type: 'sheet-returned'; who: Who; sheet: Sheet }
  /** Players are given an NPC's `shape` only if its health in words has changed. */
  | { type: 'adjusted'; who: Who; change?: { figure: FightFigure; before: number; after: number }; shape?: Shape }
  | { type: 'woken'; who: Who }
  | { type: 'knocked-out'; who: Who }
  | { type: 'condition-set'; who: Who; name: string; on: boolean }
  | { type: 'modifier-set'; who: Who; modifier?: number }
  | { type: 'skipped'; who: Who }
  /** The GM called for the round that follows. */
  | { type: 'resumed' }
  /** `fighters` are those whom the result concerns or concerned, and who are still in the fight. */
  | { type: 'corrected'; before: Report; after: Report; fighters: { who: Who; before: Shape; after: Shape }[] }
  | { type: 'ended'; rounds: number; woken: Who[] };

export type PlainEvent = RoundEvent | DeedEvent | PrivateEvent | RulingEvent;

export type Event =
  | PlainEvent
  /** For the GM alone: the event just before this one, with nothing left out. */
  | { type: 'in-full'; event: PlainEvent };

/** One viewer's events, each in the fullest form that the viewer was given. */
export function merged(events: readonly Event[]): PlainEvent[] {
  return events
    .filter((_, index) => events[index + 1]?.type !== 'in-full')
    .map((event) => (event.type === 'in-full' ? event.event : event));
}
