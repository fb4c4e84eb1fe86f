/** What happens in a match. An event is for everyone, unless it says otherwise. */
import type { Names } from '../../engine/names.ts';
import type { ManualStep } from './actions.ts';
import type { Item, Lasting, Place, Side, Skip, Stop, WillResult } from './parts.ts';
import type { Change } from './vocabulary/effects.ts';
import type { DeckName, Destination, WillKind } from './vocabulary/terms.ts';

/** A card in an event. It has its names with it, since a later view may no longer show the card. */
export interface Named {
  id: number;
  card: string;
  names: Names;
  /** Its controller. */
  seat: Side;
}

export type Party = Named | Side;

export type MoveCause = 'destroyed' | 'banished' | 'discarded' | 'no-host' | 'effect';

export type Event =
  | { type: 'started'; starter: Side }
  | { type: 'mulligan'; seat: Side; count: number }
  | { type: 'turn'; seat: Side; turn: number }
  | { type: 'drew'; seat: Side; count: number }
  /** For one seat alone: the cards that it drew, looked at, or moved unseen by the other. */
  | { type: 'saw'; seat: Side; how: 'drew' | 'looked' | 'moved'; cards: Named[] }
  | { type: 'called'; seat: Side; stone: Named }
  /** Something went on the chase, where it is number `depth`. `paid` is the will spent. */
  | {
      type: 'played' | 'triggered';
      seat: Side;
      source: Named;
      what: Item['what'];
      targets: Party[];
      modes: number[];
      x: number | null;
      awakened: boolean;
      paid: WillKind[];
      depth: number;
    }
  /** `resolved` comes before what the item does. `no-target` is a trigger that had none, or targets that are gone. */
  | { type: 'resolved' | 'cancelled' | 'no-target'; seat: Side; source: Named; what: Item['what'] }
  /** A card that was played came into the field. */
  | { type: 'entered'; card: Named; host: Named | null }
  /** `seat` is the owner. `cards` is empty if they went from one hidden zone to another. */
  | { type: 'moved'; seat: Side; from: Place; to: Destination; cause: MoveCause; count: number; cards: Named[] }
  /** `card` has the names of the face that is now up. */
  | { type: 'judgment' | 'reverted'; card: Named }
  | { type: 'attacked'; attacker: Named; target: Party }
  | { type: 'blocked'; blocker: Named; attacker: Named }
  /** A player gave up priority, declined, or ended their Main phase. What passes by itself is not told. */
  | { type: 'passed'; seat: Side; on: 'priority' | 'attack' | 'block' | 'turn' }
  | { type: 'battle'; seat: Side }
  /** `left` is life, or DEF less damage. There is no source in a manual step. */
  | { type: 'damage'; source: Named | null; to: Party; amount: number; left: number; battle: boolean }
  | { type: 'prevented' | 'shielded'; to: Party; amount: number }
  | { type: 'life'; seat: Side; change: number; life: number }
  /** The amounts of `change` are plain numbers. */
  | { type: 'modified'; on: Party[]; change: Change; until: Lasting['until'] }
  /** By an effect or a chosen cost. Paying will, attacking and the Recovery phase are not told. */
  | { type: 'rested' | 'recovered' | 'frozen' | 'healed' | 'tokens'; cards: Named[] }
  | { type: 'counters'; card: Named; counter: string; change: number; count: number }
  /** `card.seat` is the new controller. */
  | { type: 'control'; card: Named }
  | { type: 'attached'; card: Named; host: Named }
  | { type: 'produced' | 'paid'; seat: Side; will: WillKind[] }
  | { type: 'energized'; seat: Side }
  | { type: 'revealed'; seat: Side; cards: Named[] }
  | { type: 'looked'; seat: Side; of: Side; deck: DeckName; count: number }
  | { type: 'searched' | 'shuffled'; seat: Side; deck: DeckName }
  /** The answer to a `may`. */
  | { type: 'answered'; seat: Side; source: Named; yes: boolean }
  /** It comes before the events of the step. `done` closes a manual card's resolution. */
  | { type: 'manual'; seat: Side; step: ManualStep['do'] | 'done' }
  /** These two are for their seat alone. */
  | { type: 'stops'; seat: Side; stops: Stop[] }
  | { type: 'skip'; seat: Side; skip: Skip | null }
  | { type: 'ended'; result: WillResult };
